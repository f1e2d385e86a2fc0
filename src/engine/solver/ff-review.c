/* In a game for one player, a line that is found from a position could also have been reached from
 * every earlier one. So each line raises the values before it, the values never improve along the
 * game, and a move's cost is the drop across it. A drop may only mean that the search after the
 * move missed a line, so the largest drops are searched again at full effort.
 *
 * In a game for two, values are estimates, and neighbours may differ by the search's horizon alone.
 * So a move's cost comes from two searches of the position before it, with and without that move.
 */

#include "engine/solver/ff-review.h"

#include "engine/solver/ff-analysis.h"
#include "engine/solver/ff-move-cursor.h"

#define QUICK_EFFORT 10
#define MAX_FULL_SEARCHES 7 /* the start, and positions after a mistake */

/* A position, and what is known of it. */
typedef struct
{
  FfPosition *position;
  int effort;       /* of its deepest search so far, or 0 */
  int value;        /* as the rules give results */
  FfMove best_move; /* valid if the move that was played has a cost */
  int cost;         /* only in a game for two */
} Node;

struct _FfReview
{
  GObject parent_instance;

  FfRecord *record;
  Node *nodes;
  FfWork *work;

  guint index; /* of the node that is being searched */
  FfAnalysisRequest request;
  guint n_visited, n_full_searches;
  gboolean is_done;
};

G_DEFINE_FINAL_TYPE (FfReview, ff_review, G_TYPE_OBJECT)

static guint changed_signal;

static const FfMove *
get_played (FfReview *self, guint index)
{
  return &g_array_index (self->record->moves, FfMove, index);
}

static int
get_cost (FfReview *self, guint index)
{
  const Node *node = &self->nodes[index];

  if (ff_rules_has_two_players (self->record->rules))
    return node->cost;
  return node[1].effort > 0 ? ABS (node[0].value - node[1].value) : 0;
}

guint
ff_review_find_mistakes (FfReview *self, FfMistake mistakes[FF_REVIEW_MAX_MISTAKES])
{
  guint count = 0;

  g_return_val_if_fail (FF_IS_REVIEW (self), 0);

  for (guint i = 0; i < self->record->n_played; i++)
    {
      const FfMistake found = { i, get_cost (self, i), *get_played (self, i),
                                self->nodes[i].best_move };
      guint rank = count;

      if (found.cost == 0)
        continue;

      for (; rank > 0 && mistakes[rank - 1].cost < found.cost; rank--)
        if (rank < FF_REVIEW_MAX_MISTAKES)
          mistakes[rank] = mistakes[rank - 1];
      if (rank < FF_REVIEW_MAX_MISTAKES)
        mistakes[rank] = found;
      count = MIN (count + 1, FF_REVIEW_MAX_MISTAKES);
    }

  return count;
}

/* Searching */

static void on_analysed (GObject *source, GAsyncResult *result, gpointer user_data);

static void
search (FfReview *self, guint index, int effort, const FfMove *first_move)
{
  self->index = index;
  self->request = (FfAnalysisRequest){ self->nodes[index].position,
                                       (int) (self->record->n_played - index), first_move, effort };
  ff_analysis_run_async (self->record->rules, &self->request, self->work, on_analysed, self);
}

/* Finds a position whose value matters, and that has had only a quick search. */
static gboolean
find_doubtful (FfReview *self, guint *index)
{
  FfMistake mistakes[FF_REVIEW_MAX_MISTAKES];
  const guint n_mistakes = ff_review_find_mistakes (self, mistakes);

  *index = 0;
  for (guint i = 0; i < n_mistakes && self->nodes[*index].effort == FF_FULL_EFFORT; i++)
    *index = mistakes[i].index + 1;

  return self->nodes[*index].effort < FF_FULL_EFFORT &&
         !ff_rules_has_two_players (self->record->rules);
}

static void
search_next (FfReview *self)
{
  guint index;

  if (self->n_visited < self->record->n_played)
    search (self, self->n_visited++, QUICK_EFFORT, NULL);
  else if (self->n_full_searches++ < MAX_FULL_SEARCHES && find_doubtful (self, &index))
    search (self, index, FF_FULL_EFFORT, NULL);
  else
    self->is_done = TRUE;
}

