/* An item is one thing on the map: a player, pacman, ghost, fruit or box. It is a plain value
 * that owns a reference to its id. The tables of kinds and fields, which drive reading, writing
 * and editing, are constant, so any thread may use them. */
#pragma once

#include "geo/ff-gps-location.h"

/* In the order in which they are written. Only pacmen and fruit take part in a run. */
typedef enum
{
  FF_KIND_PLAYER,
  FF_KIND_PACMAN,
  FF_KIND_GHOST,
  FF_KIND_FRUIT,
  FF_KIND_BOX,
  FF_N_KINDS
} FfKind;

/* Every kind's row has its fields in this order. */
typedef enum
{
  FF_FIELD_LAT,
  FF_FIELD_LON,
  FF_FIELD_ALT,
  FF_FIELD_CORNER_LAT,
  FF_FIELD_CORNER_LON,
  FF_FIELD_CORNER_ALT,
  FF_FIELD_SPEED,
  FF_FIELD_RADIUS,
  FF_FIELD_WEIGHT,
  FF_N_FIELDS
} FfField;

typedef struct
{
  char *id; /* a GRefString. Only a label: it need not be unique */
  FfGpsLocation location;
  FfGpsLocation corner; /* of a box, opposite @location */
  double speed;         /* metres a second */
  double radius;        /* within which it eats, in metres */
  double weight;        /* the points that it is worth */
} FfItem;

/* Whether two pacmen have the same start, speed and radius, so that either could take any route. */
static inline gboolean
ff_item_is_twin (const FfItem *self, const FfItem *other)
{
  return ff_gps_location_equal (self->location, other->location) && self->speed == other->speed &&
         self->radius == other->radius;
}

/* A unit of measure, as a fraction of the game's own: degrees, metres, or metres a second. With a
 * fraction, 36 km/h comes out as exactly 10 m/s. */
typedef struct
{
  double numerator, denominator;
} FfUnit;

extern const FfUnit FF_UNIT_STANDARD;

gboolean ff_unit_equal (FfUnit a, FfUnit b);

/* In metres a second. In the chase a player has this speed, whatever its row says. */
#define FF_PLAYER_SPEED 20

/* A weight may be as far below 0. */
#define FF_MAX_WEIGHT 1e15

/* No id, and the default for every field that has one. */
#define FF_ITEM_INIT                                                                               \
  {                                                                                                \
    .speed = 1, .radius = 1, .weight = 1                                                           \
  }

FfItem ff_item_copy (const FfItem *self);
void ff_item_clear (FfItem *self);

/* Returns an empty array of FfItem that clears the items it drops. */
GArray *ff_items_new (guint reserved_size);

/* Whether its id is more than a number, and so can stand without its kind. */
gboolean ff_item_has_name (const FfItem *self);

double ff_item_get (const FfItem *self, FfField field);

/* Returns FALSE, and changes nothing, if @value is out of the range of @field. */
gboolean ff_item_set (FfItem *self, FfField field, double value);

/* Sets a field from text. Returns NULL, or a newly allocated message that says why the text is
 * refused. */
char *ff_item_parse (FfItem *self, FfField field, const char *text);
char *ff_item_parse_in_unit (FfItem *self, FfField field, const char *text, FfUnit unit);

/* Moves the item, with the opposite corner if it is a box. The altitude stays the same. */
void ff_item_move (FfItem *self, FfKind kind, FfGpsLocation to);

const char *ff_kind_get_letter (FfKind kind);
gboolean ff_kind_from_letter (const char *text, FfKind *kind);
gboolean ff_kind_has_field (FfKind kind, FfField field);

/* How many items of a kind a game may hold, and a translated sentence that says so. */
guint ff_kind_get_limit (FfKind kind);
const char *ff_kind_describe_limit (FfKind kind);

/* Translated. */
const char *ff_field_get_name (FfField field);
gboolean ff_field_is_degrees (FfField field);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfItem, ff_item_clear)
