core_sources += files(
  'ff-grids-analysis.c',
  'ff-grids-deal.c',
  'ff-grids-game.c',
  'ff-grids-mirror.c',
  'ff-grids-position.c',
  'ff-grids-problem.c',
  'ff-grids-search.c',
  'ff-grids-solver.c',
  'ff-tally.c',
)
