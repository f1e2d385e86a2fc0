core_sources += files(
  'ff-catalog.c',
  'ff-formats.c',
)
