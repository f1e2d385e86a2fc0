#include "games/pacman/formats/ff-rule-rows.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/io/ff-csv-writer.h"

#include <glib/gi18n.h>

/* It has no capital that is the letter of a kind, since some programs only look for those. */
#define TYPE "Rule"

typedef enum
{
  RULE_RETURN,
  RULE_STAY,
  RULE_AVOID_BOXES,
  RULE_START,
  N_RULES
} Rule;

/* Those of the options of "fivefold-cli route". */
static const char *const NAMES[N_RULES] = { "return", "stay", "avoid-boxes", "start" };

/* Values */

static char *
format_stay (double seconds)
{
  g_autofree char *text = ff_number_to_string (seconds);

  return g_strconcat (text, ff_number_may_be_grouped (text) ? "0" : "", NULL);
}

/* With its "T" and its offset, a spreadsheet keeps it as text. */
static char *
format_start (const FfRouteRules *rules)
{
  g_autoptr (GDateTime) start = ff_route_rules_get_start (rules);

  return start != NULL ? g_date_time_format (start, "%C%y-%m-%dT%H:%M:%S%:z") : NULL;
}

/* Returns NULL if the rule is off. */
static char *
format_value (const FfRouteRules *rules, Rule rule)
{
  if (rule == RULE_STAY)
    return rules->stay > 0 ? format_stay (rules->stay) : NULL;
  if (rule == RULE_START)
    return format_start (rules);
  return (rule == RULE_RETURN ? rules->returns : rules->avoids_boxes) ? g_strdup ("yes") : NULL;
}

static gboolean
parse_switch (const char *text, gboolean *is_on)
{
  static const char *const on[] = { "yes", "y", "true", "on", NULL };
  static const char *const off[] = { "no", "n", "false", "off", NULL };
  g_autofree char *word = g_ascii_strdown (text, -1);
  double number;

  if (ff_number_parse (text, &number))
    {
      *is_on = number == 1;
      return number == 0 || number == 1;
    }

  *is_on = g_strv_contains (on, word);
  return *is_on || g_strv_contains (off, word);
}

static gboolean
parse_stay (const char *text, double *seconds)
{
  return ff_number_parse (text, seconds) && !ff_number_may_be_grouped (text) && *seconds >= 0 &&
         *seconds <= FF_MAX_STAY;
}

/* People leave out the seconds and the zone. */
static gboolean
parse_start (const char *text, FfRouteRules *rules)
{
  g_autoptr (GRegex) minutes = g_regex_new ("[T ]\\d\\d:\\d\\d(?!:)", 0, 0, NULL);
  g_autofree char *upper = g_ascii_strup (text, -1);
  g_autofree char *whole = g_regex_replace (minutes, upper, -1, 0, "\\0:00", 0, NULL);
  g_autoptr (GTimeZone) local = g_time_zone_new_local ();
  g_autoptr (GDateTime) start = g_date_time_new_from_iso8601 (whole, local);
  g_autoptr (GDateTime) kept = NULL;

  ff_route_rules_set_start (rules, start);
  kept = ff_route_rules_get_start (rules);
  return kept != NULL;
}

static gboolean
parse_value (FfRouteRules *rules, Rule rule, const char *text)
{
  if (rule == RULE_STAY)
    return parse_stay (text, &rules->stay);
  if (rule == RULE_START)
    return parse_start (text, rules);
  return parse_switch (text, rule == RULE_RETURN ? &rules->returns : &rules->avoids_boxes);
}

static const char *
describe_values (Rule rule)
{
  if (rule == RULE_STAY)
    return _ ("Give the seconds, from 0 to 86400, without a thousands separator.");
  if (rule == RULE_START)
    return _ ("Give a date and time such as 2025-06-01T10:00:00+02:00.");
  /* Translators: keep "yes" and "no", which are the words in the file */
  return _ ("Give “yes” or “no”.");
}

void
ff_rule_values_write (GString *csv, const FfRouteRules *rules)
{
  for (Rule rule = 0; rule < N_RULES; rule++)
    {
      g_autofree char *value = format_value (rules, rule);

      ff_csv_add_text (csv, value != NULL ? value : "");
    }
}

gboolean
ff_rule_values_read (const FfCsvRow *row, guint first_column, FfRouteRules *rules)
{
  *rules = (FfRouteRules){ 0 };
  for (Rule rule = 0; rule < N_RULES; rule++)
    {
      const char *text = ff_csv_row_get (row, first_column + rule);

      if (*text != '\0' && !parse_value (rules, rule, text))
        return FALSE;
    }

  return TRUE;
}

/* Rows */

void
ff_rule_rows_write (GString *csv, const FfRouteRules *rules)
{
  for (Rule rule = 0; rule < N_RULES; rule++)
    {
      g_autofree char *value = format_value (rules, rule);

      if (value == NULL)
        continue;

      ff_csv_add_text (csv, TYPE);
      ff_csv_add_text (csv, NAMES[rule]);
      ff_csv_add_text (csv, value);
      ff_csv_end_row (csv);
    }
}

