/* FfMapFrame: everything that the map shows at one instant, as a plain value. FfMapRenderer draws
 * it, without knowing who made it.
 *
 * A frame shares the scene and the plan, so making one costs O(pacmen) however much fruit there is.
 * Whoever makes it owns it. A frame without editing aids may be handed to another thread. */
#pragma once

#include "base/ff-view.h"
#include "games/pacman/chase/ff-chase-recording.h"
#include "games/pacman/ff-plan.h"
#include "pages/pacman/state/ff-selection.h"

#include <cairo.h>

/* The time of a run that has not begun, when even fruit that is eaten at time 0 is still there. */
#define FF_BEFORE_RUN (-INFINITY)

typedef struct
{
  FfPacmanState state; /* its location and bearing, and how far it has come along its route */
  double mouth;        /* from 0, shut, to 1 */
} FfMapPacman;

/* A chase, which takes the place of the scene's own figures and of a plan. */
typedef struct
{
  FfChaseRecording *recording; /* NULL if the frame has no chase */
  double tick;                 /* with a fraction; it may be past the end */
  double facing;               /* the way that the player looks, in degrees */
  gboolean has_shadow;
  FfMover shadow;
  gboolean shows_route; /* all of the player's way so far, and not just a tail */
  gboolean shows_aim;   /* an arrow for the way that the player will set off */
  gboolean is_animated;
} FfMapChase;

typedef struct
{
  FfView view;
  FfScene *scene;
  FfMapPacman *pacmen; /* one for each pacman of the scene */

  FfPlan *plan;          /* the routes and the times of the meals, or NULL */
  double time;           /* fruit that the plan eats by this time is gone */
  double burst_duration; /* for how many of the game's seconds an eaten fruit bursts */

  FfMapChase chase;

  /* A sheet shows only the route of one pacman, in a style for paper. */
  gboolean is_sheet;
  guint sheet_pacman;

  cairo_surface_t *background; /* an image that covers the view, or NULL */
  char *credit;                /* the attribution of a street map, or NULL */

  /* The editing aids. The pointers are borrowed, and each may be NULL. */
  const FfSelection *selection;
  const FfGpsLocation *marker;
  FfKind marker_kind;                /* the editor's tool, whose item is previewed at the marker */
  const FfGpsLocation *first_corner; /* of a box being drawn, whose other corner is the marker */
  const FfRect *rubber_band;
} FfMapFrame;

/* Returns a still frame of @scene at @time, with no background and no editing aids. @plan is for
 * @scene. It may be NULL if @time is FF_BEFORE_RUN. */
FfMapFrame ff_map_frame_make (const FfView *view, FfScene *scene, FfPlan *plan, double time);

/* The same for a chase. The frame takes a reference to the recording. */
FfMapFrame ff_map_frame_make_chase (const FfView *view, FfMapChase chase);

/* The same for the map on a pacman's sheet. */
FfMapFrame ff_map_frame_make_sheet (const FfView *view, FfPlan *plan, guint pacman);
void ff_map_frame_clear (FfMapFrame *self);

/* Makes mouths chomp and eaten fruit burst, for a run that is playing at @speed. */
void ff_map_frame_animate (FfMapFrame *self, double speed);

/* The pixel at which an item is drawn, allowing for a drag and for a pacman's progress. */
FfPoint ff_map_frame_locate (const FfMapFrame *self, FfSlot slot);

/* A pacman that has set off is also marked at its start. This returns whichever of the two pixels
 * is nearer to @point. */
FfPoint ff_map_frame_locate_near (const FfMapFrame *self, FfSlot slot, FfPoint point);

/* The pixels that a box covers, cut off a little outside the view. */
FfRect ff_map_frame_locate_box (const FfMapFrame *self, FfSlot slot);

/* The same for a box, with these opposite corners, that need not be in the scene. */
FfRect ff_map_frame_locate_corners (const FfMapFrame *self, FfGpsLocation from, FfGpsLocation to);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfMapFrame, ff_map_frame_clear)
