#include "pages/grids/ff-grids-names.h"

#include "widgets/ff-user-text.h"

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
ff_grids_names_new (const FfPlayer players[2])
{
  const char *const colors[] = { _ ("Red"), _ ("Blue") };
  const char *const bots[] = {
    /* Translators: the computer as a player. There is room for about ten letters. It is used as a
     * name, in sentences such as "%s Wins!". */
    [FF_GRIDS_HARD] = C_ ("player", "Hard Bot"),
    [FF_GRIDS_MEDIUM] = C_ ("player", "Medium Bot"),
    [FF_GRIDS_EASY] = C_ ("player", "Easy Bot"),
  };
  FfGridsNames names = { 0 };
  gboolean are_alike;

  for (int i = 0; i < 2; i++)
    {
      const char *given = players[i].name;

      /* A tally has these two names in English. */
      if (g_str_equal (given, "Red") || g_str_equal (given, "Blue"))
        given = _ (given);

      names.strengths[i] = FF_GRIDS_STRENGTH (players[i].kind);
      set_name (&names, i, colors[i]);
      set_name (&names, i,
                names.strengths[i] == FF_GRIDS_PERSON ? given : bots[names.strengths[i]]);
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
