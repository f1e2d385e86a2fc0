core_sources += files(
  'ff-cipher.c',
  'ff-plain-reader.c',
)
