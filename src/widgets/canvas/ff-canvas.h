/* A Cairo drawing that zooms and pans by keyboard, wheel, drag and pinch.
 *
 * Actions: canvas.zoom-in, canvas.zoom-out, canvas.fit, canvas.pan (ii).
 *
 * Signals:
 *   moved: the view or the pointer has moved, so something else may be under the pointer.
 */
#pragma once

#include "base/ff-view.h"

#include <gtk/gtk.h>

#define FF_TYPE_CANVAS (ff_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfCanvas, ff_canvas, FF, CANVAS, GtkWidget)

/* All points are in pixels. */
struct _FfCanvasClass
{
  GtkWidgetClass parent_class;

  double fit_margin;
  gboolean wheel_pans;   /* so that it zooms only with Ctrl */
  gboolean traces_drags; /* so that drag() gets every point of the way, and not one a frame */

  void (*draw) (FfCanvas *self, cairo_t *cr);

  /* The part of the world that fitting shows. Returns FALSE if there is none. */
  gboolean (*get_content) (FfCanvas *self, FfRect *content);

  void (*click) (FfCanvas *self, FfPoint point, int n_presses);

  /* Optional. With the middle or the secondary button. */
  void (*click_other) (FfCanvas *self, FfPoint point, guint button);

  /* Returns TRUE to take a drag that began at @point. Any other drag pans. */
  gboolean (*grab) (FfCanvas *self, FfPoint point);
  void (*drag) (FfCanvas *self, FfPoint point);
  void (*drop) (FfCanvas *self, gboolean cancelled);
};

void ff_canvas_set_limits (FfCanvas *self, FfViewLimits limits);
const FfView *ff_canvas_get_view (FfCanvas *self);

/* Whether the view has been left as it was fitted. */
gboolean ff_canvas_is_fitted (FfCanvas *self);

/* Returns FALSE if the pointer is elsewhere. */
gboolean ff_canvas_get_pointer (FfCanvas *self, FfPoint *point);

/* During "moved": whether the player moved the pointer, and not something else under it. */
gboolean ff_canvas_is_hand_moving (FfCanvas *self);

/* The keys that were held as the last press began. */
GdkModifierType ff_canvas_get_modifiers (FfCanvas *self);

/* Shows @content at once, and keeps it fitted through resizing until the view is moved. */
void ff_canvas_show (FfCanvas *self, FfRect content);

void ff_canvas_look_at (FfCanvas *self, FfPoint centre, double scale);
void ff_canvas_zoom (FfCanvas *self, double factor, FfPoint anchor, gboolean animate);
void ff_canvas_pan (FfCanvas *self, double dx, double dy, gboolean animate);

/* Pans, if it must, to bring what is now at @point into view. */
void ff_canvas_reveal (FfCanvas *self, FfPoint point);

/* Lets the canvas have the characters that nothing else within @ancestor wants, so that its keys
 * still work after a click on a slider or a list. */
void ff_canvas_catch_keys (FfCanvas *self, GtkWidget *ancestor);
