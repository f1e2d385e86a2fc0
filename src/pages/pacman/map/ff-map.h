/* FfMap: the canvas that shows Pacman's map. It has the view, the background and a renderer. It
 * asks its controller for each frame, and passes clicks and drags on to it.
 *
 * FfMapController: what is attached to a map to give it content and to handle its input.
 *
 * The page's template owns the map, and the map holds a reference to its controller. Main thread
 * only.
 *
 * Signals:
 *   controller-changed: another controller has been attached.
 */
#pragma once

#include "pages/pacman/background/ff-background.h"
#include "pages/pacman/render/ff-map-renderer.h"
#include "widgets/canvas/ff-canvas.h"

#define FF_TYPE_MAP_CONTROLLER (ff_map_controller_get_type ())
G_DECLARE_INTERFACE (FfMapController, ff_map_controller, FF, MAP_CONTROLLER, GObject)

/* All of these are required. */
struct _FfMapControllerInterface
{
  GTypeInterface parent_iface;

  /* Between these calls the controller may install actions on its map, set the cursor, and queue a
   * redraw whenever its frame changes. */
  void (*attach) (FfMapController *self);
  void (*detach) (FfMapController *self);

  /* Returns what to show now, for the caller to clear. The map adds the background and credit. */
  FfMapFrame (*make_frame) (FfMapController *self, const FfView *view);

  /* Called before each frame while the map is ticking, with the real time since the last. */
  void (*tick) (FfMapController *self, double seconds);

  /* As in FfCanvasClass. A controller that is attached in mid-drag gets the rest of that drag. */
  void (*click) (FfMapController *self, FfPoint point, int n_presses);
  gboolean (*drag_begin) (FfMapController *self, FfPoint point);
  void (*drag_update) (FfMapController *self, FfPoint point);
  void (*drag_end) (FfMapController *self, gboolean cancelled);
};

#define FF_TYPE_MAP (ff_map_get_type ())
G_DECLARE_FINAL_TYPE (FfMap, ff_map, FF, MAP, FfCanvas)

/* Detaches the present controller and attaches @controller. A map must have one by the time it is
 * drawn, fitted or clicked. */
void ff_map_set_controller (FfMap *self, FfMapController *controller);
FfMapController *ff_map_get_controller (FfMap *self);

/* What the map shows now, without its background, for the caller to clear. */
FfMapFrame ff_map_make_frame (FfMap *self);

/* Starts or stops the controller's tick(). It stops when the controller is detached. */
void ff_map_set_ticking (FfMap *self, gboolean is_ticking);

FfBackground *ff_map_get_background (FfMap *self);

/* For hit testing, which can then use what drawing has cached. */
FfMapRenderer *ff_map_get_renderer (FfMap *self);

/* Fits the view to the scene at once. An empty scene leaves the view as it is. */
void ff_map_show_all (FfMap *self);

/* Fits the view to the background image, if there is one and it is out of view. */
void ff_map_reveal_background (FfMap *self);
