#include "pages/grids/ff-grids-names.h"

#include <glib/gi18n.h>

static void
read_name (FfPlayerName name, GSettings *settings, const char *key, const char *color)
{
  g_autofree char *given = g_settings_get_string (settings, key);

  ff_player_set_name (name, color);
  ff_player_set_name (name, given);
}

FfGridsNames
ff_grids_names_read (GSettings *settings)
{
  FfGridsNames names;

  read_name (names.red, settings, "red-name", _ ("Red"));
  read_name (names.blue, settings, "blue-name", _ ("Blue"));
  return names;
}

const char *
ff_grids_names_get (const FfGridsNames *self, FfGridsPlayer player)
{
  return player == FF_GRIDS_RED ? self->red : self->blue;
}
