/* Points that rise from a board and fade. They outlive the move that scored them. */
#pragma once

#include "widgets/board/ff-draw-context.h"

#include <gtk/gtk.h>

typedef struct
{
  int points;
  FfPoint at; /* in cells */
  FfColor color;
  double delay; /* seconds */
} FfFloater;

typedef struct _FfFloaters FfFloaters;

FfFloaters *ff_floaters_new (GtkWidget *board);
void ff_floaters_free (FfFloaters *self);

void ff_floaters_add (FfFloaters *self, FfFloater floater);
void ff_floaters_clear (FfFloaters *self);
void ff_floaters_draw (FfFloaters *self, const FfDrawContext *context);
