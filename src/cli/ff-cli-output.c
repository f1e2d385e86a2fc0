#include "cli/ff-cli-output.h"

#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "cli/ff-cli.h"

#include <glib/gi18n.h>

FfPacmanGame *
ff_cli_load_pacman (const char *path, GError **error)
{
  g_autoptr (FfGame) game = ff_cli_load (path, error);

  if (FF_IS_PACMAN_GAME (game))
    return FF_PACMAN_GAME (g_steal_pointer (&game));

  if (game != NULL)
    ff_cli_refuse (error, path, _ ("This is not a Pacman game."));
  return NULL;
}

static gboolean
is_same_file (const char *a, const char *b)
{
  g_autoptr (GFile) file_a = NULL;
  g_autoptr (GFile) file_b = NULL;

  if (a == NULL || b == NULL || ff_cli_is_standard (a) || ff_cli_is_standard (b))
    return FALSE;

  file_a = ff_cli_new_file (a);
  file_b = ff_cli_new_file (b);
  return ff_file_is_same (file_a, file_b);
}

static gboolean
check_suffix (const FfCliOutput *output, GError **error)
{
  const FfFormat *format = ff_format_find_by_id (FF_FORMATS, output->format_id);
  g_autoptr (GFile) file = output->path != NULL ? g_file_new_for_path (output->path) : NULL;

  return file == NULL || ff_format_accepts_name (format, file) ||
         ff_cli_usage_error (error, _ ("%s cannot write a .%s file. Give a name that ends in .%s."),
                             output->option, ff_file_get_format_suffix (file), format->suffixes[0]);
}

gboolean
ff_cli_outputs_replace (const FfCliOutput outputs[FF_CLI_N_OUTPUTS], const char *path)
{
  const char *input = ff_cli_is_standard (path) ? "/dev/stdin" : path;

  return is_same_file (outputs[0].path, input) || is_same_file (outputs[1].path, input);
}

gboolean
ff_cli_outputs_check (const FfCliOutput outputs[FF_CLI_N_OUTPUTS],
                      const char *game_path,
                      GError **error)
{
  if (ff_cli_outputs_replace (outputs, game_path))
    return ff_cli_usage_error (error, _ ("The output would replace the game itself."));
  if (is_same_file (outputs[0].path, outputs[1].path) ||
      (ff_cli_is_standard (outputs[0].path) && ff_cli_is_standard (outputs[1].path)))
    /* Translators: each %s is an option, such as --kml */
    return ff_cli_usage_error (error, _ ("%s and %s cannot go to the same place."),
                               outputs[0].option, outputs[1].option);
  return check_suffix (&outputs[0], error) && check_suffix (&outputs[1], error);
}

static gboolean
write_output (const FfCliOutput *output,
              FfGame *game,
              const FfWriteOptions *options,
              GError **error)
{
  const FfFormat *format = ff_format_find_by_id (FF_FORMATS, output->format_id);
  g_autoptr (GBytes) bytes = format->write (game, options, NULL, error);

  return bytes != NULL && ff_cli_write (output->path, bytes, error);
}

gboolean
ff_cli_outputs_write (const FfCliOutput outputs[FF_CLI_N_OUTPUTS],
                      FfPacmanGame *game,
                      const char *game_path,
                      GDateTime *start,
                      GBytes *summary,
                      GError **error)
{
  g_autoptr (GFile) input = g_file_new_for_path (game_path);
  g_autofree char *title =
      ff_cli_is_standard (game_path) ? g_strdup ("Pacman") : ff_file_get_stem (input);

  /* KML is the last, and goes first: if it refuses the game, nothing has been written. */
  for (int i = FF_CLI_N_OUTPUTS - 1; i >= 0; i--)
    if (outputs[i].path != NULL &&
        !write_output (&outputs[i], FF_GAME (game), &(FfWriteOptions){ title, start }, error))
      return FALSE;

  /* A file on standard output must be all that is there. */
  if (!ff_cli_is_standard (outputs[0].path) && !ff_cli_is_standard (outputs[1].path))
    return ff_cli_write ("-", summary, error);

  ff_cli_printerr ("%.*s", (int) g_bytes_get_size (summary) - 1,
                   (const char *) g_bytes_get_data (summary, NULL));
  return TRUE;
}
