#include "games/pacman/planner/ff-reachability.h"

#include "games/pacman/ff-plan.h"

#include <glib/gi18n.h>

/* A pacman, and where it can go. */
typedef struct
{
  const FfItem *item;
  int region;
} Eater;

/* Of the pacmen that move in one region, only the one with the largest radius matters. */
static void
add_eater (GArray *eaters, Eater eater)
{
  for (guint i = 0; i < eaters->len && eater.item->speed > 0; i++)
    {
      Eater *other = &g_array_index (eaters, Eater, i);

      if (other->item->speed > 0 && other->region == eater.region)
        {
          if (eater.item->radius > other->item->radius)
            *other = eater;
          return;
        }
    }

  g_array_append_val (eaters, eater);
}

static GArray *
list_eaters (const FfScene *scene, const FfObstacles *obstacles, GError **error)
{
  g_autoptr (GArray) eaters = g_array_new (FALSE, FALSE, sizeof (Eater));

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_PACMAN); i++)
    {
      const FfItem *pacman = ff_scene_get (scene, FF_KIND_PACMAN, i);
      const int region = ff_obstacles_locate (obstacles, pacman->location).region;

      if (region == FF_NO_REGION)
        {
          g_set_error (error, FF_PLAN_ERROR, FF_PLAN_ERROR_OUT_OF_REACH,
                       _ ("Pacman “%s” starts inside a box."), pacman->id);
          return NULL;
        }
      add_eater (eaters, (Eater){ pacman, region });
    }

  return g_steal_pointer (&eaters);
}

static gboolean
can_be_eaten (FfGpsLocation fruit, const GArray *eaters, const FfObstacles *obstacles)
{
  for (guint i = 0; i < eaters->len; i++)
    {
      const Eater *eater = &g_array_index (eaters, Eater, i);
      FfGpsLocation visit_point = fruit;

      if (eater->item->speed > 0
              ? ff_obstacles_fit_in_reach (obstacles, eater->region, fruit, eater->item->radius,
                                           &visit_point)
              : ff_gps_location_distance (eater->item->location, fruit) <= eater->item->radius)
        return TRUE;
    }

  return FALSE;
}

static void
refuse_fruit (const FfItem *fruit, guint n_others, const FfObstacles *obstacles, GError **error)
{
  g_autoptr (GString) message = g_string_new (NULL);

  g_string_printf (message,
                   ff_obstacles_locate (obstacles, fruit->location).region == FF_NO_REGION
                       ? _ ("Fruit “%s” lies inside a box, out of every pacman’s reach.")
                       : _ ("No pacman can reach fruit “%s” without entering a box."),
                   fruit->id);
  if (n_others > 0)
    g_string_append_printf (g_string_append_c (message, ' '),
                            ngettext ("%u other fruit is out of reach too.",
                                      "%u other fruit are out of reach too.", n_others),
                            n_others);
  g_set_error_literal (error, FF_PLAN_ERROR, FF_PLAN_ERROR_OUT_OF_REACH, message->str);
}

gboolean
ff_reachability_check (const FfScene *scene,
                       const FfObstacles *obstacles,
                       FfWork *work,
                       GError **error)
{
  g_autoptr (GArray) eaters = list_eaters (scene, obstacles, error);
  const FfItem *first = NULL;
  guint n_unreachable = 0;

  if (eaters == NULL)
    return FALSE;

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    {
      const FfItem *fruit = ff_scene_get (scene, FF_KIND_FRUIT, i);

      if (!ff_work_step (work, 0, 0, error))
        return FALSE;
      if (!can_be_eaten (fruit->location, eaters, obstacles) && n_unreachable++ == 0)
        first = fruit;
    }

  if (first != NULL)
    refuse_fruit (first, n_unreachable - 1, obstacles, error);
  return first == NULL;
}
