#include "widgets/ff-settings.h"

#include "config.h"

GSettings *
ff_settings_new (const char *name)
{
  g_autofree char *id = g_strjoin (".", FF_APP_ID, name, NULL);

  return g_settings_new (id);
}
