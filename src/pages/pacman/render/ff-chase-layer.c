/* The figures of the chase, and the markers at the view's edge for what is outside it. */

#include "games/pacman/chase/ff-chase-motion.h"
#include "pages/pacman/render/ff-map-layers.h"

#define PLAYER_SIZE 1.15 /* of the other figures' */
#define CHOMPS_PER_TICK 0.4
#define MAX_LARGE_PACMEN 30

#define NEAR_METRES 70 /* outside the view, within which a ghost is marked */
#define MARKER_RADIUS 15
#define MARKER_INSET 28

/* The pixels along the top that are under the score, in the middle, and the zoom buttons. */
#define SCORE_HALF_WIDTH 145
#define SCORE_HEIGHT 70
#define BUTTONS_WIDTH 50
#define BUTTONS_HEIGHT 115

/* A kind of ghost sprite is the direction of its gaze, plus HARMLESS in the safe seconds. */
enum
{
  N_GAZES = 24,
  HARMLESS = N_GAZES,
};

static const FfColor HARMLESS_COLOR =
    FF_RGB (0xc0b4c4); /* not blue, which elsewhere means edible */
static const FfColor SAFE_COLOR = FF_RGB (0x62c4ee);

/* What all the figures of one frame need. */
typedef struct
{
  const FfMapContext *context;
  const FfMapChase *chase;
  const FfChase *state;
  FfGpsLocation player;
  FfPoint at;        /* the player's */
  double safe_ticks; /* that are left; 0 or less if a ghost can hit */
} Figures;

void
ff_chase_layer_draw_sprite (cairo_t *cr, FfPoint centre, double radius, int kind)
{
  ff_sprite_draw_chasing_ghost (cr, centre, radius,
                                kind >= HARMLESS ? HARMLESS_COLOR : FF_GHOST_COLOR,
                                2 * G_PI * (kind % N_GAZES) / N_GAZES);
}

static double
get_bearing (FfPoint from, FfPoint to)
{
  return atan2 (to.x - from.x, from.y - to.y);
}

static double
get_mouth (const FfMapChase *chase, const FfChase *state, guint phase)
{
  if (!chase->is_animated || chase->tick == 0 || chase->tick >= state->tick)
    return FF_MOUTH_AT_REST;
  return fabs (cos (G_PI * CHOMPS_PER_TICK * chase->tick + phase));
}

/* Markers */

static gboolean
is_under_score (const FfView *view, FfPoint at, double margin)
{
  return at.y < SCORE_HEIGHT + margin && fabs (at.x - view->width / 2) < SCORE_HALF_WIDTH + margin;
}

/* The point of the edge that is nearest to @target, moved aside from what would cover it. */
static FfPoint
place_marker (const FfView *view, FfPoint target)
{
  FfPoint at = { CLAMP (target.x, MARKER_INSET, view->width - MARKER_INSET),
                 CLAMP (target.y, MARKER_INSET, view->height - MARKER_INSET) };

  if (is_under_score (view, at, MARKER_RADIUS))
    at.x = view->width / 2 + copysign (SCORE_HALF_WIDTH + MARKER_RADIUS, at.x - view->width / 2);
  if (at.y < BUTTONS_HEIGHT + MARKER_RADIUS)
    at.x = MIN (at.x, view->width - BUTTONS_WIDTH - MARKER_INSET);
  return at;
}

/* Draws a pin at the edge that points to @target, and returns its centre. */
static FfPoint
draw_marker (const Figures *figures, FfPoint target, FfColor color)
{
  const FfMapContext *context = figures->context;
  const FfPoint at = place_marker (context->view, target);
  const double angle = atan2 (target.y - at.y, target.x - at.x);

  cairo_move_to (context->cr, at.x + 1.7 * MARKER_RADIUS * cos (angle),
                 at.y + 1.7 * MARKER_RADIUS * sin (angle));
  cairo_arc (context->cr, at.x, at.y, MARKER_RADIUS, angle + 0.9, angle - 0.9);
  cairo_close_path (context->cr);
  ff_paint_set_color (context->cr, context->palette.panel, 1);
  cairo_fill_preserve (context->cr);
  ff_paint_set_color (context->cr, color, 1);
  cairo_set_line_width (context->cr, 2.5);
  cairo_stroke (context->cr);
  return at;
}

/* With no fruit in view that can be eaten, this points to the nearest. Fruit that is too high is
 * faded. */