gboolean
ff_rule_rows_recognise (const FfColumns *columns, const FfCsvRow *row)
{
  const char *type = ff_csv_row_get (row, columns->heading_columns[FF_HEADING_TYPE]);

  return g_ascii_strcasecmp (type, TYPE) == 0;
}

/* Returns the first column from @column on that has text for the rule, or the row's length. */
static guint
find_field (const FfColumns *columns, const FfCsvRow *row, guint column)
{
  while (column < row->n_fields && (*row->fields[column] == '\0' ||
                                    ff_columns_get_heading (columns, column) == FF_HEADING_TYPE ||
                                    ff_columns_get_heading (columns, column) == FF_HEADING_CUSTOM))
    column++;
  return column;
}

/* The name is written in the column of ids, but a file need not have one. */
static gboolean
find_name (const FfColumns *columns, const FfCsvRow *row, guint *column, Rule *rule)
{
  for (*column = find_field (columns, row, 0); *column < row->n_fields;
       *column = find_field (columns, row, *column + 1))
    {
      g_autofree char *name = g_strdelimit (g_strdup (row->fields[*column]), " _", '-');

      for (*rule = 0; *rule < N_RULES; (*rule)++)
        if (g_ascii_strcasecmp (name, NAMES[*rule]) == 0)
          return TRUE;
    }

  return FALSE;
}

/* The value is written in the column of latitudes, which a spreadsheet may have moved. A person
 * types it after the name. */
static guint
find_value (const FfColumns *columns, const FfCsvRow *row, guint name_column)
{
  const guint written = columns->heading_columns[FF_HEADING_LAT];

  return written != name_column && *ff_csv_row_get (row, written) != '\0'
             ? written
             : find_field (columns, row, name_column + 1);
}

/* Passes over padding, refuses another number, and warns about a note. */
static gboolean
check_unused_field (const FfCsvRow *row, guint column, FfSource *source, GError **error)
{
  g_autofree char *excerpt = ff_text_excerpt (row->fields[column]);
  double number;

  if (ff_number_parse (row->fields[column], &number))
    return number == 0 ||
           ff_source_refuse (
               source, row->line, error,
               _ ("Column %u: “%s” is one number too many. If commas mark the decimals, put those numbers in quotes."),
               column + 1, excerpt);

  if (!source->partly_read)
    ff_source_warn (source, row->line,
                    _ ("Column %u: “%s” is not part of a game, and is left out."), column + 1,
                    excerpt);
  source->partly_read = TRUE;
  return TRUE;
}

static gboolean
read_value (const FfCsvRow *row,
            guint column,
            Rule rule,
            const FfSource *source,
            FfRouteRules *rules,
            GError **error)
{
  const char *text = ff_csv_row_get (row, column);
  const FfRouteRules old_rules = *rules;
  g_autofree char *old_value = format_value (rules, rule);
  g_autofree char *excerpt = ff_text_excerpt (text);

  if (*text == '\0')
    /* Translators: the last %s is a sentence such as "Give “yes” or “no”." */
    return ff_source_refuse (source, row->line, error,
                             _ ("Column %u: The rule “%s” has no value. %s"), column + 1,
                             NAMES[rule], describe_values (rule));
  if (!parse_value (rules, rule, text))
    /* Translators: the last %s is a sentence such as "Give “yes” or “no”." */
    return ff_source_refuse (source, row->line, error,
                             _ ("Column %u: “%s” is not a value for the rule “%s”. %s"), column + 1,
                             excerpt, NAMES[rule], describe_values (rule));
  if (old_value != NULL && !ff_route_rules_equal (&old_rules, rules))
    return ff_source_refuse (source, row->line, error,
                             _ ("Column %u: An earlier row has set the rule “%s” to “%s”."),
                             column + 1, NAMES[rule], old_value);
  return TRUE;
}

gboolean
ff_rule_rows_read (
    const FfColumns *columns, const FfCsvRow *row, FfSource *source, FfScene *scene, GError **error)
{
  FfRouteRules rules = *ff_scene_get_rules (scene);
  const guint first = find_field (columns, row, 0);
  guint name, value;
  Rule rule;

  if (!find_name (columns, row, &name, &rule))
    {
      g_autofree char *excerpt = ff_text_excerpt (ff_csv_row_get (row, first));

      return ff_source_refuse (
          source, row->line, error,
          /* Translators: keep the names of the rules, which are the words in the file */
          _ ("Column %u: “%s” is not a rule. The rules are return, stay, avoid-boxes and start."),
          first + 1, excerpt);
    }

  value = find_value (columns, row, name);
  if (!read_value (row, value, rule, source, &rules, error))
    return FALSE;

  for (guint column = first; column < row->n_fields; column = find_field (columns, row, column + 1))
    if (column != name && column != value && !check_unused_field (row, column, source, error))
      return FALSE;

  ff_scene_set_rules (scene, &rules);
  return TRUE;
}
