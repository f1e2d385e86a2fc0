#include "widgets/ff-settings.h"

#include "config.h"

/* A missing schema aborts, and GLib looks in few places. So the program has a compiled copy near
 * it, whether it runs from its build folder or from any prefix. */
static GSettingsSchema *
find_own_schema (const char *id)
{
  static const char *const places[] = { "../data", FF_DATA_FROM_BIN };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "");
  GSettingsSchema *schema = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (places) && schema == NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, places[i], NULL);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (path, NULL, FALSE, NULL);

      schema = source != NULL ? g_settings_schema_source_lookup (source, id, FALSE) : NULL;
    }

  return schema;
}

GSettings *
ff_settings_new (const char *name)
{
  g_autofree char *id = g_strjoin (".", FF_APP_ID, name, NULL);
  g_autoptr (GSettingsSchema) schema = find_own_schema (id);

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (id);
}
