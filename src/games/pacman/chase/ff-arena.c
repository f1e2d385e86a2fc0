#include "games/pacman/chase/ff-arena.h"

#include "games/pacman/chase/ff-chase-geometry.h"
#include "games/pacman/chase/ff-chase-start.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 50.0 /* metres of field round the items */

struct _FfArena
{
  gatomicrefcount ref_count;
  FfScene *scene;
  FfGeoRect field;
  FfGeoRect *boxes;
  guint n_boxes;
  FfFruitIndex *fruit_index;
  double reach;
  FfGpsLocation offered_start;
  char *id;
};

static const FfGeoRect COURSE_MAP = { { 32.101898, 32.105728 }, { 35.202369, 35.212416 } };

static gboolean
is_on_course_map (const FfScene *scene)
{
  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    if (!ff_geo_rect_contains (&COURSE_MAP, ff_scene_get (scene, FF_KIND_FRUIT, i)->location))
      return FALSE;

  return TRUE;
}

static FfGeoRect
measure_field (const FfScene *scene)
{
  FfBounds bounds = ff_scene_get_bounds (scene);
  FfRange lon = ff_bounds_get_longitudes (&bounds);
  double lat_margin = MARGIN / FF_METRES_PER_DEGREE;
  double middle = (bounds.lat.min + bounds.lat.max) / 2;
  double lon_margin = lat_margin / cos (middle * FF_RADIANS_PER_DEGREE);

  lon = (FfRange){ lon.min - lon_margin, lon.max + lon_margin };
  if (lon.max - lon.min >= 360)
    lon = (FfRange){ -180, 180 };
  else if (lon.min < -180)
    lon = (FfRange){ lon.min + 360, lon.max + 360 };

  return (FfGeoRect){
    { MAX (bounds.lat.min - lat_margin, -90), MIN (bounds.lat.max + lat_margin, 90) }, lon
  };
}

FfGpsLocation
ff_arena_unwrap (const FfArena *self, FfGpsLocation location)
{
  return ff_geo_rect_unwrap (&self->field, location);
}

static FfGeoRect
measure_box (const FfArena *self, const FfItem *box)
{
  gboolean field_crosses = self->field.lon.max > 180;
  FfGpsLocation a = field_crosses ? ff_arena_unwrap (self, box->location) : box->location;
  FfGpsLocation b = field_crosses ? ff_arena_unwrap (self, box->corner) : box->corner;

  return (FfGeoRect){ { MIN (a.lat, b.lat), MAX (a.lat, b.lat) },
                      { MIN (a.lon, b.lon), MAX (a.lon, b.lon) } };
}

/* Scores are stored under the id, so it must be the same on every machine and in every release. */
static void
hash_numbers (GChecksum *checksum, const double *numbers, guint n_numbers)
{
  for (guint i = 0; i < n_numbers; i++)
    {
      union
      {
        double number;
        guint64 bits;
      } value = { numbers[i] == 0 ? 0 : numbers[i] };
      guint64 bits = GUINT64_TO_LE (value.bits);

      g_checksum_update (checksum, (const guchar *) &bits, sizeof bits);
    }
}

static void
hash_rect (GChecksum *checksum, FfGeoRect rect)
{
  hash_numbers (checksum, (double[]){ rect.lat.min, rect.lat.max, rect.lon.min, rect.lon.max }, 4);
}

static char *
make_id (const FfArena *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  FfGeoRect field = self->field;

  /* The field's margin comes from a cosine, whose last digit depends on the C library. */
  field.lon = (FfRange){ ff_degrees_round (field.lon.min), ff_degrees_round (field.lon.max) };
  hash_rect (checksum, field);
  hash_numbers (checksum, &self->reach, 1);
  for (FfKind kind = FF_KIND_PACMAN; kind <= FF_KIND_FRUIT; kind++)
    {
      hash_numbers (checksum, (double[]){ ff_scene_count (self->scene, kind) }, 1);
      for (guint i = 0; i < ff_scene_count (self->scene, kind); i++)
        for (FfField part = 0; part < FF_N_FIELDS; part++)
          if (ff_kind_has_field (kind, part))
            hash_numbers (checksum,
                          (double[]){ ff_item_get (ff_scene_get (self->scene, kind, i), part) }, 1);
    }
  for (guint i = 0; i < self->n_boxes; i++)
    hash_rect (checksum, self->boxes[i]);

  return g_strdup (g_checksum_get_string (checksum));
}

