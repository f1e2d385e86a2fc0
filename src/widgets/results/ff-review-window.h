/* Shows the FfReview of a finished game as it is computed: a chart of the best result that could
 * still be reached, and each of the costliest moves on a board beside the better one. It can start
 * a new game on the page, through page.try-from and page.restart.
 *
 * GTK owns it. It closes if the page's game changes. Main thread only. */
#pragma once

#include "widgets/ff-modal-window.h"
#include "widgets/ff-page.h"

#define FF_TYPE_REVIEW_WINDOW (ff_review_window_get_type ())
G_DECLARE_FINAL_TYPE (FfReviewWindow, ff_review_window, FF, REVIEW_WINDOW, FfModalWindow)

/* The canvas of @page must be an FfBoard, and its game over after at least one move. */
void ff_review_window_present (FfPage *page);
