#include "games/pacman/formats/ff-chase-kml.h"

#include "games/pacman/formats/ff-kml-writer.h"

#include <math.h>

/* In the tracks of all pacmen and ghosts. Beyond it they skip ticks, so that the file still opens.
 */
#define MAX_POINTS 200000

typedef struct
{
  FfXmlWriter *kml;
  const FfChaseRecording *recording;
  const FfChase *chase;
  const FfScene *scene;
  FfWork *work;
  guint n_written, n_items; /* of pacmen, ghosts and fruit */
  int stride;               /* ticks from one point of a pacman or a ghost to the next */
} Export;

static double
to_seconds (int tick)
{
  return tick == FF_CHASE_NEVER ? INFINITY : (double) tick / FF_CHASE_TICKS_PER_SECOND;
}

static FfKmlPoint
get_point (const Export *self, FfSlot slot, int tick)
{
  const FfChaseSnapshot *snapshot = ff_chase_recording_get_snapshot (self->recording, tick);
  const FfMover *movers[] = { [FF_KIND_PLAYER] = &snapshot->player,
                              [FF_KIND_PACMAN] = snapshot->pacmen,
                              [FF_KIND_GHOST] = snapshot->ghosts };

  return (FfKmlPoint){ movers[slot.kind][slot.index].location, to_seconds (tick) };
}

/* Fills @points, which has room for every tick, and returns how many there are. */
static guint
list_points (const Export *self, FfSlot slot, int last_tick, FfKmlPoint *points)
{
  guint n_points = 0;

  for (int tick = 0; tick < last_tick; tick += slot.kind == FF_KIND_PLAYER ? 1 : self->stride)
    points[n_points++] = get_point (self, slot, tick);
  points[n_points++] = get_point (self, slot, last_tick);
  return n_points;
}

static void
write_styles (FfXmlWriter *kml)
{
  ff_kml_write_style (kml, "player", (FfColor) FF_RGB (0x33d17a), TRUE);
  ff_kml_write_style (kml, "pacman", (FfColor) FF_RGB (0xf6d32d), FALSE);
  ff_kml_write_style (kml, "ghost", (FfColor) FF_RGB (0xc061cb), FALSE);
  ff_kml_write_area_style (kml, "box", (FfColor) FF_RGB (0x1c71d8), 0.6);
  ff_kml_write_area_style (kml, "field", (FfColor) FF_RGB (0xffffff), 0);
}

static void
begin_player (const Export *self)
{
  const FfChaseScore *score = &self->chase->score;

  ff_kml_begin_placemark (self->kml, "Player", "", "player", INFINITY);
  ff_xml_begin (self->kml, "ExtendedData");
  ff_kml_write_data (self->kml, "score", ff_chase_score_get_total (score));
  ff_kml_write_data (self->kml, "fruit", score->n_fruit);
  ff_kml_write_data (self->kml, "pacmen", score->n_pacmen);
  ff_kml_write_data (self->kml, "hits", score->n_hits);
  ff_kml_write_data (self->kml, "bumps", score->n_bumps);
  ff_kml_write_data (self->kml, "seconds", to_seconds (self->chase->tick));
  ff_xml_end (self->kml);
}

static void
write_player (const Export *self)
{
  FfKmlPoint points[FF_CHASE_MAX_TICKS + 1];
  guint n_points = list_points (self, (FfSlot){ FF_KIND_PLAYER }, self->chase->tick, points);

  ff_kml_begin_folder (self->kml, "Player");
  begin_player (self);
  ff_kml_write_track (self->kml, points, n_points);
  ff_xml_end (self->kml);
  ff_xml_end (self->kml);
  if (n_points == 1)
    return;

  ff_kml_begin_folder (self->kml, "Routes");
  begin_player (self);
  ff_kml_write_line (self->kml, points, n_points);
  ff_xml_end (self->kml);
  ff_xml_end (self->kml);
}

