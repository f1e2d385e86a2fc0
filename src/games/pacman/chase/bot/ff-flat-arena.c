#include "games/pacman/chase/bot/ff-flat-arena.h"

#include "games/pacman/chase/ff-chase.h"

#define BOXES_PER_LEAF 8
#define MAX_ORIGIN_LAT 89.9
#define MAX_LENGTH 1e9 /* of a step or a radius, so that its square is finite */

/* The way out of overlapping boxes is sought through this many of them. */
#define MAX_OVERLAP 3

#define NODE_COST 6
#define BOX_COST 2

FfPoint
ff_flat_arena_project (const FfFlatArena *self, FfGpsLocation location)
{
  return (FfPoint){ ff_longitude_wrap (location.lon - self->origin.lon) * FF_METRES_PER_DEGREE *
                        self->cos_lat,
                    (location.lat - self->origin.lat) * FF_METRES_PER_DEGREE };
}

FfGpsLocation
ff_flat_arena_unproject (const FfFlatArena *self, FfPoint point)
{
  return (FfGpsLocation){
    self->origin.lat + point.y / FF_METRES_PER_DEGREE,
    ff_longitude_wrap (self->origin.lon + point.x / (FF_METRES_PER_DEGREE * self->cos_lat)),
  };
}

/* Returns a box that the segment touches, or NULL. */
static const FfAabb *
find_box (const FfFlatArena *self, FfPoint from, FfPoint to, FfCost *cost)
{
  const FfPoint half = ff_vector_scale (ff_vector_between (from, to), 0.5);
  const FfPoint middle = ff_vector_add (from, half, 1);
  int stack[FF_BVH_MAX_DEPTH], depth = 0;

  for (stack[depth++] = 1; depth > 0;)
    {
      const int index = stack[--depth];
      const FfBvhNode *node = &self->box_tree.nodes[index];

      *cost += NODE_COST;
      if (!ff_aabb_meets_segment (&node->bounds, 0, middle, half))
        continue;

      if (index < self->box_tree.first_leaf)
        {
          stack[depth++] = 2 * index;
          stack[depth++] = 2 * index + 1;
          continue;
        }

      *cost += BOX_COST * (node->end - node->first);
      for (int i = node->first; i < node->end; i++)
        if (ff_aabb_meets_segment (&self->boxes[i], 0, middle, half))
          return &self->boxes[i];
    }
  return NULL;
}

gboolean
ff_flat_arena_is_clear (const FfFlatArena *self, FfPoint from, FfPoint to, FfCost *cost)
{
  return ff_aabb_contains (&self->field, to) &&
         (self->n_boxes == 0 || find_box (self, from, to, cost) == NULL);
}

gboolean
ff_flat_arena_is_open (const FfFlatArena *self, FfPoint point, FfCost *cost)
{
  return ff_flat_arena_is_clear (self, point, point, cost);
}

/* Looks for an open place within @range of the fruit, by leaving each box on each side. */
static void
find_access (const FfFlatArena *self, FfFlatFruit *fruit, FfPoint place, double *range, int depth)
{
  const double scale = ff_flat_arena_get_scale (self, place.y);
  const double distance = ff_vector_length (ff_flat_offset (fruit->place, place, scale));
  const FfAabb *box;
  FfCost cost = 0;

  if (distance >= *range || !ff_aabb_contains (&self->field, place))
    return;

  box = find_box (self, place, place, &cost);
  if (box == NULL)
    {
      fruit->access = place;
      fruit->is_edible = TRUE;
      fruit->needs_bump = distance >= fruit->reach;
      *range = distance;
      return;
    }

  for (int side = -1; side <= 1 && depth < MAX_OVERLAP; side += 2)
    {
      const double x = box->centre.x + side * (box->half_size.x + FF_BOX_CLEARANCE);
      const double y = box->centre.y + side * (box->half_size.y + FF_BOX_CLEARANCE);

      find_access (self, fruit, (FfPoint){ x, place.y }, range, depth + 1);
      find_access (self, fruit, (FfPoint){ place.x, y }, range, depth + 1);
    }
}

static double
get_ground_radius (double radius, double alt)
{
  return radius > fabs (alt) ? sqrt (radius * radius - alt * alt) : 0;
}

static FfFlatFruit
project_fruit (const FfFlatArena *self, const FfItem *item)
{
  const FfPoint place = ff_flat_arena_project (self, item->location);
  const FfPoint low = ff_vector_add (self->field.centre, self->field.half_size, -1);
  const FfPoint high = ff_vector_add (self->field.centre, self->field.half_size, 1);
  const FfPoint inside = { CLAMP (place.x, low.x + FF_BOX_CLEARANCE, high.x - FF_BOX_CLEARANCE),
                           CLAMP (place.y, low.y + FF_BOX_CLEARANCE, high.y - FF_BOX_CLEARANCE) };
  FfFlatFruit fruit = { place, item->location.alt, item->weight,
                        get_ground_radius (self->reach, item->location.alt), place };
  double range = fruit.reach + FF_CHASE_PLAYER_STEP;

  if (fruit.reach > 0)
    find_access (self, &fruit, inside, &range, 0);
  return fruit;
}

