#pragma once

#include "app/ff-documents.h"
#include "app/ff-pages.h"
#include "app/ff-toaster.h"
#include "widgets/ff-info-bar.h"
#include "widgets/ff-work-bar.h"

struct _FfWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwSplitButton *open_button;
  GtkMenuButton *menu_button;
  FfInfoBar *failures;
  AdwToastOverlay *toasts;
  GtkNotebook *notebook;
  FfWorkBar *work_bar;
  GtkWidget *keeping;
  GMenuModel *main_menu;
  GMenu *recent_menu;
  GMenu *page_file_menu;
  GMenu *page_game_menu;

  GSettings *settings;
  GVariant *views; /* as the last run left them */
  FfDocuments *documents;
  GSignalGroup *game_signals; /* of the game in front */
  FfPage *page_in_menu;
  FfToaster *toaster;
  FfGame *put_aside; /* the last that a toast offered back */
};

void ff_window_follow_game (FfWindow *self);

/* ff-window-pages.c */
void ff_window_add_pages (FfWindow *self, const char *first);
const FfPageInfo *ff_window_get_page_info (FfWindow *self);
void ff_window_focus_page (GtkWidget *window);

/* ff-window-actions.c */
void ff_window_add_actions (FfWindow *self);

/* ff-window-keys.c */
void ff_window_add_keys (FfWindow *self);

/* ff-window-games.c */
void ff_window_keep_games_of (FfWindow *self, FfPage *page, const FfPageInfo *info);
void ff_window_bring_back (FfWindow *self);

/* ff-window-state.c */
void ff_window_store_size (FfWindow *self);
void ff_window_restore_size (FfWindow *self);
void ff_window_store_views (FfWindow *self);
void ff_window_take_views (FfWindow *self);
void ff_window_restore_view (FfWindow *self, FfPage *page, const FfPageInfo *info);
