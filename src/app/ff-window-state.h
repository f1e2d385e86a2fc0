/* What the settings remember of the window between runs: its size, and each page's zoom. For the
 * main thread. */
#pragma once

#include "widgets/ff-page.h"

void ff_window_state_store_size (GtkWindow *window, GSettings *settings);
void ff_window_state_restore_size (GtkWindow *window, GSettings *settings);

/* Returns the views of the last run, by page name. They are removed from the settings until they
 * are stored again, since after a crash they might belong to other games. */
GVariant *ff_window_state_take_views (GSettings *settings);

/* @pages has an entry for each of FF_PAGES. One that is NULL keeps its view from @old_views. */
void ff_window_state_store_views (GSettings *settings, FfPage *const *pages, GVariant *old_views);
void ff_window_state_restore_view (GVariant *views, const char *page, FfCanvas *canvas);
