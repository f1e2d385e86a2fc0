/* One game's page, as the window knows it.
 *
 * Properties:
 *   game: the model that it shows. Never NULL once the page is constructed.
 *   file-menu, game-menu: its items for those sections of the main menu.
 *
 * Signals:
 *   message (text): there is something to tell the player in passing.
 *   work-started (work, description): slow work has begun.
 */
#pragma once

#include "engine/ff-game.h"

#include <adwaita.h>

#define FF_TYPE_PAGE (ff_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfPage, ff_page, FF, PAGE, AdwBin)

/* A format that a page writes but does not open. */
typedef struct
{
  const char *name; /* translatable, for the file dialog's filter */
  const char *suffix;
  void (*write_async) (
      FfGame *game, GFile *file, FfWork *work, GAsyncReadyCallback callback, gpointer user_data);
  gboolean (*write_finish) (FfGame *game, GAsyncResult *result, GError **error);
} FfExport;

struct _FfPageClass
{
  AdwBinClass parent_class;

  GType game_type;
  const FfExport *export; /* may be NULL */

  FfGame *(*new_game) (FfPage *self);
};

FfGame *ff_page_get_game (FfPage *self);
void ff_page_set_game (FfPage *self, FfGame *game);

/* The window offers these under the page's name, to menus and buttons alike. */
GActionMap *ff_page_get_actions (FfPage *self);
GMenuModel *ff_page_get_file_menu (FfPage *self);
GMenuModel *ff_page_get_game_menu (FfPage *self);

/* Gives the keyboard back to the page that @descendant is on. */
void ff_page_take_focus_from (GtkWidget *descendant);

/* For subclasses. */
void ff_page_say (FfPage *self, const char *text);
void ff_page_announce_work (FfPage *self, FfWork *work, const char *description);
