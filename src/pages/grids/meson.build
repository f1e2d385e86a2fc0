gui_sources += files(
  'ff-grids-board.c',
  'ff-grids-help.c',
  'ff-grids-names.c',
  'ff-grids-page.c',
  'ff-grids-player-row.c',
  'ff-grids-renderer.c',
  'ff-grids-scoreboard.c',
  'ff-tally-window.c',
)
