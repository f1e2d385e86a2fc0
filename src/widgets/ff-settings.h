#pragma once

#include <gio/gio.h>

/* A game's settings by its name, or with NULL the application's. */
GSettings *ff_settings_new (const char *game);