static void
add_fruit (FfFlatArena *self, const FfScene *scene)
{
  const FfBvh *tree = &self->fruit_tree;
  g_autofree FfAabb *places = g_new0 (FfAabb, self->n_fruit);
  double total_weight = 0;
  int n_weighed = 0;

  for (int i = 0; i < self->n_fruit; i++)
    places[i].centre =
        ff_flat_arena_project (self, ff_scene_get (scene, FF_KIND_FRUIT, i)->location);
  ff_bvh_init (&self->fruit_tree, places, self->n_fruit, FF_FRUIT_PER_LEAF);

  self->fruit = g_new (FfFlatFruit, self->n_fruit);
  self->is_level = TRUE;
  for (int leaf = tree->first_leaf; leaf < 2 * tree->first_leaf; leaf++)
    for (int i = tree->nodes[leaf].first; i < tree->nodes[leaf].end; i++)
      {
        FfFlatFruit *fruit = &self->fruit[i];

        *fruit = project_fruit (self, ff_scene_get (scene, FF_KIND_FRUIT, tree->order[i]));
        fruit->number = tree->order[i];
        fruit->leaf = leaf;
        self->is_level &= fruit->alt == ff_scene_get (scene, FF_KIND_FRUIT, 0)->location.alt;
        if (fruit->is_edible && fruit->weight > 0)
          {
            total_weight += fruit->weight;
            n_weighed++;
          }
      }
  self->mean_weight = n_weighed > 0 ? total_weight / n_weighed : 1;
}

static FfAabb
project_rect (const FfFlatArena *self, FfGeoRect rect)
{
  const FfGpsLocation centre = { (rect.lat.min + rect.lat.max) / 2,
                                 (rect.lon.min + rect.lon.max) / 2 };

  return (FfAabb){ ff_flat_arena_project (self, centre),
                   { (rect.lon.max - centre.lon) * FF_METRES_PER_DEGREE * self->cos_lat,
                     (rect.lat.max - centre.lat) * FF_METRES_PER_DEGREE } };
}

static void
add_boxes (FfFlatArena *self, const FfArena *arena)
{
  g_autofree FfAabb *boxes = g_new (FfAabb, self->n_boxes);

  for (int i = 0; i < self->n_boxes; i++)
    boxes[i] = project_rect (self, ff_arena_get_box (arena, i));
  ff_bvh_init (&self->box_tree, boxes, self->n_boxes, BOXES_PER_LEAF);

  self->boxes = g_new (FfAabb, self->n_boxes);
  for (int i = 0; i < self->n_boxes; i++)
    self->boxes[i] = boxes[self->box_tree.order[i]];
}

static FfFlatMover *
list_movers (const FfFlatArena *self, const FfScene *scene, FfKind kind)
{
  FfFlatMover *movers = g_new (FfFlatMover, ff_scene_count (scene, kind));

  for (guint i = 0; i < ff_scene_count (scene, kind); i++)
    {
      const FfItem *item = ff_scene_get (scene, kind, i);
      const double step = MIN (item->speed / FF_CHASE_TICKS_PER_SECOND, MAX_LENGTH);
      const double radius = MIN (item->radius, MAX_LENGTH);
      const double reach = kind == FF_KIND_GHOST ? radius + step : self->reach;

      movers[i] = (FfFlatMover){ step, radius, item->location.alt,
                                 get_ground_radius (reach, item->location.alt) };
    }
  return movers;
}

FfFlatArena *
ff_flat_arena_new (const FfArena *arena)
{
  const FfScene *scene = ff_arena_get_scene (arena);
  const FfGeoRect field = ff_arena_get_field (arena);
  const double lat = (field.lat.min + field.lat.max) / 2;
  FfFlatArena *self = g_new0 (FfFlatArena, 1);

  self->origin.lat = CLAMP (lat, -MAX_ORIGIN_LAT, MAX_ORIGIN_LAT);
  self->origin.lon = (field.lon.min + field.lon.max) / 2;
  self->cos_lat = cos (self->origin.lat * FF_RADIANS_PER_DEGREE);
  self->tan_lat = tan (self->origin.lat * FF_RADIANS_PER_DEGREE);
  self->field = project_rect (self, field);
  self->reach = fmin (ff_arena_get_reach (arena), MAX_LENGTH);

  self->n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  self->n_pacmen = ff_scene_count (scene, FF_KIND_PACMAN);
  self->n_ghosts = ff_scene_count (scene, FF_KIND_GHOST);
  self->n_boxes = ff_scene_count (scene, FF_KIND_BOX);
  self->pacmen = list_movers (self, scene, FF_KIND_PACMAN);
  self->ghosts = list_movers (self, scene, FF_KIND_GHOST);
  add_boxes (self, arena);
  add_fruit (self, scene);
  return self;
}

void
ff_flat_arena_free (FfFlatArena *self)
{
  ff_bvh_clear (&self->fruit_tree);
  ff_bvh_clear (&self->box_tree);
  g_free (self->fruit);
  g_free (self->pacmen);
  g_free (self->ghosts);
  g_free (self->boxes);
  g_free (self);
}
