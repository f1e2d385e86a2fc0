gui_sources += files(
  'ff-no-leaks-window.c',
  'ff-par.c',
  'ff-piece-art.c',
  'ff-pipes-board.c',
  'ff-pipes-help.c',
  'ff-pipes-page.c',
  'ff-pipes-renderer.c',
  'levels/ff-level-card.c',
  'levels/ff-level-chooser.c',
  'levels/ff-level-draft-board.c',
  'levels/ff-level-editor.c',
  'levels/ff-level-library.c',
)
