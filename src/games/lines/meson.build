core_sources += files(
  'ff-lines-challenges.c',
  'ff-lines-evaluator.c',
  'ff-lines-game.c',
  'ff-lines-goal-search.c',
  'ff-lines-position.c',
  'ff-lines-routes.c',
  'ff-lines-solver.c',
)
