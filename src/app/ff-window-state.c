/* What the window remembers of its looks: its size, and each page's zoom. */

#include "app/ff-window-private.h"

/* The default size follows the window, except while it is maximized. */
void
ff_window_store_size (FfWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

void
ff_window_restore_size (FfWindow *self)
{
  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, G_MAXINT16),
                               CLAMP (height, 1, G_MAXINT16));
  if (!g_settings_get_boolean (self->settings, "window-maximized"))
    return;

  gtk_window_maximize (GTK_WINDOW (self));
  /* On X11, GTK 4.8 loses a request that comes before the window is shown. */
  g_signal_connect_after (self, "map", G_CALLBACK (gtk_window_maximize), NULL);
}

void
ff_window_store_views (FfWindow *self)
{
  g_auto (GVariantBuilder) views = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{s(ddd)}"));

  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      FfPage *page = ff_window_peek_nth_page (self, i);
      g_autoptr (GVariant) old = g_variant_lookup_value (self->views, FF_PAGES[i].name, NULL);
      const FfView *view = page != NULL ? ff_canvas_get_view (ff_page_get_canvas (page)) : NULL;

      if (page == NULL && old != NULL)
        g_variant_builder_add (&views, "{s@(ddd)}", FF_PAGES[i].name, old);
      else if (page != NULL && !ff_canvas_is_fitted (ff_page_get_canvas (page)))
        g_variant_builder_add (&views, "{s(ddd)}", FF_PAGES[i].name, view->centre.x, view->centre.y,
                               view->scale);
    }

  g_settings_set (self->settings, "views", "a{s(ddd)}", &views);
}

/* Out of the settings, since after a crash they might be another game's. */
void
ff_window_take_views (FfWindow *self)
{
  self->views = g_settings_get_value (self->settings, "views");
  if (g_variant_n_children (self->views) > 0)
    g_settings_reset (self->settings, "views");
}

void
ff_window_restore_view (FfWindow *self, FfPage *page, const FfPageInfo *info)
{
  FfPoint centre;
  double scale;

  if (g_variant_lookup (self->views, info->name, "(ddd)", &centre.x, &centre.y, &scale) &&
      isfinite (centre.x + centre.y + scale))
    ff_canvas_look_at (ff_page_get_canvas (page), centre, scale);
}
