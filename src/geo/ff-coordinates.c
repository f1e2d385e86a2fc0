#include "geo/ff-coordinates.h"

#include "base/ff-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_TEXT_LENGTH 200 /* bytes */
#define DECIMALS 9

#define NUMBER "(\\d+(?:[.,]\\d+)?)"
#define WHOLE "(\\d+)"

/* The patterns of one angle, each with groups for degrees, minutes and seconds. Both angles must
 * use the same pattern, or a row of bare numbers would be ambiguous. */
static const char *const FORMS[] = {
  NUMBER " ?°?()()",
  WHOLE "[°: ]+" NUMBER " ?'?()",
  WHOLE "[°: ]+" WHOLE "[': ]+" NUMBER " ?\"?",
  NUMBER " ?°(?: ?" NUMBER " ?')?(?: ?" NUMBER " ?\")?",
};

#define BETWEEN "(?: ?[,;/] ?| |(?<=[NSEW°'\"])|(?=[NSEW]))"

/* The groups of one angle. */
enum
{
  LETTER_BEFORE = 1,
  SIGN,
  DEGREES,
  MINUTES,
  SECONDS,
  LETTER_AFTER,
  N_GROUPS = LETTER_AFTER
};

typedef struct
{
  double degrees;
  char letter; /* or 0 */
} Angle;

static gunichar
simplify_character (gunichar c)
{
  if (c < 0x80 && (g_ascii_isalnum (c) || strchr (".'\"", (int) c) != NULL))
    return g_ascii_toupper ((char) c);
  if (g_utf8_strchr ("′’‘´`", -1, c) != NULL)
    return '\'';
  if (g_utf8_strchr ("″”“", -1, c) != NULL)
    return '"';
  if (g_utf8_strchr ("º˚", -1, c) != NULL)
    return g_utf8_get_char ("°");
  if (g_utf8_strchr ("−–", -1, c) != NULL)
    return '-';
  if (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT ||
      g_utf8_strchr ("()[]", -1, c) != NULL)
    return ' ';
  return g_unichar_toupper (c);
}

static void
translate_compass (GString *text)
{
  /* Translators: the capitals for north, south, east and west in typed positions. */
  const char *own = C_ ("compass", "NSEW");

  if (!g_str_is_ascii (own) || strlen (own) != 4)
    return;

  for (char *at = text->str; *at != '\0'; at++)
    if (strchr (own, *at) != NULL)
      *at = "NSEW"[strchr (own, *at) - own];
}

/* Returns the text with plain quotes and signs, in capitals, and with single spaces. */
static char *
simplify (const char *text)
{
  GString *simple = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = simplify_character (g_utf8_get_char (at));

      if (c != ' ' || !g_str_has_suffix (simple->str, " "))
        g_string_append_unichar (simple, c);
    }

  translate_compass (simple);
  g_string_replace (simple, "''", "\"", 0);
  return g_strstrip (g_string_free (simple, FALSE));
}

/* Compiles @pattern once, and keeps it in @cache. A file may hold many positions. */
static const GRegex *
compile (GRegex **cache, const char *pattern)
{
  if (g_once_init_enter (cache))
    g_once_init_leave (cache, g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_DOTALL,
                                           G_REGEX_MATCH_DEFAULT, NULL));
  return *cache;
}

/* Returns the text of each group, or NULL if @text does not match. @text may be NULL or invalid
 * UTF-8. */
static GStrv
match_groups (const GRegex *regex, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, valid, G_REGEX_MATCH_DEFAULT, &match)
             ? g_match_info_fetch_all (match)
             : NULL;
}

