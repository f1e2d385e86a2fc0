core_sources += files(
  'ff-lines-evaluator.c',
  'ff-lines-game.c',
  'ff-lines-position.c',
  'ff-lines-routes.c',
  'ff-lines-solver.c',
)
