#include "games/pacman/formats/ff-column-heading.h"

#include "base/ff-number.h"

#define MIN_ABBREVIATION 3

#define BIT(heading) (1u << FF_HEADING_##heading)
#define LENGTHS (BIT (ALT) | BIT (RADIUS))
#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* A name may be abbreviated down to three letters, because people copy headings as a narrow
 * spreadsheet column shows them: "Speed/We". */
static const struct
{
  const char *name;
  FfHeading heading;
} NAMES[] = {
  { "type", FF_HEADING_TYPE },
  { "id", FF_HEADING_ID },
  { "latitude", FF_HEADING_LAT },
  { "lattitude", FF_HEADING_LAT },
  { "longitude", FF_HEADING_LON },
  { "longtitude", FF_HEADING_LON },
  { "lng", FF_HEADING_LON },
  { "altitude", FF_HEADING_ALT },
  { "elevation", FF_HEADING_ALT },
  { "speedweight", FF_HEADING_SPEED },
  { "speedorweight", FF_HEADING_SPEED },
  { "weight", FF_HEADING_WEIGHT },
  { "weightspeed", FF_HEADING_SPEED },
  { "radius", FF_HEADING_RADIUS },
};

/* Spellings are in lower case, without spaces and without the characters of UNIT_PUNCTUATION. */
#define UNIT_PUNCTUATION "/.-_*"
static const struct
{
  guint headings;
  FfUnit unit;
  const char *const *spellings;
} UNITS[] = {
  { BIT (LAT) | BIT (LON), { 1, 1 }, WORDS ("°", "º", "deg", "degree", "degrees", "dd", "מעלות") },
  { BIT (LAT),
    { 1, 1 },
    WORDS ("n", "north", "°n", "ºn", "°north", "degn", "degnorth", "degreesn", "degreesnorth") },
  { BIT (LON),
    { 1, 1 },
    WORDS ("e", "east", "°e", "ºe", "°east", "dege", "degeast", "degreese", "degreeseast") },
  { LENGTHS, { 1, 1 }, WORDS ("m", "meter", "meters", "metre", "metres", "מטר", "מטרים") },
  { LENGTHS, { 3048, 10000 }, WORDS ("ft", "feet", "foot", "fuß", "fuss", "רגל") },
  { BIT (SPEED),
    { 1, 1 },
    WORDS ("ms", "ms1", "mps", "msec", "meterspersecond", "metrespersecond") },
  { BIT (SPEED),
    { 1000, 3600 },
    WORDS (
        "kmh", "kmhr", "kph", "kmph", "kilometersperhour", "kilometresperhour", "קמ\"ש", "קמ״ש") },
  { BIT (SPEED), { 1852, 3600 }, WORDS ("kn", "kt", "kts", "knot", "knots", "knoten", "קשר") },
  { BIT (SPEED), { 1609344, 3600000 }, WORDS ("mph", "mih", "milesperhour") },
  { BIT (SPEED), { 3048, 10000 }, WORDS ("fts", "ftsec", "fps", "feetpersecond") },
  { BIT (SPEED) | BIT (WEIGHT), { 1, 1 }, WORDS ("pt", "pts", "points") },
};

/* The words that may stand in brackets as a note, because they do not change what a number
 * means. */
static const char *const NOTE_WORDS[] = {
  "above", "agl", "amsl",     "asl", "decimal", "gps",   "ground", "in",
  "level", "msl", "optional", "sea", "wgs",     "wgs84", "84",     NULL,
};

/* A name that is followed by other words without brackets is a custom column, such as "Speed
 * limit". If one of these words follows, it counts as an unknown unit instead, because ignoring
 * such a column would change the game. */
static const char *const UNIT_WORDS[] = {
  "cm",    "feet", "ft", "km",  "kmh",    "kn", "knots", "kph",     "kts", "mi",
  "miles", "min",  "mm", "mph", "pixels", "px", "rad",   "radians", "yd",  NULL,
};

static int
get_depth_change (char c)
{
  return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

/* "Speed (m/s)/We" becomes "speedwe". Letters of other scripts stay, and so match nothing. */
static char *
normalize_name (const char *text)
{
  GString *simple = g_string_new (NULL);
  int depth = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      depth += get_depth_change (*p);
      if (depth <= 0 && g_unichar_isalnum (g_utf8_get_char (p)))
        g_string_append_unichar (simple, g_unichar_tolower (g_utf8_get_char (p)));
    }

  return g_string_free (simple, FALSE);
}

static const FfUnit *
find_unit (FfHeading heading, const char *spelling)
{
  if (*spelling == '\0')
    return &FF_UNIT_STANDARD;

  for (guint i = 0; i < G_N_ELEMENTS (UNITS); i++)
    if ((UNITS[i].headings >> heading) & 1 && g_strv_contains (UNITS[i].spellings, spelling))
      return &UNITS[i].unit;

  return NULL;
}

