gui_sources += files(
  'ff-application.c',
  'ff-documents.c',
  'ff-names.c',
  'ff-pages.c',
  'ff-preferences.c',
  'ff-recent.c',
  'ff-toaster.c',
  'ff-window.c',
  'ff-window-actions.c',
  'ff-window-games.c',
)
