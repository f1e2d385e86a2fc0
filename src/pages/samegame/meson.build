gui_sources += files(
  'ff-same-animation.c',
  'ff-same-board.c',
  'ff-same-help.c',
  'ff-same-page.c',
  'ff-same-replay-window.c',
  'ff-same-solver-score.c',
)