/* A name may be followed by a known unit without brackets: "Altitude_ft". */
static FfHeading
classify (const char *text, FfUnit *unit)
{
  g_autofree char *simple = NULL;
  double count;

  if (*text == '\0' || ff_number_parse (text, &count))
    return FF_HEADING_NONE;

  simple = normalize_name (text);
  for (guint i = 0; i < G_N_ELEMENTS (NAMES); i++)
    {
      const gsize length = strlen (NAMES[i].name);

      for (gsize n = MIN (MIN_ABBREVIATION, length);
           n <= length && strncmp (simple, NAMES[i].name, n) == 0; n++)
        {
          const FfUnit *found = find_unit (NAMES[i].heading, simple + n);

          if (found != NULL)
            {
              *unit = *found;
              return NAMES[i].heading;
            }
        }
    }

  return FF_HEADING_CUSTOM;
}

FfHeading
ff_heading_classify (const char *text)
{
  FfUnit unit;

  return classify (text, &unit);
}

static gboolean
holds_numbers (FfHeading heading)
{
  return heading >= FF_HEADING_LAT && heading < FF_HEADING_CUSTOM;
}

static gboolean
is_name_with_unit_word (const char *text)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, NULL);
  FfHeading heading = words[0] != NULL ? ff_heading_classify (words[0]) : FF_HEADING_NONE;

  if (!holds_numbers (heading))
    return FALSE;

  for (char **word = words + 1; *word != NULL; word++)
    if (g_strv_contains (UNIT_WORDS, *word) ||
        (heading == FF_HEADING_LAT && g_str_equal (*word, "s")) ||
        (heading == FF_HEADING_LON && g_str_equal (*word, "w")))
      return TRUE;

  return FALSE;
}

/* Returns what stands in brackets, in lower case and without UNIT_PUNCTUATION, as a list of
 * phrases: each pair of brackets and each comma ends one. */
static GStrv
list_phrases (const char *text)
{
  g_autoptr (GString) inside = g_string_new (NULL);
  int depth = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      depth += get_depth_change (*p);
      if (get_depth_change (*p) != 0)
        g_string_append_c (inside, ',');
      else if (depth > 0 && strchr (UNIT_PUNCTUATION, *p) == NULL)
        g_string_append_unichar (inside, g_unichar_isspace (c) ? ' ' : g_unichar_tolower (c));
    }

  return g_strsplit_set (inside->str, ",;", -1);
}

/* A phrase holds a unit, note words, or both: "m above ground". */
static void
read_phrase (FfHeadingInfo *info, const char *phrase, gboolean *has_unit)
{
  g_auto (GStrv) words = g_strsplit (phrase, " ", -1);
  g_autoptr (GString) spelling = g_string_new (NULL);
  gboolean is_inches = FALSE;
  const FfUnit *unit;

  for (char **word = words; *word != NULL; word++)
    if (g_strv_contains (NOTE_WORDS, *word))
      {
        info->has_note = TRUE;
        is_inches |= g_str_equal (*word, "in");
      }
    else
      g_string_append (spelling, *word);

  /* "in" is a note word before a unit ("in km/h"). Alone, it could mean inches. */
  info->has_unknown_unit |= is_inches && spelling->len == 0;

  /* Points are the unit of weights, which may share a column with speeds in any unit. */
  if (spelling->len == 0 ||
      (info->heading == FF_HEADING_SPEED && find_unit (FF_HEADING_WEIGHT, spelling->str) != NULL))
    return;

  unit = find_unit (info->heading, spelling->str);
  if (unit == NULL || (*has_unit && !ff_unit_equal (*unit, info->unit)))
    info->has_unknown_unit = TRUE;
  else
    info->unit = *unit;
  *has_unit = TRUE;
}

/* Reads the brackets of @text into @info. Returns whether a unit was given. */
static gboolean
read_brackets (FfHeadingInfo *info, const char *text)
{
  g_auto (GStrv) phrases = list_phrases (text);
  gboolean has_unit = !ff_unit_equal (info->unit, FF_UNIT_STANDARD);

  for (char **phrase = phrases; *phrase != NULL; phrase++)
    if (holds_numbers (info->heading))
      read_phrase (info, *phrase, &has_unit);
    else
      info->has_note |= **phrase != '\0';

  return has_unit;
}

gboolean
ff_heading_parse_unit (FfHeading heading, const char *text, FfUnit *unit)
{
  FfHeadingInfo info = { heading, FF_UNIT_STANDARD };
  g_autofree char *bracketed = NULL;

  if (*text == '\0' || !holds_numbers (heading))
    return FALSE;

  bracketed = g_strdup_printf ("(%s)", text);
  if (!read_brackets (&info, bracketed) || info.has_unknown_unit)
    return FALSE;

  *unit = info.unit;
  return TRUE;
}

FfHeadingInfo
ff_heading_parse (const char *text)
{
  FfHeadingInfo info = { .unit = FF_UNIT_STANDARD };

  info.heading = classify (text, &info.unit);
  if (info.heading == FF_HEADING_CUSTOM)
    info.has_unknown_unit = is_name_with_unit_word (text);

  read_brackets (&info, text);
  return info;
}
