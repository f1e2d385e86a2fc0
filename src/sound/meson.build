sound_dep = declare_dependency(
  link_with: static_library('sound',
    'ff-mixer.c',
    'ff-note.c',
    'ff-sound.c',
    'ff-speaker.c',
    'ff-tunes.c',
    dependencies: [core_dep, gstreamer_dep],
  ),
  dependencies: core_dep,
)
