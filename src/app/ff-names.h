/* What the window calls a game and its file. */
#pragma once

#include "engine/ff-game.h"

/* One of the games in data/examples. */
GFile *ff_example_get (const char *name);
gboolean ff_example_is (GFile *file);

/* Its file's name. A board game that has none goes by the title of its page. */
char *ff_names_get_title (FfGame *game);
char *ff_names_get_subtitle (FfGame *game);

/* Whether it is more than an example or a deal that nobody has touched. */
gboolean ff_names_is_users_own (FfGame *game);
