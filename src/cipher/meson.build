core_sources += files(
  'ff-ascii-reader.c',
  'ff-cipher.c',
)