static gboolean
choose_start (FfArena *self)
{
  if (ff_scene_count (self->scene, FF_KIND_PLAYER) > 0)
    {
      self->offered_start = ff_scene_get (self->scene, FF_KIND_PLAYER, 0)->location;
      self->offered_start.alt = 0;
      if (ff_arena_is_open (self, self->offered_start))
        return TRUE;
    }

  return ff_chase_start_choose (self->scene, self->field, self->boxes, self->n_boxes, self->reach,
                                &self->offered_start);
}

FfArena *
ff_arena_new (FfScene *scene, GError **error)
{
  g_autoptr (FfArena) self = NULL;
  gboolean has_player = ff_scene_count (scene, FF_KIND_PLAYER) > 0;

  if (ff_scene_count (scene, FF_KIND_FRUIT) == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("There is no fruit to chase."));
      return NULL;
    }

  self = g_new0 (FfArena, 1);
  g_atomic_ref_count_init (&self->ref_count);
  self->scene = ff_scene_ref (scene);
  self->field = is_on_course_map (scene) ? COURSE_MAP : measure_field (scene);
  self->reach =
      (has_player ? ff_scene_get (scene, FF_KIND_PLAYER, 0)->radius : 1) + FF_CHASE_PLAYER_STEP;
  self->n_boxes = ff_scene_count (scene, FF_KIND_BOX);
  self->boxes = g_new (FfGeoRect, self->n_boxes);
  for (guint i = 0; i < self->n_boxes; i++)
    self->boxes[i] = measure_box (self, ff_scene_get (scene, FF_KIND_BOX, i));

  if (!choose_start (self))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("Boxes cover the whole field, so there is no place to start."));
      return NULL;
    }

  self->fruit_index = ff_fruit_index_new (scene);
  self->id = make_id (self);
  return g_steal_pointer (&self);
}

FfArena *
ff_arena_ref (FfArena *self)
{
  g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
ff_arena_unref (FfArena *self)
{
  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  ff_scene_unref (self->scene);
  g_clear_pointer (&self->fruit_index, ff_fruit_index_free);
  g_free (self->boxes);
  g_free (self->id);
  g_free (self);
}

FfScene *
ff_arena_get_scene (const FfArena *self)
{
  return self->scene;
}

const FfFruitIndex *
ff_arena_get_fruit_index (const FfArena *self)
{
  return self->fruit_index;
}

FfGeoRect
ff_arena_get_field (const FfArena *self)
{
  return self->field;
}

FfGeoRect
ff_arena_get_box (const FfArena *self, guint index)
{
  g_return_val_if_fail (index < self->n_boxes, self->field);

  return self->boxes[index];
}

gboolean
ff_arena_is_on_field (const FfArena *self, FfGpsLocation location)
{
  return ff_geo_rect_contains (&self->field, ff_arena_unwrap (self, location));
}

gboolean
ff_arena_is_open (const FfArena *self, FfGpsLocation location)
{
  return ff_geo_rect_is_open (&self->field, self->boxes, self->n_boxes, location);
}

double
ff_arena_get_reach (const FfArena *self)
{
  return self->reach;
}

FfGpsLocation
ff_arena_get_offered_start (const FfArena *self)
{
  return self->offered_start;
}

char *
ff_arena_describe_high_fruit (const FfArena *self)
{
  guint count = 0;

  for (guint i = 0; i < ff_scene_count (self->scene, FF_KIND_FRUIT); i++)
    count += fabs (ff_scene_get (self->scene, FF_KIND_FRUIT, i)->location.alt) >= self->reach;
  if (count == 0)
    return NULL;

  return g_strdup_printf (
      ngettext ("%u fruit is too high or too low for the player, who stays at altitude 0.",
                "%u fruit are too high or too low for the player, who stays at altitude 0.", count),
      count);
}

const char *
ff_arena_get_id (const FfArena *self)
{
  return self->id;
}