static void
mark_fruit (const Figures *figures)
{
  const FfMapContext *context = figures->context;
  const FfScene *scene = context->frame->scene;
  const double reach = ff_arena_get_reach (figures->state->arena);
  double least = INFINITY;
  gboolean is_any_in_view = FALSE;
  guint nearest = 0;

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    {
      const FfPoint at = ff_projection_world_to_screen (context->view, context->fruit[i].world);
      const gboolean is_in_view = ff_view_shows (context->view, at, 0);

      if (figures->state->fruit_meals[i].tick <= figures->chase->tick)
        continue;
      if (fabs (ff_scene_get (scene, FF_KIND_FRUIT, i)->location.alt) >= reach)
        {
          if (is_in_view && context->fruit_radius > 0)
            ff_paint_circle (context->cr, at, 1.2 * context->fruit_radius);
        }
      else if (is_in_view)
        is_any_in_view = TRUE;
      else if (!is_any_in_view && ff_point_distance (at, figures->at) < least)
        {
          least = ff_point_distance (at, figures->at);
          nearest = i;
        }
    }

  ff_paint_set_color (context->cr, context->palette.background, 0.65);
  cairo_fill (context->cr);
  if (!is_any_in_view && isfinite (least))
    ff_sprite_draw_fruit (
        context->cr,
        draw_marker (figures, ff_map_context_locate (context, (FfSlot){ FF_KIND_FRUIT, nearest }),
                     context->palette.dim_foreground),
        0.7 * MARKER_RADIUS, context->fruit[nearest].fruit);
}

/* Figures */

static void
draw_ghost (const Figures *figures, guint index)
{
  const FfMapContext *context = figures->context;
  const FfItem *item = ff_scene_get (context->frame->scene, FF_KIND_GHOST, index);
  const FfMover ghost = ff_chase_recording_get_mover (
      figures->chase->recording, (FfSlot){ FF_KIND_GHOST, index }, figures->chase->tick);
  const double near =
      NEAR_METRES / ff_projection_metres_per_pixel (context->view, ghost.location.lat);
  const gboolean is_harmless = figures->safe_ticks > 0 && figures->chase->tick > 0;
  const FfColor color = is_harmless ? HARMLESS_COLOR : FF_GHOST_COLOR;
  FfPoint at = ff_projection_to_screen (context->view, ghost.location);
  const int gaze =
      (int) lround (N_GAZES * (1 + get_bearing (at, figures->at) / (2 * G_PI))) % N_GAZES;
  double radius = context->figure_radius;

  ff_map_context_draw_reach (context, at, ghost.location.lat,
                             item->radius + item->speed / FF_CHASE_TICKS_PER_SECOND, color);
  if (!ff_view_shows (context->view, at, near + radius))
    return;
  if (!ff_view_shows (context->view, at, radius / 2))
    {
      at = draw_marker (figures, at, color);
      radius = 0.7 * MARKER_RADIUS;
    }

  ff_map_context_paint_sprite (context, context->ghost_sprites, ff_chase_layer_draw_sprite, at,
                               radius, gaze + (is_harmless ? HARMLESS : 0));
}

static void
draw_pacman (const Figures *figures, guint index)
{
  const FfMapContext *context = figures->context;
  const gboolean is_large =
      ff_scene_count (context->frame->scene, FF_KIND_PACMAN) <= MAX_LARGE_PACMEN;
  const FfMover pacman = ff_chase_recording_get_mover (
      figures->chase->recording, (FfSlot){ FF_KIND_PACMAN, index }, figures->chase->tick);
  const FfPoint at = ff_projection_to_screen (context->view, pacman.location);
  const double radius = MIN (0.9 * context->figure_radius, is_large ? INFINITY : 9);

  if (figures->state->pacman_meals[index].tick <= figures->chase->tick)
    return;

  if (is_large)
    ff_map_context_draw_reach (context, at, pacman.location.lat,
                               ff_scene_get (context->frame->scene, FF_KIND_PACMAN, index)->radius,
                               ff_rival_get_color (index));
  if (!ff_view_shows (context->view, at, radius))
    return;

  if (context->frame->background != NULL)
    ff_map_context_draw_casing (context, at, radius);
  ff_sprite_draw_pacman (context->cr, at, radius, ff_rival_get_color (index),
                         pacman.heading * FF_RADIANS_PER_DEGREE,
                         get_mouth (figures->chase, figures->state, index + 1));
}

