#include "app/ff-contrast.h"

#include "config.h"

#include <adwaita.h>

static void
update_sheet (AdwStyleManager *style, GParamSpec *pspec, GtkCssProvider *sheet)
{
  GdkDisplay *display = gdk_display_get_default ();

  gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (sheet));
  if (!adw_style_manager_get_high_contrast (style))
    return;

  gtk_css_provider_load_from_resource (sheet, FF_RESOURCE_PATH "/high-contrast.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void
ff_contrast_follow_system (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkCssProvider *sheet = gtk_css_provider_new ();

  g_object_set_data_full (G_OBJECT (style), "ff-contrast-sheet", sheet, g_object_unref);
  g_signal_connect (style, "notify::high-contrast", G_CALLBACK (update_sheet), sheet);
  update_sheet (style, NULL, sheet);
}
