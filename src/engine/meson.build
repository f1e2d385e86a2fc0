core_sources += files(
  'ff-board-game.c',
  'ff-form.c',
  'ff-game.c',
  'ff-history.c',
  'ff-keeper.c',
  'ff-record.c',
  'ff-resume.c',
  'ff-rules.c',
  'ff-score-file.c',
  'ff-scores.c',
  'ff-shelf.c',
  'ff-store.c',
)
