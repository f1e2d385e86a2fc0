gui_sources += files(
  'ff-same-board.c',
  'ff-same-collapse.c',
  'ff-same-help.c',
  'ff-same-page.c',
  'ff-same-replay-window.c',
  'ff-same-solver-score.c',
)
