#include "games/pacman/formats/ff-timetable-reader.h"

#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/ff-timetable-rows.h"

#include <float.h>
#include <math.h>

/* What the rounding of two rows can do to their distance, their interval and, relative to their
 * size, the difference of their scores. */
#define METRES_ERROR 5e-4
#define SECONDS_ERROR 2e-6
#define SCORE_ERROR 2e-11

/* The rows of one pacman, from its start. */
typedef struct
{
  const FfTimetableRow *first, *last;
} Route;

/* Returns the number with the fewest significant digits that is within @error of @value. */
static double
round_within (double value, double error)
{
  for (int digits = 1; digits <= DBL_DIG; digits++)
    {
      char format[8], text[G_ASCII_DTOSTR_BUF_SIZE];
      double rounded;

      g_snprintf (format, sizeof format, "%%.%dg", digits);
      rounded = g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, value), NULL);
      if (fabs (rounded - value) <= error && isfinite (rounded))
        return rounded;
    }

  return value;
}

static double
measure_leg (const FfTimetableRow *to)
{
  return ff_gps_location_distance (to[-1].location, to->location);
}

static GArray *
list_routes (const GArray *rows)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (Route));

  for (guint i = 0; i < rows->len; i++)
    {
      const FfTimetableRow *row = &g_array_index (rows, FfTimetableRow, i);

      if (i == 0 || row->pacman != row[-1].pacman)
        g_array_append_vals (routes, &(Route){ row }, 1);
      g_array_index (routes, Route, routes->len - 1).last = row;
    }

  return routes;
}

/* Inferring */

/* Returns the speed on the longest leg, which rounding affects least; or 0 if it never moves. */
static double
infer_speed (Route route)
{
  double metres = METRES_ERROR, seconds = 0, speed;

  for (const FfTimetableRow *row = route.first + 1; row <= route.last; row++)
    if (row->time > row[-1].time && measure_leg (row) > metres)
      {
        metres = measure_leg (row);
        seconds = row->time - row[-1].time;
      }

  speed = seconds > 0 ? metres / seconds : 0;
  if (speed == 0 || !isfinite (speed))
    return 0;

  return round_within (speed, speed * (METRES_ERROR / metres + SECONDS_ERROR / seconds));
}

static double
infer_weight (const FfTimetableRow *meal)
{
  const double before = meal[-1].score, after = meal->score;

  if (before == trunc (before) && after == trunc (after))
    return after - before;
  return round_within (after - before, SCORE_ERROR * fmax (fabs (before), fabs (after)));
}

/* Whether some pacman walks back to its start after its last meal, and none ends elsewhere. */
static gboolean
infer_return (const GArray *routes)
{
  gboolean has_way_back = FALSE;

  for (guint i = 0; i < routes->len; i++)
    {
      const Route route = g_array_index (routes, Route, i);

      if (ff_gps_location_distance (route.first->location, route.last->location) > METRES_ERROR)
        return FALSE;
      has_way_back |= route.last > route.first && route.last->fruit == FF_NO_FRUIT &&
                      measure_leg (route.last) > METRES_ERROR;
    }

  return has_way_back;
}

/* Returns the time for which the pacmen stand still after every meal, or 0 if they do not. */
static double
infer_stay (const GArray *routes)
{
  double shortest = INFINITY;

  for (guint i = 0; i < routes->len; i++)
    {
      const Route route = g_array_index (routes, Route, i);

      for (const FfTimetableRow *row = route.first; row <= route.last; row++)
        {
          if (row->fruit == FF_NO_FRUIT)
            continue;
          if (row == route.last || row[1].fruit != FF_NO_FRUIT ||
              measure_leg (row + 1) > METRES_ERROR)
            return 0;
          shortest = fmin (shortest, row[1].time - row->time);
        }
    }

  return isfinite (shortest) ? fmin (round_within (shortest, SECONDS_ERROR), FF_MAX_STAY) : 0;
}

/* Building */

static void
append_numbered (FfScene *scene, FfKind kind, guint number, FfItem item)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autoptr (GRefString) id = g_ref_string_new (text);

  item.id = id;
  ff_scene_append (scene, kind, &item);
}

/* One that never moves gets the speed of the fastest. The fruit are placed where they are eaten,
 * so none needs a radius. */
static void
add_pacmen (FfScene *scene, const GArray *routes)
{
  g_autofree double *speeds = g_new (double, routes->len);
  double fastest = 0;

  for (guint i = 0; i < routes->len; i++)
    {
      speeds[i] = infer_speed (g_array_index (routes, Route, i));
      fastest = fmax (fastest, speeds[i]);
    }

  for (guint i = 0; i < routes->len; i++)
    {
      const FfTimetableRow *start = g_array_index (routes, Route, i).first;
      FfItem pacman = FF_ITEM_INIT;

      pacman.location = start->location;
      pacman.radius = 0;
      if (fastest > 0)
        pacman.speed = speeds[i] > 0 ? speeds[i] : fastest;
      append_numbered (scene, FF_KIND_PACMAN, start->pacman, pacman);
    }
}

/* Adds them in the order of their indices in the file. Returns, by that index, the one in @scene.
 */
static guint *
add_fruit (FfScene *scene, const GArray *rows)
{
  const guint limit = ff_kind_get_limit (FF_KIND_FRUIT);
  g_autofree const FfTimetableRow **meals = g_new0 (const FfTimetableRow *, limit);
  guint *indices = g_new0 (guint, limit);

  for (guint i = 0; i < rows->len; i++)
    {
      const FfTimetableRow *row = &g_array_index (rows, FfTimetableRow, i);

      if (row->fruit != FF_NO_FRUIT)
        meals[row->fruit] = row;
    }

  for (guint i = 0; i < limit; i++)
    if (meals[i] != NULL)
      {
        indices[i] = ff_scene_count (scene, FF_KIND_FRUIT);
        append_numbered (
            scene, FF_KIND_FRUIT, i,
            (FfItem){ .location = meals[i]->location, .weight = infer_weight (meals[i]) });
      }

  return indices;
}

static FfPlan *
build_plan (FfScene *scene, const GArray *routes, const guint *fruit_indices)
{
  FfPlan *plan = ff_plan_new (scene);

  for (guint pacman = 0; pacman < routes->len; pacman++)
    {
      const Route route = g_array_index (routes, Route, pacman);
      double metres = 0;

      for (const FfTimetableRow *row = route.first + 1; row <= route.last; row++)
        {
          const guint fruit = row->fruit != FF_NO_FRUIT ? fruit_indices[row->fruit] : FF_NO_FRUIT;

          metres += measure_leg (row);
          ff_plan_add_stop (plan, pacman,
                            (FfStop){ row->time, row->location, metres, .fruit = fruit });
        }
    }

  return plan;
}

FfGame *
ff_timetable_read (FfSource *source, FfWork *work, GError **error)
{
  g_autoptr (GArray) rows = ff_timetable_read_rows (source, work, error), routes = NULL;
  g_autoptr (FfScene) scene = ff_scene_new ();
  g_autofree guint *fruit_indices = NULL;
  g_autoptr (FfPlan) plan = NULL;

  if (rows == NULL)
    return NULL;
  if (rows->len == 0)
    return FF_GAME (ff_pacman_game_new ());

  routes = list_routes (rows);
  add_pacmen (scene, routes);
  fruit_indices = add_fruit (scene, rows);
  ff_scene_set_rules (
      scene, &(FfRouteRules){ .returns = infer_return (routes), .stay = infer_stay (routes) });

  plan = build_plan (scene, routes, fruit_indices);
  return FF_GAME (ff_pacman_game_new_for_plan (plan));
}
