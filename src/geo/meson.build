core_sources += files(
  'ff-bounds.c',
  'ff-mercator.c',
  'ff-place.c',
  'ff-place-index.c',
)
