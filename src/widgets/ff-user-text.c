#include "widgets/ff-user-text.h"

#include <gtk/gtk.h>

#define LEFT_TO_RIGHT_MARK "\xe2\x80\x8e"
#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f"
#define ISOLATE "\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9"

char *
ff_name_isolate (const char *name)
{
  const gboolean is_ltr = gtk_widget_get_default_direction () != GTK_TEXT_DIR_RTL;

  if (is_ltr && g_str_is_ascii (name))
    return g_strdup (name);

  /* Pango takes a paragraph's direction from its first letter, even an isolated one, so a
   * directional mark goes first. */
  return g_strconcat (is_ltr ? LEFT_TO_RIGHT_MARK : RIGHT_TO_LEFT_MARK, ISOLATE, name, END_ISOLATE,
                      NULL);
}

char *
ff_row_isolate (const char *row)
{
  GString *shown = g_string_new (row);

  g_string_replace (shown, ",", LEFT_TO_RIGHT_MARK ",", 0);
  g_string_replace (shown, ";", LEFT_TO_RIGHT_MARK ";", 0);
  return g_string_free (g_string_prepend (shown, LEFT_TO_RIGHT_MARK), FALSE);
}

char *
ff_menu_escape (const char *text)
{
  GString *label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

char *
ff_message_isolate (const char *message)
{
  const char *colon = strstr (message, ": ");
  g_autofree char *prefix = g_strndup (message, colon != NULL ? colon - message : 0);
  g_autofree char *isolated = ff_name_isolate (prefix);

  return g_strconcat (isolated, message + strlen (prefix), NULL);
}

char *
ff_name_format (const char *format, const char *name)
{
  g_autofree char *isolated = ff_name_isolate (name);
  GString *sentence = g_string_new (format);

  g_string_replace (sentence, "%s", isolated, 1);
  return g_string_free (sentence, FALSE);
}
