#pragma once

#include <gio/gio.h>

/* The settings of a game or of "sound", or with NULL the application's. */
GSettings *ff_settings_new (const char *name);
