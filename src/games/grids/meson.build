core_sources += files(
  'ff-grids-computer.c',
  'ff-grids-game.c',
  'ff-grids-position.c',
  'ff-grids-search.c',
  'ff-tally.c',
)
