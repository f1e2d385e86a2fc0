#include "pages/pacman/chase/ff-chase-camera.h"

#include "geo/ff-mercator.h"
#include "pages/pacman/render/ff-projection.h"

/* The shorter side of the view shows this many metres, which gives three seconds of warning. */
#define METRES_IN_VIEW 135.0
#define MIN_PIXELS_PER_METRE 3.0
#define MAX_PIXELS_PER_METRE 6.5

#define EASING_SECONDS 0.16

/* How far past the field's edge the view goes, as a share of its shorter side. This keeps the
 * player clear of the labels and the minimap. */
#define FIELD_MARGIN 0.3

static double
choose_scale (const FfChaseCamera *self, const FfView *view, double lat)
{
  if (self->chosen_scale > 0)
    return self->chosen_scale;

  return ff_mercator_metres_per_unit (lat) *
         CLAMP (MIN (view->width, view->height) / METRES_IN_VIEW, MIN_PIXELS_PER_METRE,
                MAX_PIXELS_PER_METRE);
}

/* On one axis: the centre nearest to @wanted from which the view stays within the field. */
static double
keep_within (double wanted, double start, double length, double view_length)
{
  const double slack = MAX (length - view_length, 0) / 2, middle = start + length / 2;

  return middle + CLAMP (remainder (wanted - middle, 1), -slack, slack);
}

static FfPoint
find_centre (const FfView *view, double scale, const FfArena *arena, FfGpsLocation player)
{
  const FfRect field = ff_projection_get_rect_extent (ff_arena_get_field (arena));
  const FfPoint wanted = ff_mercator_project (player);
  const double margins = 2 * FIELD_MARGIN * MIN (view->width, view->height);

  return (
      FfPoint){ keep_within (wanted.x, field.x, field.width, (view->width - margins) / scale),
                keep_within (wanted.y, field.y, field.height, (view->height - margins) / scale) };
}

void
ff_chase_camera_follow (FfChaseCamera *self,
                        FfCanvas *canvas,
                        const FfArena *arena,
                        FfGpsLocation player,
                        double seconds)
{
  const FfView *view = ff_canvas_get_view (canvas);
  const double remaining = exp (-seconds / EASING_SECONDS);
  const double goal = self->is_zooming_in ? choose_scale (self, view, player.lat) : view->scale;
  const double scale = goal * pow (view->scale / goal, remaining);
  FfPoint centre = find_centre (view, goal, arena, player);

  if (!self->is_zooming_in && ff_canvas_is_fitted (canvas))
    return;

  if (ff_point_distance (view->centre, self->last_centre) > 0)
    self->lag = (FfPoint){ remainder (view->centre.x - centre.x, 1), view->centre.y - centre.y };
  self->lag = (FfPoint){ self->lag.x * remaining * view->scale / scale,
                         self->lag.y * remaining * view->scale / scale };
  centre = (FfPoint){ centre.x + self->lag.x, centre.y + self->lag.y };

  if (self->is_zooming_in)
    {
      self->is_zooming_in = fabs (scale / goal - 1) > 0.002;
      ff_canvas_set_view (canvas, centre, self->is_zooming_in ? scale : goal);
    }
  else
    {
      /* Sprites are drawn at whole pixels. Unless the view moves by whole pixels too, they would
       * jiggle against each other. */
      ff_canvas_set_centre (
          canvas, (FfPoint){ round (centre.x * scale) / scale, round (centre.y * scale) / scale });
      self->chosen_scale = scale;
    }

  self->last_centre = view->centre;
}
