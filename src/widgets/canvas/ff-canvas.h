/* FfCanvas is the abstract base of the map and the boards: a Cairo drawing that the user can
 * zoom and pan with the keyboard, the wheel, a drag or a pinch. A subclass draws the content and
 * handles clicks and drags. Its parent widget owns it. Main thread only.
 *
 * Actions: canvas.zoom-in, canvas.zoom-out, canvas.fit, canvas.pan (ii).
 *
 * Signals:
 *   moved: the view or the pointer has moved, so something else may be under the pointer.
 *   context-menu (x, y): a secondary click or a long touch, unless the class has alternate_click().
 *     A handler returns whether it showed a menu.
 */

#pragma once

#include "base/ff-view.h"

#include <gtk/gtk.h>

#define FF_TYPE_CANVAS (ff_canvas_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfCanvas, ff_canvas, FF, CANVAS, GtkWidget)

/* All points are in the widget's pixels. */
struct _FfCanvasClass
{
  GtkWidgetClass parent_class;

  double fit_margin;
  gboolean wheel_pans;           /* the wheel pans, and zooms only with Ctrl */
  gboolean wants_motion_history; /* drag_update() gets every motion event, not one per frame */

  void (*draw) (FfCanvas *self, cairo_t *cr);

  /* Gets the part of the world that canvas.fit shows. Returns FALSE if there is none. */
  gboolean (*get_content) (FfCanvas *self, FfRect *content);

  void (*click) (FfCanvas *self, FfPoint point, int n_presses);

  /* Optional. Handles a click of the middle or the secondary button. A long touch counts as the
   * latter. */
  void (*alternate_click) (FfCanvas *self, FfPoint point, guint button);

  /* Returns TRUE to claim a drag that began at @point, which then goes to drag_update() and ends
   * with drag_end(). An unclaimed drag pans the view. */
  gboolean (*drag_begin) (FfCanvas *self, FfPoint point);
  void (*drag_update) (FfCanvas *self, FfPoint point);
  void (*drag_end) (FfCanvas *self, gboolean cancelled);
};

void ff_canvas_set_limits (FfCanvas *self, FfViewLimits limits);
const FfView *ff_canvas_get_view (FfCanvas *self);

/* Whether the view is fitted to the content, with no zoom or pan since. */
gboolean ff_canvas_is_fitted (FfCanvas *self);

/* Gets the pointer's last position. Returns FALSE if it is not over the canvas. */
gboolean ff_canvas_get_pointer (FfCanvas *self, FfPoint *point);

/* For handlers of "moved": whether the user moved the pointer, as opposed to the view or the
 * layout changing under it. */
gboolean ff_canvas_is_user_motion (FfCanvas *self);

/* Returns the modifier keys that were held when the last press began. */
GdkModifierType ff_canvas_get_modifiers (FfCanvas *self);

/* Fits @content without animation, and refits it on each resize until the user zooms or pans. */
void ff_canvas_fit_to (FfCanvas *self, FfRect content);

void ff_canvas_set_view (FfCanvas *self, FfPoint centre, double scale);

/* Moves the view at once, but lets a zoom that is under way go on. */
void ff_canvas_set_centre (FfCanvas *self, FfPoint centre);

void ff_canvas_zoom (FfCanvas *self, double factor, FfPoint anchor, gboolean animate);
void ff_canvas_pan (FfCanvas *self, double dx, double dy, gboolean animate);

/* Pans, if necessary, to bring what is now at @point into view. */
void ff_canvas_reveal (FfCanvas *self, FfPoint point);

/* Forwards to the canvas the character keys that nothing else in @ancestor handles, so that its
 * shortcuts still work after a click on a slider or a list. */
void ff_canvas_forward_keys_from (FfCanvas *self, GtkWidget *ancestor);