/* Credits @line to the last position of the game that it passes through, and to all before that. */
static void
add_line (FfReview *self, const FfSolution *line)
{
  const FfRules *rules = self->record->rules;
  g_autoptr (FfMoveCursor) cursor = ff_move_cursor_new (rules, self->request.position, line->moves);

  for (guint i = self->index; i < self->record->n_played && cursor->index < line->moves->len; i++)
    {
      const FfMove move = g_array_index (line->moves, FfMove, cursor->index);

      ff_move_cursor_next (cursor);
      if (memcmp (cursor->position, self->nodes[i + 1].position, rules->position_size) == 0)
        continue;

      if (ff_rules_is_better (rules, line->score, self->nodes[i].value))
        self->nodes[i].best_move = move;
      for (guint n = i + 1;
           n > 0 && ff_rules_is_better (rules, line->score, self->nodes[n - 1].value); n--)
        self->nodes[n - 1].value = line->score;
      return;
    }
}

/* Returns whether it has started the search for the move that was played. */
static gboolean
add_estimate (FfReview *self, const FfSolution *estimate)
{
  Node *node = &self->nodes[self->index];
  const int side = self->record->rules->get_mover (node->position);

  if (self->request.first_move != NULL)
    {
      node->cost = MAX ((side == 0 ? 1 : -1) * (node->value - estimate->score), 0);
      return FALSE;
    }

  node->value = estimate->score;
  node->best_move = g_array_index (estimate->moves, FfMove, 0);
  if (side < 0 || self->record->players[side].kind != FF_PLAYER_PERSON)
    return FALSE;

  search (self, self->index, self->request.effort, get_played (self, self->index));
  return TRUE;
}

static void
on_analysed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfSolution) solution = ff_analysis_run_finish (result);
  FfReview *self = user_data;

  if (solution == NULL)
    return;

  self->nodes[self->index].effort = solution->is_optimal ? FF_FULL_EFFORT : self->request.effort;
  if (solution->is_complete && !ff_rules_has_two_players (self->record->rules))
    add_line (self, solution);
  else if (solution->is_complete && add_estimate (self, solution))
    return;

  search_next (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The object */

static void
ff_review_finalize (GObject *object)
{
  FfReview *self = FF_REVIEW (object);

  g_cancellable_cancel (G_CANCELLABLE (self->work));
  g_object_unref (self->work);
  for (guint i = 0; i <= self->record->n_played; i++)
    g_free (self->nodes[i].position);
  g_free (self->nodes);
  ff_record_free (self->record);

  G_OBJECT_CLASS (ff_review_parent_class)->finalize (object);
}

static void
ff_review_class_init (FfReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_review_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ff_review_init (FfReview *self)
{
  self->work = ff_work_new ();
}

FfReview *
ff_review_new (FfBoardGame *game)
{
  const FfRecord *record = ff_board_game_get_record (game);

  g_return_val_if_fail (ff_board_game_is_over (game) && record->n_played > 0, NULL);

  g_autoptr (FfMoveCursor) cursor =
      ff_move_cursor_new (record->rules, record->start, record->moves);
  const int result = ff_rules_get_result (record->rules, ff_board_game_get_position (game));
  FfReview *self = g_object_new (FF_TYPE_REVIEW, NULL);

  self->record = ff_record_copy (record);
  self->nodes = g_new (Node, record->n_played + 1);
  for (guint i = 0; i <= record->n_played; i++)
    {
      ff_move_cursor_seek (cursor, i);
      self->nodes[i] = (Node){ ff_rules_copy (record->rules, cursor->position),
                               i == record->n_played ? FF_FULL_EFFORT : 0, result };
    }

  search_next (self);
  return self;
}

guint
ff_review_count_moves (FfReview *self)
{
  g_return_val_if_fail (FF_IS_REVIEW (self), 0);

  return self->record->n_played;
}

const FfPosition *
ff_review_get_position (FfReview *self, guint index)
{
  g_return_val_if_fail (FF_IS_REVIEW (self) && index <= self->record->n_played, NULL);

  return self->nodes[index].position;
}

gboolean
ff_review_get_value (FfReview *self, guint index, int *value)
{
  g_return_val_if_fail (FF_IS_REVIEW (self) && index <= self->record->n_played, FALSE);

  *value = ff_record_get_sign (self->record) * self->nodes[index].value;
  return self->nodes[index].effort > 0;
}

/* A full search counts for as many quick ones as it takes. */
double
ff_review_get_progress (FfReview *self)
{
  g_return_val_if_fail (FF_IS_REVIEW (self), 0);

  const double weight =
      ff_rules_has_two_players (self->record->rules) ? 0 : (double) FF_FULL_EFFORT / QUICK_EFFORT;

  return self->is_done ? 1
                       : (self->n_visited + weight * self->n_full_searches) /
                             (self->record->n_played + weight * MAX_FULL_SEARCHES + 1);
}
