gui_sources += files(
  'ff-lines-board.c',
  'ff-lines-help.c',
  'ff-lines-page.c',
  'ff-lines-replay.c',
)
