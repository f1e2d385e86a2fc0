#include "games/pacman/ff-item.h"

#include "base/ff-number.h"
#include "base/ff-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_ALTITUDE 1e8

#define BIT(field) (1u << FF_FIELD_##field)
#define LOCATION_FIELDS (BIT (LAT) | BIT (LON) | BIT (ALT))
#define CORNER_FIELDS (BIT (CORNER_LAT) | BIT (CORNER_LON) | BIT (CORNER_ALT))
#define MOVER_FIELDS (LOCATION_FIELDS | BIT (SPEED) | BIT (RADIUS))

static const struct
{
  const char *letter;
  guint fields;
  guint limit;
  const char *limit_sentence;
} KINDS[FF_N_KINDS] = {
  [FF_KIND_PLAYER] = { "M", MOVER_FIELDS, 1000, N_ ("A game holds at most 1,000 players.") },
  [FF_KIND_PACMAN] = { "P", MOVER_FIELDS, 1000, N_ ("A game holds at most 1,000 pacmen.") },
  [FF_KIND_GHOST] = { "G", MOVER_FIELDS, 1000, N_ ("A game holds at most 1,000 ghosts.") },
  [FF_KIND_FRUIT] = { "F", LOCATION_FIELDS | BIT (WEIGHT), 200000,
                      N_ ("A game holds at most 200,000 fruit.") },
  [FF_KIND_BOX] = { "B", LOCATION_FIELDS | CORNER_FIELDS | BIT (WEIGHT), 1000,
                    N_ ("A game holds at most 1,000 boxes.") },
};

typedef struct
{
  double min, max;
  const char *rule;
} Range;

static const Range LATITUDES = { -90, 90, N_ ("A latitude lies between -90 and 90 degrees.") };
static const Range LONGITUDES = { -180, 180,
                                  N_ ("A longitude lies between -180 and 180 degrees.") };
static const Range ALTITUDES = { -MAX_ALTITUDE, MAX_ALTITUDE,
                                 N_ ("An altitude lies within 100,000 km of the ground.") };
static const Range SPEEDS = { 0, INFINITY, N_ ("A speed cannot be negative.") };
static const Range RADII = { 0, INFINITY, N_ ("A radius cannot be negative.") };
static const Range WEIGHTS = { -FF_MAX_WEIGHT, FF_MAX_WEIGHT,
                               N_ ("A weight lies between -1e15 and 1e15.") };

static const struct
{
  const char *name;
  gsize offset;
  const Range *range;
} FIELDS[FF_N_FIELDS] = {
  [FF_FIELD_LAT] = { N_ ("Latitude"), offsetof (FfItem, location.lat), &LATITUDES },
  [FF_FIELD_LON] = { N_ ("Longitude"), offsetof (FfItem, location.lon), &LONGITUDES },
  [FF_FIELD_ALT] = { N_ ("Altitude"), offsetof (FfItem, location.alt), &ALTITUDES },
  /* Translators: this and the next two belong to the opposite corner of a box */
  [FF_FIELD_CORNER_LAT] = { N_ ("Latitude 2"), offsetof (FfItem, corner.lat), &LATITUDES },
  [FF_FIELD_CORNER_LON] = { N_ ("Longitude 2"), offsetof (FfItem, corner.lon), &LONGITUDES },
  [FF_FIELD_CORNER_ALT] = { N_ ("Altitude 2"), offsetof (FfItem, corner.alt), &ALTITUDES },
  [FF_FIELD_SPEED] = { N_ ("Speed"), offsetof (FfItem, speed), &SPEEDS },
  [FF_FIELD_RADIUS] = { N_ ("Radius"), offsetof (FfItem, radius), &RADII },
  /* Translators: the points that a fruit is worth */
  [FF_FIELD_WEIGHT] = { N_ ("Weight"), offsetof (FfItem, weight), &WEIGHTS },
};

const FfUnit FF_UNIT_STANDARD = { 1, 1 };

