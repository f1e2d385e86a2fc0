core_sources += files(
  'ff-bounds.c',
  'ff-bvh.c',
  'ff-cartesian.c',
  'ff-coordinates.c',
  'ff-corners.c',
  'ff-geo-rect.c',
  'ff-gps-location.c',
  'ff-kd-tree.c',
  'ff-location-array.c',
  'ff-mercator.c',
  'ff-regions.c',
)
