#include "games/samegame/ff-same-position.h"

#include "base/ff-random.h"

void
ff_same_deal (FfSamePosition *self)
{
  const int *options = self->base.options.values;
  FfRandom random = ff_random_start (self->base.seed, 0);

  self->base.columns = options[FF_SAME_COLUMNS];
  self->base.rows = options[FF_SAME_ROWS];
  do
    for (int i = 0; i < ff_position_count_cells (&self->base); i++)
      self->balls[i] = 1 + ff_random_below (&random, options[FF_SAME_COLORS]);
  while (ff_same_is_over (self) && ff_position_count_cells (&self->base) > 1);
}

int
ff_same_get_ball (const FfSamePosition *self, FfCell cell)
{
  if (!ff_position_contains (&self->base, cell))
    return 0;

  return self->balls[ff_position_get_index (&self->base, cell)];
}

int
ff_same_count_balls (const FfSamePosition *self, int color)
{
  int count = 0;

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    count += color == 0 ? self->balls[i] != 0 : self->balls[i] == color;

  return count;
}

static void
grow_group (const FfSamePosition *self, FfCell cell, int color, FfSameGroup *group)
{
  int index = ff_position_get_index (&self->base, cell);

  if (ff_same_get_ball (self, cell) != color || group->has[index])
    return;

  group->has[index] = TRUE;
  group->size++;
  for (guint i = 0; i < G_N_ELEMENTS (FF_SIDES); i++)
    grow_group (self, ff_cell_step (cell, FF_SIDES[i], 1), color, group);
}

void
ff_same_find_group (const FfSamePosition *self, FfCell cell, FfSameGroup *group)
{
  int color = ff_same_get_ball (self, cell);

  *group = (FfSameGroup){ 0 };
  if (color != 0)
    grow_group (self, cell, color, group);
}

void
ff_same_measure_groups (const FfSamePosition *self, int *sizes)
{
  const int n_cells = ff_position_count_cells (&self->base);
  FfSameGroup group;

  memset (sizes, 0, n_cells * sizeof *sizes);
  for (int first = 0; first < n_cells; first++)
    if (self->balls[first] != 0 && sizes[first] == 0)
      {
        ff_same_find_group (self, ff_position_get_cell (&self->base, first), &group);
        for (int i = first, n_left = group.size; n_left > 0; n_left -= group.has[i++])
          sizes[i] = group.has[i] ? group.size : sizes[i];
      }
}

int
ff_same_get_points (const FfSamePosition *self, int group_size)
{
  return ff_same_score_move (&self->base.options, group_size, ff_same_count_balls (self, 0));
}

/* Packs the balls that are not in @gone down and to the left, into the empty board @settled. */
static void
apply_gravity (const FfSamePosition *self, const FfSameGroup *gone, guint8 *settled, int *origins)
{
  const int bottom = self->base.rows - 1;
  FfCell target = { 0, bottom };

  for (int column = 0; column < self->base.columns; column++)
    {
      for (int row = bottom; row >= 0; row--)
        {
          int from = ff_position_get_index (&self->base, (FfCell){ column, row });
          int to = ff_position_get_index (&self->base, target);

          if (self->balls[from] == 0 || gone->has[from])
            continue;

          settled[to] = self->balls[from];
          if (origins != NULL)
            origins[to] = from;
          target.row--;
        }

      if (target.row < bottom)
        target = (FfCell){ target.column + 1, bottom };
    }
}

void
ff_same_remove (FfSamePosition *self, FfCell cell, int *origins)
{
  g_return_if_fail (ff_same_get_ball (self, cell) != 0);

  guint8 settled[FF_SAME_MAX_CELLS] = { 0 };
  FfSameGroup group;

  ff_same_find_group (self, cell, &group);
  self->base.score += ff_same_get_points (self, group.size);
  apply_gravity (self, &group, settled, origins);
  memcpy (self->balls, settled, sizeof settled);
}

gboolean
ff_same_is_over (const FfSamePosition *self)
{
  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    {
      FfCell cell = ff_position_get_cell (&self->base, i);

      for (guint side = 0; side < G_N_ELEMENTS (FF_SIDES) && self->balls[i] != 0; side++)
        if (ff_same_get_ball (self, ff_cell_step (cell, FF_SIDES[side], 1)) == self->balls[i])
          return FALSE;
    }

  return TRUE;
}

gboolean
ff_same_is_settled (const FfSamePosition *self)
{
  guint8 settled[FF_SAME_MAX_CELLS] = { 0 };

  apply_gravity (self, &(FfSameGroup){ 0 }, settled, NULL);
  return memcmp (self->balls, settled, sizeof settled) == 0;
}