static void
write_mover (const Export *self, FfSlot slot)
{
  const FfItem *item = ff_scene_get (self->scene, slot.kind, slot.index);
  gboolean is_pacman = slot.kind == FF_KIND_PACMAN;
  int eaten = is_pacman ? self->chase->pacman_meals[slot.index].tick : FF_CHASE_NEVER;
  FfKmlPoint points[FF_CHASE_MAX_TICKS + 1];
  guint n_points = list_points (self, slot, MIN (eaten, self->chase->tick), points);

  ff_kml_begin_placemark (self->kml, is_pacman ? "Pacman " : "Ghost ", item->id,
                          is_pacman ? "pacman" : "ghost", to_seconds (eaten));
  ff_xml_begin (self->kml, "ExtendedData");
  ff_kml_write_data (self->kml, "speed", item->speed);
  ff_kml_write_data (self->kml, "radius", item->radius);
  ff_xml_end (self->kml);
  ff_kml_write_track (self->kml, points, n_points);
  ff_xml_end (self->kml);
}

static gboolean
write_folder (Export *self, const char *name, FfKind kind, GError **error)
{
  ff_kml_begin_folder (self->kml, name);
  for (guint i = 0; i < ff_scene_count (self->scene, kind); i++)
    {
      if (kind == FF_KIND_FRUIT)
        ff_kml_write_fruit (self->kml, ff_scene_get (self->scene, kind, i),
                            to_seconds (self->chase->fruit_meals[i].tick));
      else
        write_mover (self, (FfSlot){ kind, i });
      if (!ff_work_step (self->work, ++self->n_written, self->n_items, error))
        return FALSE;
    }
  ff_xml_end (self->kml);
  return TRUE;
}

static void
write_area (FfXmlWriter *kml, const char *prefix, const char *id, const char *style, FfGeoRect rect)
{
  ff_kml_begin_placemark (kml, prefix, id, style, INFINITY);
  ff_kml_write_rectangle (kml, rect.lat, rect.lon);
  ff_xml_end (kml);
}

static void
write_areas (const Export *self)
{
  ff_kml_begin_folder (self->kml, "Boxes");
  for (guint i = 0; i < ff_scene_count (self->scene, FF_KIND_BOX); i++)
    write_area (self->kml, "Box ", ff_scene_get (self->scene, FF_KIND_BOX, i)->id, "box",
                ff_arena_get_box (self->chase->arena, i));
  ff_xml_end (self->kml);

  ff_kml_begin_folder (self->kml, "Field");
  write_area (self->kml, "Field", "", "field", ff_arena_get_field (self->chase->arena));
  ff_xml_end (self->kml);
}

GBytes *
ff_chase_kml_write (const FfChaseRecording *recording,
                    const FfWriteOptions *options,
                    FfWork *work,
                    GError **error)
{
  const FfChase *chase = ff_chase_recording_get_state (recording);
  const FfScene *scene = ff_arena_get_scene (chase->arena);
  guint n_movers = ff_scene_count (scene, FF_KIND_PACMAN) + ff_scene_count (scene, FF_KIND_GHOST);
  g_autoptr (FfXmlWriter) kml =
      ff_kml_begin_document (scene, options, to_seconds (chase->tick), error);
  Export self = { kml,
                  recording,
                  chase,
                  scene,
                  work,
                  .n_items = n_movers + ff_scene_count (scene, FF_KIND_FRUIT),
                  .stride = 1 + (int) n_movers * chase->tick / MAX_POINTS };

  if (kml == NULL)
    return NULL;

  write_styles (kml);
  write_player (&self);
  if (!write_folder (&self, "Pacmen", FF_KIND_PACMAN, error) ||
      !write_folder (&self, "Ghosts", FF_KIND_GHOST, error) ||
      !write_folder (&self, "Fruit", FF_KIND_FRUIT, error))
    return NULL;

  write_areas (&self);
  return ff_xml_writer_finish (kml);
}
