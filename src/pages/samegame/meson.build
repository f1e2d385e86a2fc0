gui_sources += files(
  'ff-same-board.c',
  'ff-same-collapse.c',
  'ff-same-page.c',
)
