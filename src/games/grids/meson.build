core_sources += files(
  'ff-grids-game.c',
  'ff-grids-position.c',
  'ff-grids-search.c',
  'ff-grids-solver.c',
  'ff-tally.c',
)
