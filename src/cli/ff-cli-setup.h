/* The options of the route command that change the game before it is planned: the rules for the
 * field, and a team to add. For the main thread. */
#pragma once

#include "games/pacman/ff-pacman-game.h"

typedef struct
{
  int returns, avoids_boxes; /* TRUE, FALSE, or negative to keep the game's rule */
  char *stay_text, *pacmen_text, *from_text, *speed_text;

  /* What ff_cli_setup_check() makes of the texts. */
  double stay, speed;
  guint n_pacmen;
  FfGpsLocation from;
} FfCliSetup;

/* @self must be zeroed. */
void ff_cli_setup_add_options (FfCliSetup *self, GOptionContext *context);
void ff_cli_setup_clear (FfCliSetup *self);

/* Reads the values, after the options have been parsed. Its errors are wrong usage. */
gboolean ff_cli_setup_check (FfCliSetup *self, GError **error);

gboolean ff_cli_setup_apply (const FfCliSetup *self, FfPacmanGame *game, GError **error);
