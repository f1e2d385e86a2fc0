gui_sources += files(
  'ff-application.c',
  'ff-dialogs.c',
  'ff-documents.c',
  'ff-pages.c',
  'ff-recent.c',
  'ff-window.c',
  'ff-window-actions.c',
)
