/* Open Unsaved: the list of one page's drafts, to open or to discard. It destroys itself when it is
 * closed. For the main thread. */
#pragma once

#include "engine/session/ff-autosaver.h"
#include "widgets/ff-modal-window.h"
#include "widgets/ff-page.h"

#define FF_TYPE_DRAFTS_WINDOW (ff_drafts_window_get_type ())
G_DECLARE_FINAL_TYPE (FfDraftsWindow, ff_drafts_window, FF, DRAFTS_WINDOW, FfModalWindow)

/* Choosing a draft activates win.open-draft on @page. */
void ff_drafts_window_present (FfPage *page, FfAutosaver *autosaver);
