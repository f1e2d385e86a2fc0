core_sources += files(
  'ff-game.c',
  'ff-history.c',
)
