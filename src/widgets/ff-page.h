/* One game's page, as the window knows it.
 *
 * Properties:
 *   game: the model that it shows. Never NULL once the page is constructed.
 *   file-menu, game-menu: its items for those sections of the main menu.
 *
 * Signals:
 *   message (text): there is something to tell the player in passing.
 *   failed (heading, text): something has gone wrong that the player must not miss.
 *   replaced (old game, news): the player has put another game in its place.
 *   work-started (work, description): slow work has begun.
 */
#pragma once

#include "engine/ff-game.h"
#include "widgets/canvas/ff-canvas.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-help.h"

#include <adwaita.h>

#define FF_TYPE_PAGE (ff_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfPage, ff_page, FF, PAGE, AdwBin)

/* A format that a page writes but does not open. */
typedef struct
{
  const char *title; /* of the file dialog. It and the kind's name are translatable */
  FfFileFilter kind;
  void (*write_async) (
      FfPage *page, GFile *file, FfWork *work, GAsyncReadyCallback callback, gpointer user_data);
  gboolean (*write_finish) (FfGame *game, GAsyncResult *result, GError **error);
} FfExport;

typedef enum
{
  FF_EXPORT_GAME,
  FF_EXPORT_PICTURE,
  FF_N_EXPORTS
} FfExportRole;

struct _FfPageClass
{
  AdwBinClass parent_class;

  GType game_type;
  const FfHelp *help;
  const FfExport *exports[FF_N_EXPORTS]; /* each may be NULL */

  FfGame *(*new_game) (FfPage *self);

  /* Draws any game of its type, whole, into a square of @size pixels. */
  void (*draw_thumbnail) (FfPage *self, FfGame *game, cairo_t *cr, int size);
};

FfGame *ff_page_get_game (FfPage *self);
void ff_page_set_game (FfPage *self, FfGame *game);

/* As the player asks, for New Game, Restart and Open. The window offers the old game back. */
void ff_page_replace_game (FfPage *self, FfGame *game, const char *news);

/* These are "page." actions within the page, and in the window while it is in front. The window
 * offers them under the page's name as well, whichever is in front. */
GActionMap *ff_page_get_actions (FfPage *self);
GMenuModel *ff_page_get_file_menu (FfPage *self);
GMenuModel *ff_page_get_game_menu (FfPage *self);

/* Gives the keyboard back to the page that @descendant is on. */
void ff_page_take_focus_from (GtkWidget *descendant);

FfCanvas *ff_page_get_canvas (FfPage *self);

/* For subclasses. The canvas is where the page's focus and its spare keys go. */
void ff_page_set_canvas (FfPage *self, FfCanvas *canvas);
void ff_page_show_toast (FfPage *self, const char *text);
void ff_page_report_failure (FfPage *self, const char *heading, const char *text);
void ff_page_show_progress (FfPage *self, FfWork *work, const char *description);
