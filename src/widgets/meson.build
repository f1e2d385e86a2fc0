gui_sources += files(
  'ff-canvas.c',
  'ff-canvas-gestures.c',
  'ff-notice.c',
  'ff-page.c',
  'ff-palette.c',
  'ff-toolkit.c',
  'ff-view.c',
  'ff-work-bar.c',
  'ff-zoom-buttons.c',
)
