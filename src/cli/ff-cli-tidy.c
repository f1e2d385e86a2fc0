#include "cli/ff-cli.h"

gboolean
ff_cli_tidy (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *path = ff_cli_parse (context, arguments, error);
  g_autoptr (FfGame) game = path != NULL ? ff_cli_load (path, error) : NULL;
  g_autoptr (GBytes) bytes = game != NULL ? ff_game_write (game, NULL, error) : NULL;

  return bytes != NULL && ff_cli_write ("-", bytes, error);
}
