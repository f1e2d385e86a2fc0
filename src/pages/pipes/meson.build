gui_sources += files(
  'ff-draft-board.c',
  'ff-level-card.c',
  'ff-level-chooser.c',
  'ff-level-editor.c',
  'ff-level-editor-saving.c',
  'ff-level-library.c',
  'ff-level-list.c',
  'ff-piece-art.c',
  'ff-pipes-board.c',
  'ff-pipes-page.c',
  'ff-pipes-picture.c',
  'ff-plumbing-art.c',
)
