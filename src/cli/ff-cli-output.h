/* What the commands on a Pacman game share: loading it, and writing files of it and a summary. For
 * the main thread. */
#pragma once

#include "games/pacman/ff-pacman-game.h"

/* An option that names a file to write. */
typedef struct
{
  const char *option;
  const char *format_id;
  char *path; /* NULL if the option was not given */
} FfCliOutput;

#define FF_CLI_N_OUTPUTS 2

FfPacmanGame *ff_cli_load_pacman (const char *path, GError **error);

/* Whether one of @outputs is the file that is read from @path. */
gboolean ff_cli_outputs_replace (const FfCliOutput outputs[FF_CLI_N_OUTPUTS], const char *path);

/* Refuses outputs that would replace the game or each other, or have a misleading suffix. */
gboolean ff_cli_outputs_check (const FfCliOutput outputs[FF_CLI_N_OUTPUTS],
                               const char *game_path,
                               GError **error);

/* Writes @game to the outputs, and then prints the lines of @summary. */
gboolean ff_cli_outputs_write (const FfCliOutput outputs[FF_CLI_N_OUTPUTS],
                               FfPacmanGame *game,
                               const char *game_path,
                               GDateTime *start,
                               GBytes *summary,
                               GError **error);
