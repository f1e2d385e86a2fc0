/* Opens the application's GSettings. For the main thread. */
#pragma once

#include <gio/gio.h>

/* The settings of a game or of "sound", or with NULL the application's own. */
GSettings *ff_settings_new (const char *name);
