#include "app/ff-preferences.h"

#include "config.h"

#include "app/ff-pages.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>

static void
bind_settings (GtkBuilder *builder, GtkWidget *page, const char *game)
{
  g_autoptr (GSettings) settings = ff_settings_new (game);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, *key);
      GObject *control = gtk_builder_get_object (builder, *key);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
      if (control != NULL)
        g_settings_bind (settings, *key, control, GTK_IS_EDITABLE (control) ? "text" : "value",
                         G_SETTINGS_BIND_DEFAULT);
    }

  gtk_widget_insert_action_group (page, "settings", G_ACTION_GROUP (actions));
}

/* Returns NULL if the game has no preferences. */
static AdwPreferencesPage *
new_page (const FfPageInfo *info)
{
  g_autofree char *path = g_strdup_printf (FF_RESOURCE_PATH "/%s-preferences.ui", info->name);
  g_autoptr (GtkBuilder) builder = NULL;
  GObject *page;

  if (!g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
    return NULL;

  builder = gtk_builder_new_from_resource (path);
  page = gtk_builder_get_object (builder, "page");
  g_object_set (page, "title", _ (info->title), "icon-name", info->icon, NULL);
  bind_settings (builder, GTK_WIDGET (page), info->name);
  return ADW_PREFERENCES_PAGE (g_object_ref (page));
}

void
ff_preferences_present (GtkWindow *parent, const char *front)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func (g_object_unref);
  guint first_shown = 0;

  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      AdwPreferencesPage *page = new_page (&FF_PAGES[i]);

      if (page == NULL)
        continue;
      if (g_str_equal (FF_PAGES[i].name, front))
        first_shown = pages->len;
      g_ptr_array_add (pages, page);
    }

  ff_dialog_show_preferences (parent, pages, first_shown);
}
