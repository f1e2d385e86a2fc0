#include "games/pacman/formats/points/ff-point-fields.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-csv-reader.h"
#include "geo/ff-coordinates.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_METRES 1000 /* a smaller number is more likely a slip in degrees */
#define TUPLE_SEPARATORS ", \t\n\r"
#define MAX_TUPLE_LENGTH 3

char *
ff_point_parse_degrees (FfItem *item, FfField field, const char *text)
{
  const gboolean is_latitude = field == FF_FIELD_LAT || field == FF_FIELD_CORNER_LAT;
  g_autofree char *excerpt = NULL, *number = NULL;
  const char *cause;
  double degrees;

  if (ff_number_parse (text, &degrees))
    {
      if (ff_item_set (item, field, degrees))
        return NULL;
      if (fabs (degrees) < MIN_METRES)
        return ff_item_parse (item, field, text);

      excerpt = ff_text_excerpt (text);
      /* Translators: the second %s is a sentence such as "A speed cannot be negative." */
      return g_strdup_printf (
          _ ("%s is out of range. %s"), excerpt,
          _ ("These look like metres. Export the points as degrees of latitude and longitude (WGS 84)."));
    }

  if (!ff_coordinates_parse_angle (text, is_latitude, &degrees, &cause))
    return ff_item_parse (item, field, text);
  if (cause != NULL || ff_item_set (item, field, degrees))
    return g_strdup (cause);

  number = ff_number_to_string (degrees);
  return ff_item_parse (item, field, number);
}

/* Takes @message, which may be NULL. */
static char *
name_field (FfField field, char *message)
{
  g_autofree char *cause = message;

  return cause != NULL ? g_strdup_printf ("%s: %s", ff_field_get_name (field), cause) : NULL;
}

char *
ff_point_parse_position (FfItem *item, const char *lat, const char *lon)
{
  char *message = name_field (FF_FIELD_LAT, ff_point_parse_degrees (item, FF_FIELD_LAT, lat));

  return message != NULL
             ? message
             : name_field (FF_FIELD_LON, ff_point_parse_degrees (item, FF_FIELD_LON, lon));
}

char *
ff_point_parse_tuple (FfItem *item, const char *text, gboolean has_altitude)
{
  g_autofree char *copy = g_strdup (text);
  const char *numbers[MAX_TUPLE_LENGTH] = { "", "", "0" };
  char *rest, *message;
  guint length = 0;

  for (const char *number = strtok_r (copy, TUPLE_SEPARATORS, &rest); number != NULL;
       number = strtok_r (NULL, TUPLE_SEPARATORS, &rest))
    {
      if (length == MAX_TUPLE_LENGTH)
        return g_strdup (_ (
            "A point has a longitude, a latitude and perhaps a height, with decimal points. This one has more numbers."));
      numbers[length++] = number;
    }

  message = ff_point_parse_position (item, numbers[1], numbers[0]);
  return message != NULL || !has_altitude
             ? message
             : name_field (FF_FIELD_ALT, ff_item_parse (item, FF_FIELD_ALT, numbers[2]));
}

char *
ff_point_set_name (FfItem *item, const char *name)
{
  g_autofree char *copy = g_strdup (name != NULL ? name : "");
  /* A saved game could not keep a carriage return. */
  const char *trimmed = ff_text_trim (g_strdelimit (copy, "\r", ' '));

  if (strlen (trimmed) > FF_CSV_MAX_FIELD_BYTES)
    return g_strdup (_ ("The field is over the limit of 4 KiB."));

  if (*trimmed != '\0')
    {
      ff_item_clear (item);
      item->id = g_ref_string_new (trimmed);
    }
  return NULL;
}
