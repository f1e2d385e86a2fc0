core_sources += files(
  'ff-lines-game.c',
  'ff-lines-position.c',
  'ff-lines-routes.c',
)
