/* One draft in the list of unsaved games: its picture, name and date, and a button that marks it to
 * be discarded. Its list box owns it. For the main thread. */
#pragma once

#include "widgets/ff-page.h"

#define FF_TYPE_DRAFT_ROW (ff_draft_row_get_type ())
G_DECLARE_FINAL_TYPE (FfDraftRow, ff_draft_row, FF, DRAFT_ROW, AdwActionRow)

/* @game is NULL if the draft cannot be read. The row does not keep it. */
GtkWidget *ff_draft_row_new (FfPage *page, gint64 id, FfGame *game);

gboolean ff_draft_row_is_discarded (FfDraftRow *self);
