/* What the window calls a game. For the main thread. */
#pragma once

#include "engine/ff-game.h"

/* The name of its file, or else what its page calls a game without one. */
char *ff_game_get_title (FfGame *game);

/* The folder of that file. */
char *ff_game_get_subtitle (FfGame *game);
