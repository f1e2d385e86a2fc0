#include "app/ff-preferences.h"

#include "config.h"

#include "app/ff-pages.h"
#include "sound/ff-sound.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-settings.h"

#include <glib/gi18n.h>

static void
bind_settings (GtkBuilder *builder, GtkWidget *page, const char *name)
{
  g_autoptr (GSettings) settings = ff_settings_new (name);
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

/* Returns NULL if there are no preferences of that name. */
static GtkBuilder *
build_page (const char *name, const char *title, const char *icon)
{
  g_autofree char *path = g_strdup_printf (FF_RESOURCE_PATH "/%s-preferences.ui", name);
  GtkBuilder *builder;
  GObject *page;

  if (!g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
    return NULL;

  builder = gtk_builder_new_from_resource (path);
  page = gtk_builder_get_object (builder, "page");
  g_object_set (page, "title", title, "icon-name", icon, NULL);
  bind_settings (builder, GTK_WIDGET (page), name);
  return builder;
}

static void
show_sound_error (AdwActionRow *row)
{
  const char *message = ff_sound_get_error_message ();
  g_autofree char *markup = g_markup_escape_text (message != NULL ? message : "", -1);

  adw_action_row_set_subtitle (row, markup);
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (row), ADW_TYPE_PREFERENCES_GROUP),
                          message != NULL);
}

static GObject *
new_sound_page (void)
{
  g_autoptr (GtkBuilder) builder = build_page ("sound", _ ("Sound"), "audio-volume-high-symbolic");
  GObject *page = gtk_builder_get_object (builder, "page");
  GObject *row = gtk_builder_get_object (builder, "error_row");

  g_signal_connect (page, "map", G_CALLBACK (ff_sound_probe_device), NULL);
  g_signal_connect_object (ff_sound_get_default (), "error-changed", G_CALLBACK (show_sound_error),
                           row, G_CONNECT_SWAPPED);
  show_sound_error (ADW_ACTION_ROW (row));
  return g_object_ref (page);
}

void
ff_preferences_present (GtkWindow *parent, const char *current_game)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func (g_object_unref);
  guint first_shown = 0;

  g_ptr_array_add (pages, new_sound_page ());
  for (const FfPageInfo *info = FF_PAGES; info < FF_PAGES + FF_N_PAGES; info++)
    {
      g_autoptr (GtkBuilder) builder = build_page (info->name, _ (info->title), info->icon);

      if (builder == NULL)
        continue;
      if (g_str_equal (info->name, current_game))
        first_shown = pages->len;
      g_ptr_array_add (pages, g_object_ref (gtk_builder_get_object (builder, "page")));
    }

  ff_dialog_show_pages (parent, _ ("Preferences"), pages, first_shown);
}
