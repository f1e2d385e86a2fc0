/* Open Unsaved: the list of the drafts of the page in front, to open or to discard. */
#pragma once

#include "app/ff-window.h"
#include "widgets/ff-modal-window.h"

#define FF_TYPE_DRAFTS_WINDOW (ff_drafts_window_get_type ())
G_DECLARE_FINAL_TYPE (FfDraftsWindow, ff_drafts_window, FF, DRAFTS_WINDOW, FfModalWindow)

void ff_drafts_window_present (FfWindow *parent);
