/* The base class of the notebook's pages. A page shows one game, and tells the window what it needs
 * through signals, so that no page knows the window. The window owns it. For the main thread only.
 *
 * Properties:
 *   game: the model that it shows. Never NULL once the page is constructed.
 *   subtitle: what is being played, such as the rule set, or NULL.
 *   file-menu, game-menu: its items for those sections of the main menu.
 *   toast-overlay: where its toasts appear. The template must set it.
 *
 * Signals:
 *   failed (heading, text): something has gone wrong that the player must not miss.
 *   replaced (old game, message): the player has put another game in its place.
 *   export-requested (format, part): the window should ask for a file, and export to it.
 *   work-started (work, description): slow work has begun.
 */
#pragma once

#include "engine/session/ff-session.h"
#include "widgets/canvas/ff-canvas.h"
#include "widgets/ff-help.h"

#include <adwaita.h>

#define FF_TYPE_PAGE (ff_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfPage, ff_page, FF, PAGE, AdwBin)

struct _FfPageClass
{
  AdwBinClass parent_class;

  GType game_type;
  const FfHelp *help;

  /* Until the game is over, what is typed into the page's entries is no part of the game, and Undo
   * there undoes the typing. */
  gboolean entries_have_own_undo;

  FfGame *(*new_game) (FfPage *self);

  /* Optional. Starts the game of that number, under the preferred rule set. */
  void (*start_deal) (FfPage *self, guint32 seed);

  /* Draws any game of its type, whole, into a square of @size pixels. */
  void (*draw_thumbnail) (FfPage *self, FfGame *game, cairo_t *cr, int size);

  /* Optional, for lossy formats that need more than the game, such as a plan or the view. The task
   * returns a boolean. Without it, the format's writer is given a copy of the game. */
  void (*export_async) (FfPage *self,
                        const FfRequest *request,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
};

FfGame *ff_page_get_game (FfPage *self);
void ff_page_set_game (FfPage *self, FfGame *game);

/* Sets the game at the player's request, as for New Game, Restart and Open. The window then offers
 * the old game back, in a toast with @message, which may be NULL. */
void ff_page_replace_game (FfPage *self, FfGame *game, const char *message);

const char *ff_page_get_subtitle (FfPage *self);
void ff_page_set_subtitle (FfPage *self, const char *subtitle);

/* These are "page." actions within the page, and in the window while it is in front. The window
 * offers them under the page's name as well, whichever is in front. */
GActionMap *ff_page_get_actions (FfPage *self);
GMenuModel *ff_page_get_file_menu (FfPage *self);
GMenuModel *ff_page_get_game_menu (FfPage *self);

/* Closes @window, which lies over the page, and activates one of the page's actions. @parameter may
 * be NULL, and is consumed if it is floating. */
void ff_page_activate_from_window (FfPage *self,
                                   GtkWindow *window,
                                   const char *action,
                                   GVariant *parameter);

/* Gives the keyboard back to the page that @descendant is on. */
void ff_page_take_focus_from (GtkWidget *descendant);

FfCanvas *ff_page_get_canvas (FfPage *self);

/* For subclasses. The canvas gets the page's focus, and the keys that no other widget uses. */
void ff_page_set_canvas (FfPage *self, FfCanvas *canvas);
void ff_page_show_toast (FfPage *self, const char *text);
void ff_page_show_toast_with_button (FfPage *self,
                                     const char *text,
                                     const char *button,
                                     const char *action);
void ff_page_hide_toast (FfPage *self);
void ff_page_report_failure (FfPage *self, const char *heading, const char *text);
void ff_page_show_progress (FfPage *self, FfWork *work, const char *description);

/* @part is NULL for the whole game. */
void ff_page_request_export (FfPage *self, const FfFormat *format, const FfPart *part);
