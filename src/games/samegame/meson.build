core_sources += files(
  'ff-same-game.c',
  'ff-same-position.c',
  'ff-same-text.c',
)
