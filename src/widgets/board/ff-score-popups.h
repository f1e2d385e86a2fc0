/* Score pop-ups: points that rise from a board and fade, even after the move's animation has ended.
 * The board owns them. Main thread only. */
#pragma once

#include "widgets/board/ff-draw-context.h"

#include <gtk/gtk.h>

typedef struct
{
  int points;
  FfPoint at; /* in cells */
  FfColor color;
  double delay; /* seconds */
} FfScorePopup;

typedef struct _FfScorePopups FfScorePopups;

FfScorePopups *ff_score_popups_new (GtkWidget *board);
void ff_score_popups_free (FfScorePopups *self);

void ff_score_popups_add (FfScorePopups *self, FfScorePopup score_popup);
void ff_score_popups_clear (FfScorePopups *self);
void ff_score_popups_draw (FfScorePopups *self, const FfDrawContext *context);
