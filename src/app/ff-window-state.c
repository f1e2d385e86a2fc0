#include "app/ff-window-state.h"

#include "app/ff-pages.h"

/* The default size follows the window, except while it is maximized. */
void
ff_window_state_store_size (GtkWindow *window, GSettings *settings)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

void
ff_window_state_restore_size (GtkWindow *window, GSettings *settings)
{
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, G_MAXINT16), CLAMP (height, 1, G_MAXINT16));
  if (!g_settings_get_boolean (settings, "window-maximized"))
    return;

  gtk_window_maximize (window);
  /* On X11, GTK 4.8 loses a request that comes before the window is shown. */
  g_signal_connect_after (window, "map", G_CALLBACK (gtk_window_maximize), NULL);
}

void
ff_window_state_store_views (GSettings *settings, FfPage *const *pages, GVariant *old_views)
{
  g_auto (GVariantBuilder) views = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{s(ddd)}"));

  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      FfPage *page = pages[i];
      g_autoptr (GVariant) old = g_variant_lookup_value (old_views, FF_PAGES[i].name, NULL);
      const FfView *view = page != NULL ? ff_canvas_get_view (ff_page_get_canvas (page)) : NULL;

      if (page == NULL && old != NULL)
        g_variant_builder_add (&views, "{s@(ddd)}", FF_PAGES[i].name, old);
      else if (page != NULL && !ff_canvas_is_fitted (ff_page_get_canvas (page)))
        g_variant_builder_add (&views, "{s(ddd)}", FF_PAGES[i].name, view->centre.x, view->centre.y,
                               view->scale);
    }

  g_settings_set (settings, "views", "a{s(ddd)}", &views);
}

GVariant *
ff_window_state_take_views (GSettings *settings)
{
  GVariant *views = g_settings_get_value (settings, "views");

  if (g_variant_n_children (views) > 0)
    g_settings_reset (settings, "views");
  return views;
}

void
ff_window_state_restore_view (GVariant *views, const char *page, FfCanvas *canvas)
{
  FfPoint centre;
  double scale;

  if (g_variant_lookup (views, page, "(ddd)", &centre.x, &centre.y, &scale) &&
      isfinite (centre.x + centre.y + scale))
    ff_canvas_set_view (canvas, centre, scale);
}