/* The expression for one angle or for two. Each of FORMS comes with letters after, then before. */
static const GRegex *
get_form (guint index, guint n_angles)
{
  static GRegex *forms[2 * G_N_ELEMENTS (FORMS)][2];
  GRegex **cache = &forms[index][n_angles - 1];
  const gboolean letters_lead = index % 2 == 1;
  g_autofree char *angle = NULL;
  g_autofree char *pattern = NULL;

  if (g_atomic_pointer_get (cache) != NULL)
    return *cache;

  angle = g_strconcat (letters_lead ? "([NSEW]) ?" : "()", "([-+]?)", FORMS[index / 2],
                       letters_lead ? "()" : " ?([NSEW]?)", NULL);
  pattern = n_angles == 1 ? g_strconcat ("^", angle, "()$", NULL)
                          : g_strconcat ("^", angle, BETWEEN, angle, "()$", NULL);
  return compile (cache, pattern);
}

static GStrv
match_any_form (const char *text, guint n_angles)
{
  g_autofree char *simple =
      simplify (strlen (text) <= MAX_TEXT_LENGTH && g_utf8_validate (text, -1, NULL) ? text : "");
  /* Only the last two forms can have the mark for seconds. Skipping the others speeds up files. */
  const guint first = strchr (simple, '"') != NULL ? G_N_ELEMENTS (FORMS) - 2 : 0;

  for (guint i = 2 * first; i < 2 * G_N_ELEMENTS (FORMS); i++)
    {
      GStrv groups = match_groups (get_form (i, n_angles), simple);

      if (groups != NULL)
        return groups;
    }

  return NULL;
}

static const char *
read_angle (char **groups, Angle *angle)
{
  double seconds = 0;

  *angle = (Angle){ .letter = (char) (*groups[LETTER_BEFORE] | *groups[LETTER_AFTER]) };
  for (int part = DEGREES; part <= SECONDS; part++)
    {
      double value = 0;

      if (*groups[part] != '\0' && !ff_number_parse (groups[part], &value))
        return _ ("A position needs the digits 0 to 9.");
      if (part != DEGREES && value >= 60)
        return _ ("Minutes and seconds must be under 60.");
      if (part == DEGREES)
        angle->degrees = value;
      else
        seconds += part == MINUTES ? 60 * value : value;
    }

  /* With one division, 8°32'24" is the same number as 8.54. */
  if (seconds > 0)
    angle->degrees = (3600 * angle->degrees + seconds) / 3600;

  if (*groups[SIGN] == '-' && angle->letter != 0)
    return _ ("Give a minus sign or a compass letter, but not both.");
  if (*groups[SIGN] == '-' || angle->letter == 'S' || angle->letter == 'W')
    angle->degrees = 0 - angle->degrees; /* no negative zero */
  return NULL;
}

static gboolean
has_letter (Angle angle, const char *pair)
{
  return angle.letter == pair[0] || angle.letter == pair[1];
}

static const char *
join_angles (Angle first, Angle second, FfGpsLocation *location)
{
  const gboolean is_reversed = has_letter (first, "EW") || has_letter (second, "NS");
  const Angle lat = is_reversed ? second : first, lon = is_reversed ? first : second;

  if (has_letter (lat, "EW") || has_letter (lon, "NS"))
    return _ ("One angle must be N or S, and the other E or W.");
  if (fabs (lat.degrees) > 90)
    return _ ("The latitude, which comes first, must be within ±90°.");
  if (fabs (lon.degrees) > 180)
    return _ ("The longitude must be within ±180°.");

  *location = (FfGpsLocation){ lat.degrees, lon.degrees };
  return NULL;
}

static const char *
parse_angles (const char *text, FfGpsLocation *location)
{
  g_auto (GStrv) groups = match_any_form (text, 2);
  const char *message;
  Angle first, second;

  if (groups == NULL)
    return _ ("That is not a latitude and a longitude.");

  message = read_angle (groups, &first);
  if (message == NULL)
    message = read_angle (groups + N_GROUPS, &second);
  return message != NULL ? message : join_angles (first, second, location);
}

gboolean
ff_coordinates_parse_angle (const char *text,
                            gboolean is_latitude,
                            double *degrees,
                            const char **message)
{
  g_auto (GStrv) groups = match_any_form (text, 1);
  Angle angle;

  /* A spreadsheet may write a negative number in brackets. */
  if (groups == NULL || strchr (text, '(') != NULL)
    return FALSE;

  *message = read_angle (groups, &angle);
  if (*message == NULL && has_letter (angle, is_latitude ? "EW" : "NS"))
    *message =
        is_latitude ? _ ("A latitude is north or south.") : _ ("A longitude is east or west.");
  if (*message == NULL)
    *degrees = angle.degrees;
  return TRUE;
}

