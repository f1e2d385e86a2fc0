#include "app/ff-contrast.h"

#include "config.h"

#include <adwaita.h>

static void
update_provider (AdwStyleManager *style, GParamSpec *pspec, GtkCssProvider *provider)
{
  GdkDisplay *display = gdk_display_get_default ();

  gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (provider));
  if (!adw_style_manager_get_high_contrast (style))
    return;

  gtk_css_provider_load_from_resource (provider, FF_RESOURCE_PATH "/high-contrast.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void
ff_contrast_follow_system (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkCssProvider *provider = gtk_css_provider_new ();

  g_object_set_data_full (G_OBJECT (style), "ff-contrast-sheet", provider, g_object_unref);
  g_signal_connect (style, "notify::high-contrast", G_CALLBACK (update_provider), provider);
  update_provider (style, NULL, provider);
}
