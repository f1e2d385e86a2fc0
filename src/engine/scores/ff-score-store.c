#include "engine/scores/ff-score-store.h"

#include <glib/gi18n.h>

struct _FfScoreStore
{
  GObject parent_instance;

  const FfScoreFormat *format;
  FfBoardGame *game;
  guint n_pending;
  gboolean has_new_entry;
};

G_DEFINE_FINAL_TYPE (FfScoreStore, ff_score_store, G_TYPE_OBJECT)

static guint failed_signal;
static guint finished_signal;

typedef struct
{
  FfScoreStore *store;
  FfBoardGame *game; /* the store may have another by the time that the request finishes */
  FfScoreRequest kind;
  const char *failure;
} Request;

static int
get_fingerprint (FfScoreStore *self)
{
  const FfRecord *record = ff_board_game_get_record (self->game);

  return ff_rules_get_fingerprint (record->rules, record->start);
}

static void
on_request_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Request *request = user_data;
  g_autoptr (FfScoreStore) self = request->store;
  g_autoptr (FfBoardGame) game = request->game;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfScoreReport) report = ff_score_file_update_finish (result, &error);

  if (report == NULL && request->failure != NULL)
    g_signal_emit (self, failed_signal, 0, request->failure, error->message);
  if (report != NULL && report->damage != NULL)
    g_signal_emit (self, failed_signal, 0, _ ("The Scores Were Damaged"), report->damage);

  if (report != NULL && !ff_board_game_is_over (self->game) &&
      self->format->has_shown_deal (report->scores, get_fingerprint (self)))
    ff_board_game_set_helped (self->game);

  if (request->kind == FF_SCORE_REQUEST_SUBMIT)
    {
      if (report == NULL)
        ff_board_game_set_scored (game, FALSE);
      if (game == self->game)
        self->has_new_entry = report != NULL && report->rank > 0;
      else
        request->kind = FF_SCORE_REQUEST_OTHER;
    }

  self->n_pending--;
  g_signal_emit (self, finished_signal, 0, request->kind, report);
}

static void
start_request (FfScoreStore *self, FfScoreRequest kind, FfScoreEdit edit, const char *failure)
{
  const Request request = { g_object_ref (self), g_object_ref (self->game), kind, failure };

  self->n_pending++;
  ff_score_file_update_async (self->format, ff_board_game_get_rules (self->game), edit,
                              on_request_finished, g_memdup2 (&request, sizeof request));
}

void
ff_score_store_edit (FfScoreStore *self, FfScoreEdit edit, const char *failure)
{
  g_return_if_fail (FF_IS_SCORE_STORE (self) && self->game != NULL);

  start_request (self, FF_SCORE_REQUEST_OTHER, edit, failure);
}

void
ff_score_store_read (FfScoreStore *self)
{
  g_return_if_fail (FF_IS_SCORE_STORE (self) && self->game != NULL);

  start_request (self, FF_SCORE_REQUEST_READ, FF_SCORE_NO_EDIT, _ ("Could Not Read the Scores"));
}

static void
get_account_name (FfPlayerName name)
{
  g_autofree char *login = g_utf8_make_valid (g_get_user_name (), -1);
  g_autofree char *real = g_utf8_make_valid (g_get_real_name (), -1);

  /* The real name replaces the login unless it is blank, or "Unknown", which GLib gives for none.
   */
  ff_player_set_name (name, login);
  ff_player_set_name (name, g_str_equal (real, "Unknown") ? "" : real);
}

void
ff_score_store_submit (FfScoreStore *self, const char *name)
{
  FfPlayerName player = "";
  FfScoreEdit edit;

  g_return_if_fail (FF_IS_SCORE_STORE (self) && self->game != NULL);

  if (!ff_board_game_should_submit (self->game))
    return;

  get_account_name (player);
  ff_player_set_name (player, name);
  ff_board_game_set_scored (self->game, TRUE);
  self->has_new_entry = FALSE;

  edit = self->format->edit_for_result (ff_board_game_get_record (self->game),
                                        ff_board_game_get_position (self->game), player);
  start_request (self, FF_SCORE_REQUEST_SUBMIT, edit, _ ("Could Not Keep the Score"));
  g_free ((gpointer) edit.entry);
}

static void
reload (FfScoreStore *self)
{
  ff_score_store_edit (self, FF_SCORE_NO_EDIT, NULL);
}

static void
on_deal_shown (FfScoreStore *self)
{
  const int deal = get_fingerprint (self);

  ff_score_store_edit (self, FF_SCORE_EDIT (self->format->add_shown_deal, &deal), NULL);
}

void
ff_score_store_set_game (FfScoreStore *self, FfBoardGame *game)
{
  g_return_if_fail (FF_IS_SCORE_STORE (self) && FF_IS_BOARD_GAME (game));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  self->has_new_entry = FALSE;
  g_signal_connect_object (game, "notify::players", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "deal-shown", G_CALLBACK (on_deal_shown), self, G_CONNECT_SWAPPED);
  reload (self);
}

FfBoardGame *
ff_score_store_get_game (FfScoreStore *self)
{
  g_return_val_if_fail (FF_IS_SCORE_STORE (self), NULL);

  return self->game;
}

gboolean
ff_score_store_has_new_entry (FfScoreStore *self)
{
  g_return_val_if_fail (FF_IS_SCORE_STORE (self), FALSE);

  return self->has_new_entry;
}

gboolean
ff_score_store_is_busy (FfScoreStore *self)
{
  g_return_val_if_fail (FF_IS_SCORE_STORE (self), FALSE);

  return self->n_pending > 0;
}

static void
ff_score_store_finalize (GObject *object)
{
  g_clear_object (&FF_SCORE_STORE (object)->game);

  G_OBJECT_CLASS (ff_score_store_parent_class)->finalize (object);
}

static void
ff_score_store_class_init (FfScoreStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_score_store_finalize;

  failed_signal = g_signal_new ("failed", FF_TYPE_SCORE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  finished_signal = g_signal_new ("finished", FF_TYPE_SCORE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
}

static void
ff_score_store_init (FfScoreStore *self)
{
}

FfScoreStore *
ff_score_store_new (const FfScoreFormat *format)
{
  FfScoreStore *self = g_object_new (FF_TYPE_SCORE_STORE, NULL);

  self->format = format;
  return self;
}
