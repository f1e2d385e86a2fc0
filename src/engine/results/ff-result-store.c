#include "engine/results/ff-result-store.h"

#include <glib/gi18n.h>

struct _FfResultStore
{
  GObject parent_instance;

  FfResults *results;
  FfBoardGame *begun; /* a weak pointer to the last game that was entered unfinished */
  GPtrArray *pending; /* of Pending */
};

G_DEFINE_FINAL_TYPE (FfResultStore, ff_result_store, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

/* A result that waits for its target. */
typedef struct
{
  FfResultStore *store;
  FfResult result;
  int sign;
  FfTarget *target;
} Pending;

typedef struct
{
  FfResultStore *store;
  const char *failure; /* the heading for "failed", or NULL to ignore a failure */
} Request;

static void
set_target (FfResult *result, const FfSolution *target, int sign)
{
  result->has_target = target != NULL && target->is_complete;
  result->target = result->has_target ? sign * target->score : 0;
}

FfResult
ff_result_for_game (FfBoardGame *game, const FfSolution *target)
{
  const FfRecord *record = ff_board_game_get_record (game);
  const FfPosition *end = ff_board_game_get_position (game);
  const FfDay today = ff_day_get_today ();
  FfResult self = { record->id, g_get_real_time () / G_USEC_PER_SEC, record->start->options,
                    ff_daily_find_day (record->rules, record->start, today),
                    .is_finished = ff_board_game_is_over (game) };

  set_target (&self, target, ff_record_get_sign (record));
  if (!self.is_finished)
    return self;

  self.on_time = self.day == today;
  self.result = ff_record_get_sign (record) * ff_rules_get_result (record->rules, end);
  self.won =
      ff_rules_has_two_players (record->rules) ? self.result > 0 : record->rules->is_won (end);
  self.helped = record->helped;
  return self;
}

static void
on_updated (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Request *request = user_data;
  g_autoptr (FfResultStore) self = request->store;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfScoreReport) report = ff_score_file_update_finish (result, &error);

  if (report == NULL && request->failure != NULL)
    g_signal_emit (self, failed_signal, 0, request->failure, error->message);
  if (report == NULL)
    return;

  if (report->damage != NULL)
    g_signal_emit (self, failed_signal, 0, _ ("The Statistics Were Damaged"), report->damage);
  ff_results_free (self->results);
  self->results = g_steal_pointer (&report->scores);
  g_signal_emit (self, changed_signal, 0);
}

static void
update (FfResultStore *self, FfScoreEdit edit, const char *failure)
{
  const Request request = { g_object_ref (self), failure };

  ff_score_file_update_async (&FF_RESULTS_FORMAT, self->results->rules, edit, on_updated,
                              g_memdup2 (&request, sizeof request));
}

static void
pending_free (gpointer data)
{
  Pending *pending = data;

  g_signal_handlers_disconnect_by_data (pending->target, pending);
  g_object_unref (pending->target);
  g_free (pending);
}

static void
on_target_found (FfTarget *target, Pending *pending)
{
  set_target (&pending->result, ff_target_get_solution (target), pending->sign);
  update (pending->store, FF_SCORE_EDIT (ff_results_add, &pending->result), NULL);
  g_ptr_array_remove (pending->store->pending, pending);
}

static void
submit_finished (FfResultStore *self, FfBoardGame *game)
{
  FfTarget *target = ff_board_game_get_target (game);
  const FfResult result = ff_result_for_game (game, ff_target_get_solution (target));
  Pending *pending;

  update (self, FF_SCORE_EDIT (ff_results_add, &result), _ ("Could Not Keep the Statistics"));
  if (ff_target_get_solution (target) != NULL)
    return;

  pending = g_new (Pending, 1);
  *pending = (Pending){ self, result, ff_record_get_sign (ff_board_game_get_record (game)),
                        g_object_ref (target) };
  g_ptr_array_add (self->pending, pending);
  g_signal_connect (target, "found", G_CALLBACK (on_target_found), pending);
}

static gboolean
is_comparable (const FfRecord *record)
{
  return ff_rules_find_table (record->rules, record->start).values[FF_TABLE_POSITION] == 0;
}

void
ff_result_store_submit (FfResultStore *self, FfBoardGame *game)
{
  g_return_if_fail (FF_IS_RESULT_STORE (self) && FF_IS_BOARD_GAME (game));

  const FfRecord *record = ff_board_game_get_record (game);
  const guint n_moves_before_players = ff_record_get_sign (record) < 0;

  if (record->n_played <= n_moves_before_players || !ff_record_is_eligible (record))
    return;

  if (ff_board_game_is_over (game))
    {
      if (is_comparable (record))
        submit_finished (self, game);
    }
  else if (g_set_weak_pointer (&self->begun, game) && is_comparable (record))
    {
      const FfResult result = ff_result_for_game (game, NULL);

      update (self, FF_SCORE_EDIT (ff_results_add, &result), NULL);
    }
}

void
ff_result_store_read (FfResultStore *self)
{
  g_return_if_fail (FF_IS_RESULT_STORE (self));

  update (self, FF_SCORE_NO_EDIT, _ ("Could Not Read the Statistics"));
}

const FfResults *
ff_result_store_get_results (FfResultStore *self)
{
  g_return_val_if_fail (FF_IS_RESULT_STORE (self), NULL);

  return self->results;
}

static void
ff_result_store_finalize (GObject *object)
{
  FfResultStore *self = FF_RESULT_STORE (object);

  g_clear_weak_pointer (&self->begun);
  g_ptr_array_unref (self->pending);
  ff_results_free (self->results);

  G_OBJECT_CLASS (ff_result_store_parent_class)->finalize (object);
}

static void
ff_result_store_class_init (FfResultStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_result_store_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_RESULT_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", FF_TYPE_RESULT_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
ff_result_store_init (FfResultStore *self)
{
  self->pending = g_ptr_array_new_with_free_func (pending_free);
}

FfResultStore *
ff_result_store_new (const FfRules *rules)
{
  FfResultStore *self = g_object_new (FF_TYPE_RESULT_STORE, NULL);

  self->results = ff_results_new (rules);
  return self;
}
