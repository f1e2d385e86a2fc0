#include "games/pacman/formats/ff-kml.h"

#include "games/pacman/formats/ff-chase-kml.h"
#include "games/pacman/formats/ff-kml-writer.h"
#include "games/pacman/formats/ff-route-output.h"

#include <math.h>

typedef struct
{
  FfXmlWriter *kml;
  const FfPlan *plan;
  const FfScene *scene;
  const FfWriteOptions *options;
  FfWork *work;
  guint n_meals_written; /* each comes twice: in a track, and as a fruit */
} Export;

static gboolean
count_meals (Export *self, guint n_meals, GError **error)
{
  self->n_meals_written += n_meals;
  return ff_work_step (self->work, self->n_meals_written,
                       2 * ff_scene_count (self->scene, FF_KIND_FRUIT), error);
}

static char *
name_style (guint pacman)
{
  return g_strdup_printf ("pacman-%u", pacman);
}

static void
write_styles (const Export *self)
{
  for (guint pacman = 0; pacman < ff_plan_count_routes (self->plan); pacman++)
    if (ff_route_output_includes (self->options, pacman))
      {
        g_autofree char *style = name_style (pacman);

        ff_kml_write_style (self->kml, style, ff_color_nth (pacman), TRUE);
      }
}

static void
write_route (const Export *self,
             guint pacman,
             void (*write_geometry) (FfXmlWriter *, const FfKmlPoint *, guint))
{
  const FfItem *item = ff_scene_get (self->scene, FF_KIND_PACMAN, pacman);
  const FfStop *last = ff_plan_get_last_stop (self->plan, pacman);
  FfRoute route = ff_plan_get_route (self->plan, pacman);
  g_autofree FfKmlPoint *points = g_new (FfKmlPoint, route.n_stops);
  g_autofree char *style = name_style (pacman);
  FfXmlWriter *kml = self->kml;

  for (guint i = 0; i < route.n_stops; i++)
    points[i] = (FfKmlPoint){ route.stops[i].location, route.stops[i].time };

  ff_kml_begin_placemark (kml, "Pacman ", item->id, style, INFINITY);
  ff_xml_begin (kml, "ExtendedData");
  ff_kml_write_data (kml, "speed", item->speed);
  ff_kml_write_data (kml, "radius", item->radius);
  ff_kml_write_data (kml, "fruit", last->n_meals);
  ff_kml_write_data (kml, "score", last->score);
  ff_kml_write_data (kml, "metres", round (last->metres * 1000) / 1000);
  ff_kml_write_data (kml, "seconds", round (last->time * 1000) / 1000);
  ff_xml_end (kml);
  write_geometry (kml, points, route.n_stops);
  ff_xml_end (kml);
}

static gboolean
write_pacmen (Export *self, GError **error)
{
  ff_kml_begin_folder (self->kml, "Pacmen");
  for (guint pacman = 0; pacman < ff_plan_count_routes (self->plan); pacman++)
    {
      if (ff_route_output_includes (self->options, pacman))
        write_route (self, pacman, ff_kml_write_track);
      if (!count_meals (self, ff_plan_get_last_stop (self->plan, pacman)->n_meals, error))
        return FALSE;
    }
  ff_xml_end (self->kml);

  ff_kml_begin_folder (self->kml, "Routes");
  for (guint pacman = 0; pacman < ff_plan_count_routes (self->plan); pacman++)
    if (ff_route_output_includes (self->options, pacman) &&
        ff_plan_get_last_stop (self->plan, pacman)->metres > 0)
      write_route (self, pacman, ff_kml_write_line);
  ff_xml_end (self->kml);
  return TRUE;
}

/* Returns a new array that says for each fruit whether another pacman than those written eats it.
 */
static gboolean *
find_fruit_of_others (const Export *self)
{
  gboolean *is_left_out = g_new0 (gboolean, ff_scene_count (self->scene, FF_KIND_FRUIT));

  for (guint pacman = 0; pacman < ff_plan_count_routes (self->plan); pacman++)
    {
      const FfRoute route = ff_plan_get_route (self->plan, pacman);

      for (guint i = 0; i < route.n_stops; i++)
        if (route.stops[i].fruit != FF_NO_FRUIT)
          is_left_out[route.stops[i].fruit] = !ff_route_output_includes (self->options, pacman);
    }

  return is_left_out;
}

static gboolean
write_fruit (Export *self, GError **error)
{
  g_autofree gboolean *is_left_out = find_fruit_of_others (self);

  ff_kml_begin_folder (self->kml, "Fruit");
  for (guint fruit = 0; fruit < ff_scene_count (self->scene, FF_KIND_FRUIT); fruit++)
    {
      if (!is_left_out[fruit])
        ff_kml_write_fruit (self->kml, ff_scene_get (self->scene, FF_KIND_FRUIT, fruit),
                            ff_plan_get_meal_time (self->plan, fruit));
      if (!count_meals (self, 1, error))
        return FALSE;
    }
  ff_xml_end (self->kml);
  return TRUE;
}

static GBytes *
write_plan (const FfPlan *plan, const FfWriteOptions *options, FfWork *work, GError **error)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  g_autoptr (FfXmlWriter) kml =
      ff_kml_begin_document (scene, options, ff_plan_get_time (plan), error);
  Export self = { kml, plan, scene, options, work };

  if (kml == NULL)
    return NULL;

  write_styles (&self);
  return write_pacmen (&self, error) && write_fruit (&self, error) ? ff_xml_writer_finish (kml)
                                                                   : NULL;
}

GBytes *
ff_kml_write (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error)
{
  const FfChaseRecording *recording = ff_pacman_game_get_recording (FF_PACMAN_GAME (game));

  if (recording != NULL)
    return ff_chase_kml_write (recording, options, work, error);
  return write_plan (ff_pacman_game_get_plan (FF_PACMAN_GAME (game)), options, work, error);
}
