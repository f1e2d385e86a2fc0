core_sources += files(
  'ff-same-beam.c',
  'ff-same-game.c',
  'ff-same-kernel.c',
  'ff-same-network.c',
  'ff-same-position.c',
  'ff-same-puzzles.c',
  'ff-same-solver.c',
  'ff-same-text.c',
  'ff-same-weights.c',
)

# See ff-same-kernel.h. Its vectors never leave the file, so how they are passed does not matter.
instruction_sets = { '': [] }
if has_x86_kernels
  instruction_sets += { '_X86': ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'] }
endif

same_kernels = []
foreach suffix, flags : instruction_sets
  foreach name, kernel : {
    'SMALL': { 'side': 16, 'source': 'ff-same-kernel-linear.c' },
    'LARGE': { 'side': 32, 'source': 'ff-same-kernel-linear.c' },
    'NETWORK': { 'side': 16, 'source': 'ff-same-kernel-network.c' },
  }
    same_kernels += static_library('same-kernel-' + (name + suffix).to_lower(), kernel['source'],
      c_args: [
        '-DFF_KERNEL_NAME=FF_SAME_KERNEL_' + name + suffix,
        '-DFF_KERNEL_SIDE=@0@'.format(kernel['side']),
        '-Wno-psabi',
        flags,
      ],
      include_directories: includes,
      dependencies: gio_dep,
      override_options: ['optimization=3'],
    )
  endforeach
endforeach
