#include "pages/pacman/render/ff-map-frame.h"

#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-sprites.h"

#define CHOMPS_PER_SECOND 3.5
#define BURST_SECONDS 0.35

/* Boxes are cut off this far outside the view, since a zoomed map overflows Cairo's coordinates. */
#define CLIP_MARGIN 20

FfMapFrame
ff_map_frame_make (const FfView *view, FfScene *scene, FfPlan *plan, double time)
{
  const guint n_pacmen = ff_scene_count (scene, FF_KIND_PACMAN);
  FfMapPacman *pacmen;

  g_return_val_if_fail (plan != NULL ? ff_plan_get_scene (plan) == scene : time < 0,
                        (FfMapFrame){ 0 });

  pacmen = g_new (FfMapPacman, n_pacmen);
  for (guint i = 0; i < n_pacmen; i++)
    {
      const FfPacmanState start = { ff_scene_get (scene, FF_KIND_PACMAN, i)->location,
                                    FF_BEARING_AT_REST };

      pacmen[i] = (FfMapPacman){ time < 0 ? start : ff_plan_get_pacman_state (plan, i, time),
                                 FF_MOUTH_AT_REST };
    }

  return (FfMapFrame){ *view, ff_scene_ref (scene), pacmen,
                       plan != NULL ? ff_plan_ref (plan) : NULL, time };
}

FfMapFrame
ff_map_frame_make_chase (const FfView *view, FfMapChase chase)
{
  FfScene *scene = ff_arena_get_scene (ff_chase_recording_get_state (chase.recording)->arena);
  FfMapFrame self = ff_map_frame_make (view, scene, NULL, FF_BEFORE_RUN);

  self.time = chase.tick / FF_CHASE_TICKS_PER_SECOND;
  self.burst_duration = chase.is_animated ? BURST_SECONDS : 0;
  self.chase = chase;
  ff_chase_recording_ref (chase.recording);
  return self;
}

FfMapFrame
ff_map_frame_make_sheet (const FfView *view, FfPlan *plan, guint pacman)
{
  FfMapFrame self = ff_map_frame_make (view, ff_plan_get_scene (plan), plan, FF_BEFORE_RUN);

  self.is_sheet = TRUE;
  self.sheet_pacman = pacman;
  return self;
}

void
ff_map_frame_clear (FfMapFrame *self)
{
  g_clear_pointer (&self->chase.recording, ff_chase_recording_unref);
  g_clear_pointer (&self->scene, ff_scene_unref);
  g_clear_pointer (&self->pacmen, g_free);
  g_clear_pointer (&self->plan, ff_plan_unref);
  g_clear_pointer (&self->background, cairo_surface_destroy);
  g_clear_pointer (&self->credit, g_free);
}

static gboolean
is_moving (const FfMapFrame *self, guint pacman)
{
  const FfPacmanState *state = &self->pacmen[pacman].state;
  const FfStop *stop = &ff_plan_get_route (self->plan, pacman).stops[state->stop];

  return !state->done && stop[1].metres > stop->metres;
}

/* Both effects keep the same pace in real time at any speed. The mouths are out of phase. */
void
ff_map_frame_animate (FfMapFrame *self, double speed)
{
  g_return_if_fail (self->time >= 0 && speed > 0);

  self->burst_duration = BURST_SECONDS * speed;
  for (guint i = 0; i < ff_scene_count (self->scene, FF_KIND_PACMAN); i++)
    if (is_moving (self, i))
      self->pacmen[i].mouth = fabs (cos (G_PI * CHOMPS_PER_SECOND * self->time / speed + i));
}

static FfPoint
locate_start (const FfMapFrame *self, FfSlot slot)
{
  return ff_projection_to_screen (
      &self->view, ff_selection_get_item (self->selection, self->scene, slot).location);
}

FfPoint
ff_map_frame_locate (const FfMapFrame *self, FfSlot slot)
{
  if (slot.kind != FF_KIND_PACMAN ||
      (ff_selection_contains (self->selection, slot) && self->selection->is_dragging))
    return locate_start (self, slot);
  return ff_projection_to_screen (&self->view, self->pacmen[slot.index].state.location);
}

FfPoint
ff_map_frame_locate_near (const FfMapFrame *self, FfSlot slot, FfPoint point)
{
  const FfPoint now = ff_map_frame_locate (self, slot), start = locate_start (self, slot);

  return ff_point_distance (start, point) < ff_point_distance (now, point) ? start : now;
}

FfRect
ff_map_frame_locate_box (const FfMapFrame *self, FfSlot slot)
{
  const FfItem box = ff_selection_get_item (self->selection, self->scene, slot);

  return ff_map_frame_locate_corners (self, box.location, box.corner);
}

FfRect
ff_map_frame_locate_corners (const FfMapFrame *self, FfGpsLocation from, FfGpsLocation to)
{
  const FfPoint a = ff_projection_to_screen (&self->view, from);
  const FfPoint b = ff_projection_to_screen_near (&self->view, to, a);
  const double left = CLAMP (MIN (a.x, b.x), -CLIP_MARGIN, self->view.width + CLIP_MARGIN);
  const double right = CLAMP (MAX (a.x, b.x), -CLIP_MARGIN, self->view.width + CLIP_MARGIN);
  const double top = CLAMP (MIN (a.y, b.y), -CLIP_MARGIN, self->view.height + CLIP_MARGIN);
  const double bottom = CLAMP (MAX (a.y, b.y), -CLIP_MARGIN, self->view.height + CLIP_MARGIN);

  return (FfRect){ left, top, right - left, bottom - top };
}
