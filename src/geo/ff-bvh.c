#include "geo/ff-bvh.h"

FfAabb
ff_aabb_between (FfPoint a, FfPoint b)
{
  return (FfAabb){ { (a.x + b.x) / 2, (a.y + b.y) / 2 },
                   { fabs (a.x - b.x) / 2, fabs (a.y - b.y) / 2 } };
}

static FfAabb
enclose (const FfAabb *items, const int *indices, int count)
{
  FfPoint low = { G_MAXFLOAT, G_MAXFLOAT }, high = { -G_MAXFLOAT, -G_MAXFLOAT };

  for (int i = 0; i < count; i++)
    {
      const FfAabb *item = &items[indices[i]];

      low.x = MIN (low.x, item->centre.x - item->half_size.x);
      low.y = MIN (low.y, item->centre.y - item->half_size.y);
      high.x = MAX (high.x, item->centre.x + item->half_size.x);
      high.y = MAX (high.y, item->centre.y + item->half_size.y);
    }
  return ff_aabb_between (low, high);
}

static double
get_key (const FfAabb *item, gboolean is_wide)
{
  return is_wide ? item->centre.x : item->centre.y;
}

/* Hoare's quickselect: puts the items with the lower keys before @middle. */
static void
partition (int *order, const FfBvhNode *node, int middle, const FfAabb *items)
{
  const gboolean is_wide = node->bounds.half_size.x > node->bounds.half_size.y;

  for (int low = node->first, high = node->end - 1; low < high;)
    {
      const double pivot = get_key (&items[order[middle]], is_wide);
      int i = low, j = high;

      while (i <= j)
        if (get_key (&items[order[i]], is_wide) < pivot)
          i++;
        else if (get_key (&items[order[j]], is_wide) > pivot)
          j--;
        else
          {
            const int swapped = order[i];

            order[i++] = order[j];
            order[j--] = swapped;
          }

      if (j < middle)
        low = i;
      if (i > middle)
        high = j;
    }
}

void
ff_bvh_init (FfBvh *self, const FfAabb *items, int n_items, int leaf_size)
{
  self->first_leaf = 1;
  while (self->first_leaf * leaf_size < n_items)
    self->first_leaf *= 2;

  self->order = g_new (int, n_items + 1);
  for (int i = 0; i < n_items; i++)
    self->order[i] = i;

  self->nodes = g_new0 (FfBvhNode, 2 * self->first_leaf);
  self->nodes[1].end = n_items;
  for (int i = 1; i < 2 * self->first_leaf; i++)
    {
      FfBvhNode *node = &self->nodes[i];
      const int middle = (node->first + node->end) / 2;

      node->bounds = enclose (items, self->order + node->first, node->end - node->first);
      if (i >= self->first_leaf)
        continue;

      partition (self->order, node, middle, items);
      self->nodes[2 * i] = (FfBvhNode){ .first = node->first, .end = middle };
      self->nodes[2 * i + 1] = (FfBvhNode){ .first = middle, .end = node->end };
    }
}

void
ff_bvh_clear (FfBvh *self)
{
  g_free (self->nodes);
  g_free (self->order);
}
