#include "pages/grids/ff-grids-names.h"

#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

static void
set_name (FfGridsNames *self, int index, const char *text)
{
  g_autofree char *isolated = NULL;

  ff_player_set_name (self->plain[index], text);
  isolated = ff_name_isolate (self->plain[index]);
  g_strlcpy (self->isolated[index], isolated, sizeof self->isolated[index]);
}

FfGridsNames
ff_grids_names_read (GSettings *settings)
{
  const char *const keys[] = { "red-name", "blue-name" }, *const colors[] = { _ ("Red"),
                                                                              _ ("Blue") };
  FfGridsNames names = { 0 };
  gboolean are_alike;

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *given = g_settings_get_string (settings, keys[i]);

      set_name (&names, i, colors[i]);
      set_name (&names, i, given);
    }

  are_alike = g_str_equal (names.plain[0], names.plain[1]);
  for (int i = 0; i < 2 && are_alike; i++)
    {
      /* Translators: a colour and a name, such as "Red Ann". */
      g_autofree char *both = g_strdup_printf (_ ("%s %s"), colors[i], names.plain[i]);

      set_name (&names, i, both);
    }

  return names;
}

const char *
ff_grids_names_get (const FfGridsNames *self, FfGridsPlayer player)
{
  return self->isolated[player == FF_GRIDS_BLUE];
}
