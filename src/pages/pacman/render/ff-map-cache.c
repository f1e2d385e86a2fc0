#include "pages/pacman/render/ff-map-cache.h"

#include "geo/ff-mercator.h"

struct _FfMapCache
{
  FfChartedFruit *fruit;
  guint *found;
  guint edition; /* of the editor, when they were charted */

  FfPlan *plan;
  GPtrArray *routes; /* of FfPoint[], or NULL until it is asked for */

  FfSpriteCache *sprite_cache;
  int scale_factor;
};

FfMapCache *
ff_map_cache_new (void)
{
  FfMapCache *self = g_new0 (FfMapCache, 1);

  self->routes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
ff_map_cache_free (FfMapCache *self)
{
  g_free (self->fruit);
  g_free (self->found);
  g_clear_pointer (&self->plan, ff_plan_unref);
  g_ptr_array_unref (self->routes);
  g_clear_pointer (&self->sprite_cache, ff_sprite_cache_free);
  g_free (self);
}

const FfChartedFruit *
ff_map_cache_get_fruit (FfMapCache *self, FfEditor *editor)
{
  const guint n_fruit = ff_scene_count (ff_editor_get_scene (editor), FF_KIND_FRUIT);

  if (self->fruit != NULL && self->edition == ff_editor_get_edition (editor))
    return self->fruit;

  self->edition = ff_editor_get_edition (editor);
  self->fruit = g_renew (FfChartedFruit, self->fruit, n_fruit);
  self->found = g_renew (guint, self->found, n_fruit);
  for (guint i = 0; i < n_fruit; i++)
    {
      const FfItem item = ff_editor_get_shown (editor, (FfSlot){ FF_KIND_FRUIT, i });

      self->fruit[i] = (FfChartedFruit){ ff_mercator_project (item.location),
                                         ff_fruit_for_weight (item.weight) };
    }

  return self->fruit;
}

/* It has no branch to mispredict, and so is quicker than an index would be to build. */
const guint *
ff_map_cache_find_fruit (
    FfMapCache *self, FfEditor *editor, const FfView *view, double margin, guint *count)
{
  const FfChartedFruit *fruit = ff_map_cache_get_fruit (self, editor);
  const guint n_fruit = ff_scene_count (ff_editor_get_scene (editor), FF_KIND_FRUIT);
  guint n_found = 0;

  for (guint i = 0; i < n_fruit; i++)
    {
      self->found[n_found] = i;
      n_found += ff_view_shows (view, ff_projection_world_to_screen (view, fruit[i].world), margin);
    }

  *count = n_found;
  return self->found;
}

void
ff_map_cache_set_plan (FfMapCache *self, FfPlan *plan)
{
  if (plan == self->plan)
    return;

  g_clear_pointer (&self->plan, ff_plan_unref);
  g_ptr_array_set_size (self->routes, 0);
  if (plan == NULL)
    return;

  self->plan = ff_plan_ref (plan);
  g_ptr_array_set_size (self->routes, (int) ff_plan_count_routes (plan));
}

const FfPoint *
ff_map_cache_get_stops (FfMapCache *self, guint pacman)
{
  const FfRoute route = ff_plan_get_route (self->plan, pacman);
  FfPoint *points = g_ptr_array_index (self->routes, pacman);

  if (points != NULL)
    return points;

  self->routes->pdata[pacman] = points = g_new (FfPoint, route.n_stops);
  for (guint i = 0; i < route.n_stops; i++)
    points[i] = ff_mercator_project (route.stops[i].location);
  return points;
}

FfSpriteCache *
ff_map_cache_get_sprite_cache (FfMapCache *self, FfSpriteFunc figure, int scale_factor)
{
  if (scale_factor != self->scale_factor)
    {
      g_clear_pointer (&self->sprite_cache, ff_sprite_cache_free);
      self->sprite_cache = ff_sprite_cache_new (figure, scale_factor);
      self->scale_factor = scale_factor;
    }

  return self->sprite_cache;
}
