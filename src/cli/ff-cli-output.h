/* What the commands on a Pacman game share: loading it, and writing files of it and a summary. For
 * the main thread. */
#pragma once

#include "engine/ff-format.h"
#include "games/pacman/ff-pacman-game.h"

/* An option that names a file to write. */
typedef struct
{
  const char *option;
  const char *format_id;
  char *path; /* NULL if the option was not given */
} FfCliOutput;

/* The most that a command has. It leaves the others zeroed. */
#define FF_CLI_N_OUTPUTS 4

void ff_cli_outputs_clear (FfCliOutput outputs[FF_CLI_N_OUTPUTS]);

FfPacmanGame *ff_cli_load_pacman (const char *path, GError **error);

/* Whether one of @outputs is the file that is read from @path. */
gboolean ff_cli_outputs_replace (const FfCliOutput outputs[FF_CLI_N_OUTPUTS], const char *path);

/* Refuses outputs that would replace the game or each other, or have a misleading suffix. */
gboolean ff_cli_outputs_check (const FfCliOutput outputs[FF_CLI_N_OUTPUTS],
                               const char *game_path,
                               GError **error);

/* Writes @game, or only @part unless that is NULL, to the outputs, and then prints the lines of
 * @summary. */
gboolean ff_cli_outputs_write (const FfCliOutput outputs[FF_CLI_N_OUTPUTS],
                               FfPacmanGame *game,
                               const char *game_path,
                               GDateTime *start,
                               const FfPart *part,
                               GBytes *summary,
                               GError **error);
