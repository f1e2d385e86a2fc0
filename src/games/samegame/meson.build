core_sources += files(
  'ff-same-beam.c',
  'ff-same-game.c',
  'ff-same-kernel-choice.c',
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
  foreach size, side : { 'SMALL': 16, 'LARGE': 32 }
    same_kernels += static_library('same-kernel-' + (size + suffix).to_lower(), 'ff-same-kernel.c',
      c_args: [
        '-DFF_KERNEL_NAME=FF_SAME_KERNEL_' + size + suffix,
        '-DFF_KERNEL_SIDE=@0@'.format(side),
        '-Wno-psabi',
        flags,
      ],
      include_directories: includes,
      dependencies: gio_dep,
      override_options: ['optimization=3'],
    )
  endforeach
endforeach
