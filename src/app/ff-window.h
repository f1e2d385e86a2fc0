/* The main window: a header bar, and a GtkNotebook with a page for each game. Each page is built
 * when it is first shown.
 *
 * The window owns an FfSession. Its win.* actions pass commands to that, and it shows the session's
 * progress, results and errors. The application owns the window. For the main thread only. */
#pragma once

#include "widgets/ff-page.h"

#define FF_TYPE_WINDOW (ff_window_get_type ())
G_DECLARE_FINAL_TYPE (FfWindow, ff_window, FF, WINDOW, AdwApplicationWindow)

/* Each page resumes the game that it had last time. @page names the one in front, or is NULL for
 * the same as last time. */
FfWindow *ff_window_new (GtkApplication *application, const char *page);

void ff_window_open (FfWindow *self, GFile *file);

/* For a process that must end now. See ff_session_terminate(). It may destroy the window. */
void ff_window_terminate (FfWindow *self);

/* Deals the game in front from that number. */
void ff_window_deal (FfWindow *self, guint32 seed);

/* The page in front. */
FfPage *ff_window_get_page (FfWindow *self);

/* @n is a position in FF_PAGES. */
void ff_window_show_nth_page (FfWindow *self, guint n);

/* Shows a progress bar with a Stop button, if @work lasts. @description is plain text. */
void ff_window_show_progress (FfWindow *self, FfWork *work, const char *description);
