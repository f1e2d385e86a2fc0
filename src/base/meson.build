core_sources += files(
  'ff-color.c',
  'ff-csv-reader.c',
  'ff-csv-writer.c',
  'ff-encoding.c',
  'ff-file.c',
  'ff-line-reader.c',
  'ff-locale.c',
  'ff-number.c',
  'ff-random.c',
  'ff-source.c',
  'ff-text.c',
  'ff-work.c',
)
