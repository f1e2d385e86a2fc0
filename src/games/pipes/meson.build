core_sources += files(
  'ff-draft.c',
  'ff-level.c',
  'ff-level-file.c',
  'ff-level-reader.c',
  'ff-level-set.c',
  'ff-pipes-bound.c',
  'ff-pipes-game.c',
  'ff-pipes-generator.c',
  'ff-pipes-position.c',
  'ff-pipes-records.c',
  'ff-pipes-solver.c',
  'ff-pipes-sweep.c',
)