gboolean
ff_unit_equal (FfUnit a, FfUnit b)
{
  return a.numerator * b.denominator == b.numerator * a.denominator;
}

FfItem
ff_item_copy (const FfItem *self)
{
  FfItem copy = *self;

  if (copy.id != NULL)
    g_ref_string_acquire (copy.id);
  return copy;
}

void
ff_item_clear (FfItem *self)
{
  g_clear_pointer (&self->id, g_ref_string_release);
}

GArray *
ff_items_new (guint reserved_size)
{
  GArray *items = g_array_sized_new (FALSE, FALSE, sizeof (FfItem), reserved_size);

  g_array_set_clear_func (items, (GDestroyNotify) ff_item_clear);
  return items;
}

gboolean
ff_item_has_name (const FfItem *self)
{
  double number;

  return *self->id != '\0' && !ff_number_parse (self->id, &number);
}

double
ff_item_get (const FfItem *self, FfField field)
{
  return G_STRUCT_MEMBER (double, self, FIELDS[field].offset);
}

gboolean
ff_item_set (FfItem *self, FfField field, double value)
{
  const gboolean is_in_range =
      value >= FIELDS[field].range->min && value <= FIELDS[field].range->max;

  if (is_in_range)
    G_STRUCT_MEMBER (double, self, FIELDS[field].offset) = value;
  return is_in_range;
}

char *
ff_item_parse (FfItem *self, FfField field, const char *text)
{
  return ff_item_parse_in_unit (self, field, text, FF_UNIT_STANDARD);
}

char *
ff_item_parse_in_unit (FfItem *self, FfField field, const char *text, FfUnit unit)
{
  const Range *range = FIELDS[field].range;
  g_autofree char *excerpt = NULL;
  double value = 0;
  gboolean is_number = ff_number_parse (text, &value);

  value = value * unit.numerator / unit.denominator;
  is_number = is_number && isfinite (value);
  if (is_number && ff_item_set (self, field, value))
    return NULL;
  if (*text == '\0')
    return g_strdup (_ ("A number is missing."));

  excerpt = ff_text_excerpt (text);
  if (!is_number)
    return g_strdup_printf (_ ("“%s” is not a number."), excerpt);
  /* Translators: the second %s is a sentence such as "A speed cannot be negative." */
  return g_strdup_printf (_ ("%s is out of range. %s"), excerpt, _ (range->rule));
}

void
ff_item_move (FfItem *self, FfKind kind, FfGpsLocation to)
{
  if (ff_kind_has_field (kind, FF_FIELD_CORNER_LAT))
    {
      const double north = to.lat - self->location.lat, east = to.lon - self->location.lon;

      /* A coordinate that does not change is not rounded. */
      if (north != 0)
        self->corner.lat = ff_degrees_round (CLAMP (self->corner.lat + north, -90, 90));
      if (east != 0)
        self->corner.lon = ff_degrees_round (ff_longitude_wrap (self->corner.lon + east));
    }

  self->location.lat = to.lat;
  self->location.lon = to.lon;
}

const char *
ff_kind_get_letter (FfKind kind)
{
  return KINDS[kind].letter;
}

gboolean
ff_kind_from_letter (const char *text, FfKind *kind)
{
  for (*kind = 0; *kind < FF_N_KINDS; (*kind)++)
    if (g_ascii_strcasecmp (text, KINDS[*kind].letter) == 0)
      return TRUE;

  return FALSE;
}

gboolean
ff_kind_has_field (FfKind kind, FfField field)
{
  return (KINDS[kind].fields >> field) & 1;
}

guint
ff_kind_get_limit (FfKind kind)
{
  return KINDS[kind].limit;
}

const char *
ff_kind_describe_limit (FfKind kind)
{
  return _ (KINDS[kind].limit_sentence);
}

const char *
ff_field_get_name (FfField field)
{
  return _ (FIELDS[field].name);
}

gboolean
ff_field_is_degrees (FfField field)
{
  return FIELDS[field].range == &LATITUDES || FIELDS[field].range == &LONGITUDES;
}
