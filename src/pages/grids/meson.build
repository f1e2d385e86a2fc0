gui_sources += files(
  'ff-grids-board.c',
  'ff-grids-help.c',
  'ff-grids-names.c',
  'ff-grids-page.c',
  'ff-grids-renderer.c',
  'ff-grids-scoreboard.c',
  'ff-grids-seat.c',
  'ff-tally-window.c',
)
