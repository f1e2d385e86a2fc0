#pragma once

#include "app/ff-documents.h"
#include "app/ff-pages.h"
#include "widgets/ff-notice.h"
#include "widgets/ff-work-bar.h"

struct _FfWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwSplitButton *open_button;
  GtkMenuButton *menu_button;
  FfNotice *failures;
  AdwToastOverlay *toasts;
  GtkNotebook *notebook;
  FfWorkBar *work_bar;
  GMenu *recent_menu;
  GMenu *page_file_menu;
  GMenu *page_game_menu;

  GSettings *settings;
  FfDocuments *documents;
  GSignalGroup *game_signals; /* of the game in front */
  AdwToast *toast;            /* weak */
  FfGame *put_aside;          /* the last that a toast offered back */
};

const FfPageInfo *ff_window_get_page_info (FfWindow *self);

/* A toast with a button. */
void ff_window_offer (FfWindow *self, const char *text, const char *label, const char *action);

/* ff-window-actions.c */
void ff_window_add_actions (FfWindow *self);

/* ff-window-games.c */
void ff_window_keep_games_of (FfWindow *self, FfPage *page, const FfPageInfo *info);
void ff_window_bring_back (FfWindow *self);
