core_sources += files(
  'ff-bounds.c',
  'ff-coordinates.c',
  'ff-corners.c',
  'ff-kd-tree.c',
  'ff-mercator.c',
  'ff-place.c',
  'ff-spot.c',
)
