core_sources += files(
  'ff-lines-game.c',
  'ff-lines-hint.c',
  'ff-lines-outlook.c',
  'ff-lines-position.c',
  'ff-lines-routes.c',
)
