core_sources += files(
  'ff-bounds.c',
  'ff-coordinates.c',
  'ff-corners.c',
  'ff-mercator.c',
  'ff-place.c',
  'ff-place-index.c',
  'ff-spot.c',
)
