/* Sees to it that no game is lost: each page resumes, and a game that is replaced is offered back.
 */

#include "app/ff-window-private.h"

#include "app/ff-names.h"
#include "catalog/ff-formats.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

#define AUTOSAVER_KEY "ff-keeper"

FfAutosaver *
ff_window_get_autosaver (FfPage *page)
{
  return g_object_get_data (G_OBJECT (page), AUTOSAVER_KEY);
}

static void
on_autosaver_failed (FfWindow *self, const char *message)
{
  ff_window_report_failure (self, _ ("Could Not Keep the Game for Next Time"), message);
}

static void
on_game_set (FfPage *page)
{
  ff_autosaver_follow (ff_window_get_autosaver (page), ff_page_get_game (page));
}

static void
on_replaced (FfWindow *self, FfGame *old, const char *news)
{
  g_autofree char *title = ff_names_get_title (old);
  g_autofree char *text = NULL;

  /* Before the window is shown, nobody has seen an untouched game. */
  if (!ff_names_is_users_own (old) && (news == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self))))
    {
      ff_toaster_hide (self->toaster);
      return;
    }

  if (ff_game_has_unsaved_work (old))
    text = ff_name_format (_ ("“%s” was put aside unsaved"), title);
  else
    text = g_strdup (news != NULL ? news : _ ("The last game was put aside"));

  g_set_object (&self->put_aside, old);
  ff_action_set_enabled (self, "bring-back", TRUE);
  ff_toaster_show (self->toaster, text, _ ("_Bring Back"), "win.bring-back");
}

void
ff_window_bring_back (FfWindow *self)
{
  g_autoptr (FfGame) game = g_steal_pointer (&self->put_aside);

  ff_action_set_enabled (self, "bring-back", FALSE);
  ff_window_show_game (self, game, NULL);
}

/* Not on a thread: the page's first frame should have the game. */
static FfGame *
load_first_game (FfWindow *self, FfAutosaver *autosaver, const char *example)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = example != NULL ? ff_example_get (example) : NULL;
  FfGame *game = ff_autosaver_resume (autosaver, &error);

  if (error != NULL)
    ff_window_report_failure (self, _ ("Could Not Resume"), error->message);

  return game == NULL && file != NULL ? ff_format_load (FF_FORMATS, file, NULL, NULL, NULL) : game;
}

void
ff_window_keep_games_of (FfWindow *self, FfPage *page, const FfPageInfo *info)
{
  FfAutosaver *autosaver =
      ff_autosaver_new (info->name, FF_PAGE_GET_CLASS (page)->game_type, FF_FORMATS);
  g_autoptr (FfGame) game = load_first_game (self, autosaver, info->example);

  g_object_set_data_full (G_OBJECT (page), AUTOSAVER_KEY, autosaver, g_object_unref);
  if (game != NULL)
    ff_page_set_game (page, game);
  on_game_set (page);

  g_signal_connect (page, "notify::game", G_CALLBACK (on_game_set), NULL);
  g_signal_connect_swapped (page, "replaced", G_CALLBACK (on_replaced), self);
  g_signal_connect_object (autosaver, "writing", G_CALLBACK (gtk_widget_set_visible), self->keeping,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (autosaver, "failed", G_CALLBACK (on_autosaver_failed), self,
                           G_CONNECT_SWAPPED);
}
