#include "widgets/results/ff-result-text.h"

#include <glib/gi18n.h>

char *
ff_format_result (const FfRules *rules, int result)
{
  /* The left-to-right mark keeps the sign before the number in Hebrew. */
  if (ff_rules_has_two_players (rules) && result != 0)
    return g_strdup_printf ("\u200e%s%d", result > 0 ? "+" : "−", ABS (result));
  return g_strdup_printf ("%'d", result);
}

char *
ff_format_date (gint64 time)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time);

  /* Translators: the date of a score, such as "5 Jun 2025". See g_date_time_format(). */
  return g_date_time_format (local, _ ("%-e %b %Y"));
}

char *
ff_format_day (FfDay day, const char *format)
{
  g_autoptr (GDateTime) time = NULL;
  GDate date;

  if (!ff_day_to_date (day, &date))
    g_return_val_if_reached (NULL);

  time = g_date_time_new_utc (g_date_get_year (&date), (int) g_date_get_month (&date),
                              g_date_get_day (&date), 0, 0, 0);
  return g_date_time_format (time, format);
}

const char *
ff_get_daily_title (const FfRules *rules)
{
  return ff_rules_has_two_players (rules) ? _ ("Daily Problem") : _ ("Daily Deal");
}

char *
ff_describe_result (const FfRules *rules, const FfResult *result)
{
  g_autofree char *own = ff_format_result (rules, result->result);
  g_autofree char *target = ff_format_result (rules, result->target);
  GString *text = g_string_new (NULL);

  if (rules->lower_is_better)
    g_string_printf (text, ngettext ("%s turn", "%s turns", result->result), own);
  else if (ff_rules_has_two_players (rules))
    g_string_printf (text, ngettext ("%s square", "%s squares", ABS (result->result)), own);
  else
    g_string_printf (text, ngettext ("%s point", "%s points", result->result), own);

  if (result->has_target)
    /* Translators: these follow a result, as in "12 turns, par 10" or "80 points, target 95". */
    g_string_append_printf (text, rules->lower_is_better ? _ (", par %s") : _ (", target %s"),
                            target);
  if (result->helped)
    g_string_append (text, _ (", with help"));
  return g_string_free (text, FALSE);
}

void
ff_copy_daily_result (GtkWidget *widget, const FfRules *rules, const FfResult *result)
{
  g_autofree char *date = ff_format_day (result->day, "%F");
  g_autofree char *description = ff_describe_result (rules, result);
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, "Fivefold %s %s ", _ (rules->title), date);
  for (int i = 0; i < FF_MAX_STARS; i++)
    g_string_append (line, i < ff_result_count_stars (result, rules) ? "★" : "☆");
  g_string_append_printf (line, " %s", description);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), line->str);
}