static void
draw_shadow (const Figures *figures)
{
  const FfMapContext *context = figures->context;
  const FfPoint at = ff_projection_to_screen (context->view, figures->chase->shadow.location);
  const double radius = PLAYER_SIZE * context->figure_radius;

  if (!ff_view_shows (context->view, at, radius))
    return;

  cairo_save (context->cr);
  cairo_rectangle (context->cr, floor (at.x - 2 * radius), floor (at.y - 2 * radius),
                   ceil (4 * radius), ceil (4 * radius));
  cairo_clip (context->cr);
  cairo_push_group (context->cr);
  ff_sprite_draw_pacman (context->cr, at, radius, context->palette.dim_foreground,
                         figures->chase->shadow.heading * FF_RADIANS_PER_DEGREE,
                         get_mouth (figures->chase, figures->state, 0));
  cairo_pop_group_to_source (context->cr);
  cairo_paint_with_alpha (context->cr, 0.6);
  cairo_restore (context->cr);
}

/* A ring that runs out with the safe seconds. */
static void
draw_shield (const Figures *figures, double radius)
{
  cairo_t *cr = figures->context->cr;
  const double left = MIN (figures->safe_ticks / FF_CHASE_SAFE_TICKS, 1);

  ff_paint_circle (cr, figures->at, radius);
  ff_paint_set_color (cr, SAFE_COLOR, 0.25);
  cairo_fill (cr);
  cairo_arc (cr, figures->at.x, figures->at.y, radius, -G_PI / 2, 2 * G_PI * left - G_PI / 2);
  ff_paint_set_color (cr, ff_color_darken (SAFE_COLOR, 0.15), 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
}

static void
draw_aim (const Figures *figures, double radius)
{
  const double angle = figures->chase->facing * FF_RADIANS_PER_DEGREE - G_PI / 2;
  cairo_t *cr = figures->context->cr;

  ff_paint_circle (cr, figures->at, 1.7 * radius);
  cairo_move_to (cr, figures->at.x + 1.7 * radius * cos (angle),
                 figures->at.y + 1.7 * radius * sin (angle));
  cairo_rel_line_to (cr, 1.3 * radius * cos (angle), 1.3 * radius * sin (angle));
  ff_paint_arrowhead (cr, angle, 0.6 * radius);
  ff_map_context_stroke (figures->context, figures->context->palette.accent);
}

static void
draw_player (const Figures *figures)
{
  const FfMapContext *context = figures->context;
  const double radius = PLAYER_SIZE * context->figure_radius;

  ff_map_context_draw_reach (context, figures->at, figures->player.lat,
                             ff_arena_get_reach (figures->state->arena), FF_PLAYER_COLOR);
  if (!ff_view_shows (context->view, figures->at, 3 * radius))
    return;

  if (figures->chase->shows_aim)
    draw_aim (figures, radius);
  else if (figures->safe_ticks > 0 && ff_scene_count (context->frame->scene, FF_KIND_GHOST) > 0)
    draw_shield (figures, 1.7 * radius);
  if (context->frame->background != NULL)
    ff_map_context_draw_casing (context, figures->at, radius);
  ff_sprite_draw_moving_player (context->cr, figures->at, radius,
                                figures->chase->facing * FF_RADIANS_PER_DEGREE,
                                get_mouth (figures->chase, figures->state, 0));
}

void
ff_chase_layer_draw (const FfMapContext *context)
{
  const FfMapChase *chase = &context->frame->chase;
  const FfGpsLocation player =
      ff_chase_recording_get_mover (chase->recording, FF_PLAYER_SLOT, chase->tick).location;
  const Figures figures = {
    context,
    chase,
    ff_chase_recording_get_state (chase->recording),
    player,
    ff_projection_to_screen (context->view, player),
    ff_chase_recording_get_snapshot_at (chase->recording, chase->tick)->safe_until - chase->tick,
  };

  mark_fruit (&figures);
  if (chase->has_shadow)
    draw_shadow (&figures);
  for (guint i = 0; i < ff_scene_count (context->frame->scene, FF_KIND_PACMAN); i++)
    draw_pacman (&figures, i);
  draw_player (&figures);
  for (guint i = 0; i < ff_scene_count (context->frame->scene, FF_KIND_GHOST); i++)
    draw_ghost (&figures, i);
}
