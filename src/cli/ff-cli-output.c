#include "cli/ff-cli-output.h"

#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "cli/ff-cli.h"

#include <glib/gi18n.h>

void
ff_cli_outputs_clear (FfCliOutput outputs[FF_CLI_N_OUTPUTS])
{
  for (guint i = 0; i < FF_CLI_N_OUTPUTS; i++)
    g_clear_pointer (&outputs[i].path, g_free);
}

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
  g_autoptr (GFile) file = g_file_new_for_path (output->path);

  return ff_format_accepts_name (format, file) ||
         ff_cli_usage_error (error, _ ("%s cannot write a .%s file. Give a name that ends in .%s."),
                             output->option, ff_file_get_format_suffix (file), format->suffixes[0]);
}

gboolean
ff_cli_outputs_replace (const FfCliOutput outputs[FF_CLI_N_OUTPUTS], const char *path)
{
  const char *input = ff_cli_is_standard (path) ? "/dev/stdin" : path;

  for (guint i = 0; i < FF_CLI_N_OUTPUTS; i++)
    if (is_same_file (outputs[i].path, input))
      return TRUE;
  return FALSE;
}

gboolean
ff_cli_outputs_check (const FfCliOutput outputs[FF_CLI_N_OUTPUTS],
                      const char *game_path,
                      GError **error)
{
  if (ff_cli_outputs_replace (outputs, game_path))
    return ff_cli_usage_error (error, _ ("The output would replace the game itself."));

  for (const FfCliOutput *a = outputs; a < outputs + FF_CLI_N_OUTPUTS; a++)
    for (const FfCliOutput *b = a + 1; b < outputs + FF_CLI_N_OUTPUTS; b++)
      if (is_same_file (a->path, b->path) ||
          (ff_cli_is_standard (a->path) && ff_cli_is_standard (b->path)))
        /* Translators: each %s is an option, such as --kml */
        return ff_cli_usage_error (error, _ ("%s and %s cannot go to the same place."), a->option,
                                   b->option);

  for (guint i = 0; i < FF_CLI_N_OUTPUTS; i++)
    if (outputs[i].path != NULL && !check_suffix (&outputs[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
uses_standard_output (const FfCliOutput outputs[FF_CLI_N_OUTPUTS])
{
  for (guint i = 0; i < FF_CLI_N_OUTPUTS; i++)
    if (ff_cli_is_standard (outputs[i].path))
      return TRUE;
  return FALSE;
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
                      const FfPart *part,
                      GBytes *summary,
                      GError **error)
{
  g_autoptr (GFile) input = g_file_new_for_path (game_path);
  g_autofree char *title =
      ff_cli_is_standard (game_path) ? g_strdup ("Pacman") : ff_file_get_stem (input);

  /* Those with dates are the last, and go first: if they refuse the game, nothing is written. */
  for (int i = FF_CLI_N_OUTPUTS - 1; i >= 0; i--)
    if (outputs[i].path != NULL &&
        !write_output (&outputs[i], FF_GAME (game), &(FfWriteOptions){ title, start, part }, error))
      return FALSE;

  /* A file on standard output must be all that is there. */
  if (!uses_standard_output (outputs))
    return ff_cli_write ("-", summary, error);

  ff_cli_printerr ("%.*s", (int) g_bytes_get_size (summary) - 1,
                   (const char *) g_bytes_get_data (summary, NULL));
  return TRUE;
}
