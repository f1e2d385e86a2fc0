core_sources += files(
  'ff-grids-game.c',
  'ff-grids-position.c',
  'ff-tally.c',
)
