#pragma once

#include "engine/session/ff-autosaver.h"
#include "widgets/ff-page.h"

#define FF_TYPE_WINDOW (ff_window_get_type ())
G_DECLARE_FINAL_TYPE (FfWindow, ff_window, FF, WINDOW, AdwApplicationWindow)

/* Each page has the game that it had last time. @page names the one in front, or is NULL for the
 * same as last time. */
FfWindow *ff_window_new (GtkApplication *application, const char *page);
void ff_window_open (FfWindow *self, GFile *file);

/* See ff_documents_terminate(). It may destroy the window. */
void ff_window_terminate (FfWindow *self);

/* Deals the game in front from that number. */
void ff_window_deal (FfWindow *self, guint32 seed);

/* The page in front. */
FfPage *ff_window_get_page (FfWindow *self);

/* By its position in FF_PAGES. The first builds the page if need be; the second then gives NULL. */
FfPage *ff_window_get_nth_page (FfWindow *self, guint n);
FfPage *ff_window_peek_nth_page (FfWindow *self, guint n);
void ff_window_show_nth_page (FfWindow *self, guint n);

FfAutosaver *ff_window_get_autosaver (FfPage *page);

/* Puts @game on its page, and that in front. Without @news, the game that it replaces is offered
 * back only if that was the user's own. */
void ff_window_show_game (FfWindow *self, FfGame *game, const char *news);

/* Makes what is being typed into an entry count, by leaving it. */
void ff_window_commit_typing (FfWindow *self);

/* All of these take plain text. */
void ff_window_show_toast (FfWindow *self, const char *text);
void ff_window_show_progress (FfWindow *self, FfWork *work, const char *description);
void ff_window_report_failure (FfWindow *self, const char *heading, const char *text);
void ff_window_clear_failures (FfWindow *self);

/* Beside the failures, until they are cleared. */
void ff_window_offer_log (FfWindow *self);
void ff_window_offer_encodings (FfWindow *self, GFile *file);