/* geo: URIs (RFC 5870), with Android's query. Percent escapes are decoded part by part. */

#define GEO_URI "^[\\s\\p{Cf}(<]*geo:(?://)?([^;?#]*)([^?#]*)[?]?([^#]*)"
#define GEO_NUMBER "\\s*([-+−]?[\\d.]+°?[NSEW]?)\\s*"

/* Latitude, longitude and perhaps altitude, with a label before an @ or in brackets after them. */
#define GEO_POSITION                                                                               \
  "^(?:loc:|[^@]*@)?" GEO_NUMBER "," GEO_NUMBER "(?:," GEO_NUMBER ")?(?:\\(.*|[)>\\s\\p{Cf}]*)$"

/* Returns the two angles as they would be typed, or NULL if @escaped is no position. */
static char *
extract_geo_angles (const char *escaped)
{
  static GRegex *position;
  g_autofree char *text = g_uri_unescape_string (escaped, NULL);
  g_auto (GStrv) groups =
      match_groups (compile (&position, GEO_POSITION), text != NULL ? text : escaped);

  return groups != NULL ? g_strdup_printf ("%s; %s", groups[1], groups[2]) : NULL;
}

/* A position in q= takes precedence. The path then only says where to search, and 0,0 there
 * means "unknown". */
static const char *
parse_geo_uri (const char *path, const char *parameters, const char *query, FfGpsLocation *location)
{
  static GRegex *crs, *q;
  g_auto (GStrv) other_crs = match_groups (compile (&crs, ";crs=(?!wgs84\\b)"), parameters);
  g_auto (GStrv) search = match_groups (compile (&q, "(?:^|[&?])q=([^&]+)"), query);
  g_autofree char *angles = NULL;
  const char *message;
  FfGpsLocation centre = { 0 };

  if (other_crs != NULL)
    return _ ("These are not degrees of longitude and latitude (WGS 84).");

  if (search != NULL)
    angles = extract_geo_angles (g_strdelimit (search[1], "+", ' '));
  if (angles != NULL)
    return parse_angles (angles, location);

  angles = extract_geo_angles (path);
  message = parse_angles (angles != NULL ? angles : "", &centre);
  if (search != NULL && centre.lat == 0 && centre.lon == 0)
    return _ ("That address names a place to search for, and has no position.");
  if (message == NULL)
    *location = centre;
  return message;
}

static GStrv
match_geo_uri (const char *text)
{
  static GRegex *uri;

  return match_groups (compile (&uri, GEO_URI), text);
}

gboolean
ff_coordinates_has_form (const char *text)
{
  g_auto (GStrv) uri = match_geo_uri (text);
  g_auto (GStrv) angles = match_any_form (text, 2);
  FfGpsLocation location;

  return uri != NULL ? parse_geo_uri (uri[1], uri[2], uri[3], &location) == NULL : angles != NULL;
}

const char *
ff_coordinates_parse (const char *text, FfGpsLocation *location)
{
  g_auto (GStrv) uri = match_geo_uri (text);

  if (uri != NULL)
    return parse_geo_uri (uri[1], uri[2], uri[3], location);
  return parse_angles (text, location);
}

/* Appends the number without an exponent or trailing zeros. */
static void
append_degrees (GString *text, double degrees)
{
  ff_number_append_fixed (text, degrees, DECIMALS);
  while (g_str_has_suffix (text->str, "0"))
    g_string_truncate (text, text->len - 1);
  g_string_truncate (text, text->len - g_str_has_suffix (text->str, "."));
}

char *
ff_coordinates_to_string (FfGpsLocation location)
{
  GString *text = g_string_new (NULL);

  append_degrees (text, location.lat);
  append_degrees (g_string_append (text, ", "), location.lon);
  return g_string_free (text, FALSE);
}
