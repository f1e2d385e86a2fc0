#include "app/ff-default-theme.h"

#include "app/empty-theme.h"

#include <gtk/gtk.h>

void
ff_default_theme_hide (void)
{
  /* The bundle that is registered last wins, and GTK's is not registered until the first lookup. */
  g_resources_get_info ("/org/gtk/libgtk/theme/Default/gtk.css", 0, NULL, NULL, NULL);
  ff_empty_theme_register_resource ();
}

void
ff_default_theme_restore (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  g_autofree char *name = NULL;

  ff_empty_theme_unregister_resource ();
  g_object_get (settings, "gtk-theme-name", &name, NULL);
  if (g_strcmp0 (name, "Adwaita-empty") != 0)
    g_object_notify (G_OBJECT (settings), "gtk-theme-name");
}
