#pragma once

#include "widgets/ff-page.h"

#define FF_TYPE_WINDOW (ff_window_get_type ())
G_DECLARE_FINAL_TYPE (FfWindow, ff_window, FF, WINDOW, AdwApplicationWindow)

FfWindow *ff_window_new (GtkApplication *application);

/* Gives each page of a new window its example game. */
void ff_window_show_examples (FfWindow *self);
void ff_window_open (FfWindow *self, GFile *file);

/* The page in front. */
FfPage *ff_window_get_page (FfWindow *self);

/* The first page comes after NULL, and NULL after the last. */
FfPage *ff_window_get_page_after (FfWindow *self, FfPage *page);

/* The page that shows this kind of game. */
FfPage *ff_window_find_page (FfWindow *self, FfGame *game);
void ff_window_show_page (FfWindow *self, FfPage *page);

/* Makes what is being typed into an entry count, by leaving it. */
void ff_window_commit_typing (FfWindow *self);

/* All of these take plain text. */
void ff_window_say (FfWindow *self, const char *text);
void ff_window_watch_work (FfWindow *self, FfWork *work, const char *description);
void ff_window_report_failure (FfWindow *self, const char *heading, const char *text);
void ff_window_clear_failures (FfWindow *self);
