gui_sources += files(
  'ff-lines-animation.c',
  'ff-lines-board.c',
  'ff-lines-help.c',
  'ff-lines-page.c',
)
