#include "pages/samegame/ff-same-animation.h"

#include "widgets/canvas/ff-animation.h"

#define FALL_START 0.11
#define GRAVITY 110.0
#define MAX_FALL_SECONDS 0.32 /* seconds; gravity grows so that no fall takes longer */
#define BOUNCE_SECONDS 0.11
#define BOUNCE_HEIGHT 0.09
#define SLIDE_SECONDS 0.2

static FfCell
measure_shift (const FfSameAnimation *self, int index)
{
  FfCell from = ff_position_get_cell (&self->before.base, self->origins[index]);

  return ff_cell_step (ff_position_get_cell (&self->before.base, index), from, -1);
}

static double
time_fall (const FfSameAnimation *self, int rows)
{
  return sqrt (2 * rows / self->gravity);
}

void
ff_same_animation_init (FfSameAnimation *self, const FfSamePosition *before, FfCell clicked)
{
  gboolean slides = FALSE;
  int deepest = 0;

  self->before = self->after = *before;
  ff_same_find_group (before, clicked, &self->removed);
  ff_same_remove (&self->after, clicked, self->origins);

  for (int i = 0; i < ff_position_count_cells (&before->base); i++)
    if (self->after.balls[i] != 0)
      {
        deepest = MAX (deepest, measure_shift (self, i).row);
        slides |= measure_shift (self, i).column != 0;
      }

  self->gravity = MAX (GRAVITY, 2 * deepest / pow (MAX_FALL_SECONDS, 2));
  self->slide_start = FALL_START + time_fall (self, deepest);
  self->seconds =
      MAX (FF_POP_SECONDS, self->slide_start + (slides ? SLIDE_SECONDS : BOUNCE_SECONDS));
}

/* Returns how far a ball that falls by @rows is above its final cell at @time. */
static double
get_height (const FfSameAnimation *self, int rows, double time)
{
  double falling = MAX (time - FALL_START, 0);
  double bounce = ff_animation_phase (falling, time_fall (self, rows), BOUNCE_SECONDS);

  if (rows == 0 || bounce == 0)
    return MAX (rows - self->gravity * falling * falling / 2, 0);
  return 4 * BOUNCE_HEIGHT * bounce * (1 - bounce);
}

FfPoint
ff_same_animation_locate (const FfSameAnimation *self, int index, double time)
{
  FfPoint at = ff_cell_get_centre (ff_position_get_cell (&self->before.base, index));
  FfCell shift = measure_shift (self, index);
  double slid = adw_easing_ease (ADW_EASE_IN_OUT_CUBIC,
                                 ff_animation_phase (time, self->slide_start, SLIDE_SECONDS));

  return (FfPoint){ at.x - shift.column * (1 - slid), at.y - get_height (self, shift.row, time) };
}

void
ff_same_animation_draw_pops (const FfSameAnimation *self, const FfDrawContext *context, double time)
{
  const FfPosition *base = &self->before.base;

  for (int i = 0; i < ff_position_count_cells (base) && time < FF_POP_SECONDS; i++)
    if (self->removed.has[i])
      ff_draw_context_draw_pop (context, ff_cell_get_centre (ff_position_get_cell (base, i)),
                                self->before.balls[i], time / FF_POP_SECONDS);
}
