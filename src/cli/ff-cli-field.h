/* The options of the route command that change the game before it is planned: the rules for the
 * field, and a team to add. For the main thread. */
#pragma once

#include "games/pacman/ff-pacman-game.h"

typedef struct
{
  int returns, avoids_boxes; /* TRUE, FALSE, or negative to keep the game's rule */
  char *stay_text, *pacmen_text, *from_text, *speed_text;

  /* What ff_cli_field_check() makes of the texts. */
  double stay, speed;
  guint n_pacmen;
  FfGpsLocation from;
} FfCliField;

/* @self must be zeroed. */
void ff_cli_field_add_options (FfCliField *self, GOptionContext *context);
void ff_cli_field_clear (FfCliField *self);

/* Reads the values, after the options have been parsed. Its errors are wrong usage. */
gboolean ff_cli_field_check (FfCliField *self, GError **error);

gboolean ff_cli_field_apply (const FfCliField *self, FfPacmanGame *game, GError **error);
