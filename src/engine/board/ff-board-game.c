#include "engine/board/ff-board-game.h"

typedef struct
{
  FfRecord *record;
  GPtrArray *positions; /* after each of the record's moves */
  gboolean last_was_undo;
  gboolean deal_was_shown;
  FfSolutionCache *solution_cache;
  FfTarget *target;
} FfBoardGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfBoardGame, ff_board_game, FF_TYPE_GAME)

enum
{
  PROP_RECORD = 1,
  PROP_SCORED,
  PROP_PLAYERS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint deal_shown_signal;

static FfBoardGamePrivate *
get_private (FfBoardGame *self)
{
  return ff_board_game_get_instance_private (self);
}

/* Takes ownership of @record, and leaves the undo history empty. */
static FfBoardGame *
new_with_record (GType type, FfRecord *record)
{
  FfBoardGame *self = g_object_new (type, NULL);

  get_private (self)->record = record;
  return self;
}

/* Whether having seen the solver play it is a help next time. That is not so for an empty board. */
static gboolean
can_be_learnt (const FfRecord *record)
{
  return ff_rules_has_deals (record->rules, &record->start->options) ||
         ff_rules_get_puzzle (record->rules, &record->start->options) > 0;
}

static FfGame *
ff_board_game_copy (FfGame *game)
{
  const FfRecord *record = ff_board_game_get_record (FF_BOARD_GAME (game));

  return FF_GAME (new_with_record (G_OBJECT_TYPE (game), ff_record_copy (record)));
}

static GBytes *
ff_board_game_write (FfGame *game, FfWork *work, GError **error)
{
  return ff_record_write (ff_board_game_get_record (FF_BOARD_GAME (game)), work, error);
}

static void
ff_board_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FfRecord *record = get_private (FF_BOARD_GAME (object))->record;

  if (id == PROP_RECORD)
    g_value_set_pointer (value, record);
  else if (id == PROP_SCORED)
    g_value_set_boolean (value, record->scored);
  else if (id == PROP_PLAYERS)
    g_value_set_pointer (value, record->has_players ? record->players : NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_board_game_finalize (GObject *object)
{
  FfBoardGamePrivate *priv = get_private (FF_BOARD_GAME (object));

  g_clear_pointer (&priv->record, ff_record_free);
  g_clear_pointer (&priv->solution_cache, ff_solution_cache_free);
  g_clear_object (&priv->target);
  g_ptr_array_unref (priv->positions);

  G_OBJECT_CLASS (ff_board_game_parent_class)->finalize (object);
}

static gboolean
ff_board_game_real_is_over (FfGame *game)
{
  return ff_board_game_is_over (FF_BOARD_GAME (game));
}

static void
ff_board_game_class_init (FfBoardGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ff_board_game_get_property;
  object_class->finalize = ff_board_game_finalize;
  FF_GAME_CLASS (klass)->copy = ff_board_game_copy;
  FF_GAME_CLASS (klass)->write = ff_board_game_write;
  FF_GAME_CLASS (klass)->is_over = ff_board_game_real_is_over;
  FF_GAME_CLASS (klass)->saving_is_optional = TRUE;

  properties[PROP_RECORD] = g_param_spec_pointer ("record", NULL, NULL, flags);
  properties[PROP_SCORED] = g_param_spec_boolean ("scored", NULL, NULL, FALSE, flags);
  properties[PROP_PLAYERS] = g_param_spec_pointer ("players", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  deal_shown_signal = g_signal_new ("deal-shown", FF_TYPE_BOARD_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
ff_board_game_init (FfBoardGame *self)
{
  get_private (self)->positions = g_ptr_array_new_with_free_func (g_free);
}

const FfRules *
ff_board_game_type_get_rules (GType type)
{
  g_return_val_if_fail (g_type_is_a (type, FF_TYPE_BOARD_GAME), NULL);

  g_autoptr (FfBoardGameClass) klass = g_type_class_ref (type);

  return klass->rules;
}

FfBoardGame *
ff_board_game_new (GType type, const FfPosition *start)
{
  return new_with_record (type, ff_record_new (ff_board_game_type_get_rules (type), start));
}

FfBoardGame *
ff_board_game_deal (GType type, FfOptions options, guint32 seed)
{
  g_autofree FfPosition *start = ff_rules_deal (ff_board_game_type_get_rules (type), options, seed);

  return ff_board_game_new (type, start);
}

FfBoardGame *
ff_board_game_read (GType type, FfSaveReader *reader, GError **error)
{
  g_autoptr (FfRecord) saved = ff_record_read (ff_board_game_type_get_rules (type), reader, error);
  FfBoardGame *self;

  if (saved == NULL)
    return NULL;

  self = ff_board_game_new (type, saved->start);
  for (guint i = 0; i < saved->moves->len; i++)
    ff_board_game_play (self, g_array_index (saved->moves, FfMove, i));
  for (guint i = saved->n_played; i < saved->moves->len; i++)
    ff_game_undo (FF_GAME (self));

  /* The undos above marked the game as helped. The saved record has the same moves and the true
   * flags, so it replaces the one built here. */
  ff_record_free (get_private (self)->record);
  get_private (self)->record = g_steal_pointer (&saved);
  return self;
}

FfBoardGame *
ff_board_game_restart (FfBoardGame *self)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), NULL);

  const FfRecord *record = get_private (self)->record;
  FfBoardGame *game = ff_board_game_new (G_OBJECT_TYPE (self), record->start);
  FfFileState file_state = ff_game_get_file_state (FF_GAME (self));

  if (record->helped && can_be_learnt (record))
    ff_board_game_set_helped (game);
  if (file_state.partly_read)
    ff_game_set_file_state (FF_GAME (game),
                            (FfFileState){ file_state.file, file_state.etag, TRUE });
  return game;
}

FfBoardGame *
ff_board_game_branch (FfBoardGame *self, guint n_moves)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), NULL);
  g_return_val_if_fail (n_moves <= get_private (self)->record->n_played, NULL);

  const FfRecord *record = get_private (self)->record;
  FfBoardGame *game = ff_board_game_restart (self);

  if (record->has_players)
    ff_board_game_set_players (game, record->players);
  for (guint i = 0; i < n_moves; i++)
    ff_board_game_play (game, g_array_index (record->moves, FfMove, i));

  ff_board_game_set_helped (game);
  if (record->computer_played)
    ff_board_game_set_computer_played (game);
  return game;
}

const FfRules *
ff_board_game_get_rules (FfBoardGame *self)
{
  return FF_BOARD_GAME_GET_CLASS (self)->rules;
}

const FfRecord *
ff_board_game_get_record (FfBoardGame *self)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), NULL);

  return get_private (self)->record;
}

static const FfPosition *
get_position_after (FfBoardGame *self, guint n_moves)
{
  FfBoardGamePrivate *priv = get_private (self);

  return n_moves == 0 ? priv->record->start : g_ptr_array_index (priv->positions, n_moves - 1);
}

const FfPosition *
ff_board_game_get_position (FfBoardGame *self)
{
  return get_position_after (self, get_private (self)->record->n_played);
}

gboolean
ff_board_game_is_over (FfBoardGame *self)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), FALSE);

  return ff_board_game_get_rules (self)->is_over (ff_board_game_get_position (self));
}

/* The FfCommandType of a move. Every position is kept, including its random state, so undo and redo
 * only change the number of moves played. */
static void
step_forward (gpointer game, gconstpointer data)
{
  FfBoardGamePrivate *priv = get_private (game);

  priv->record->n_played++;
  priv->last_was_undo = FALSE;
}

static void
step_back (gpointer game, gconstpointer data)
{
  FfBoardGamePrivate *priv = get_private (game);

  priv->record->n_played--;
  ff_board_game_set_helped (game);
  priv->last_was_undo = TRUE;
}

gboolean
ff_board_game_play (FfBoardGame *self, FfMove move)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), FALSE);

  static const FfCommandType type = { step_forward, step_back };
  FfBoardGamePrivate *priv = get_private (self);
  const FfRules *rules = ff_board_game_get_rules (self);
  FfPosition *next;

  if (ff_rules_check_move (rules, ff_board_game_get_position (self), move) != NULL)
    return FALSE;

  next = ff_rules_copy (rules, ff_board_game_get_position (self));
  rules->play (next, move);

  g_array_set_size (priv->record->moves, priv->record->n_played);
  g_array_append_val (priv->record->moves, move);
  g_ptr_array_set_size (priv->positions, priv->record->n_played);
  g_ptr_array_add (priv->positions, next);
  ff_game_perform (FF_GAME (self), &type, NULL);
  return TRUE;
}

gboolean
ff_board_game_should_submit (FfBoardGame *self)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), FALSE);

  const FfRecord *record = get_private (self)->record;
  const FfPosition *end = ff_board_game_get_position (self);

  return ff_board_game_is_over (self) && ff_record_is_eligible (record) &&
         (ff_rules_get_puzzle (record->rules, &end->options) == 0 || record->rules->is_won (end)) &&
         (!record->scored || ff_rules_is_better (record->rules, end->score, record->best_score));
}

void
ff_board_game_set_scored (FfBoardGame *self, gboolean scored)
{
  g_return_if_fail (FF_IS_BOARD_GAME (self));

  get_private (self)->record->scored = scored;
  get_private (self)->record->best_score = scored ? ff_board_game_get_position (self)->score : 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCORED]);
}

void
ff_board_game_set_helped (FfBoardGame *self)
{
  g_return_if_fail (FF_IS_BOARD_GAME (self));

  if (get_private (self)->record->helped)
    return;

  get_private (self)->record->helped = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORD]);
}

void
ff_board_game_set_deal_shown (FfBoardGame *self)
{
  g_return_if_fail (FF_IS_BOARD_GAME (self));

  ff_board_game_set_helped (self);
  if (get_private (self)->deal_was_shown || !can_be_learnt (get_private (self)->record))
    return;

  get_private (self)->deal_was_shown = TRUE;
  g_signal_emit (self, deal_shown_signal, 0);
}

void
ff_board_game_set_computer_played (FfBoardGame *self)
{
  g_return_if_fail (FF_IS_BOARD_GAME (self));

  ff_board_game_set_helped (self);
  if (get_private (self)->record->computer_played)
    return;

  get_private (self)->record->computer_played = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORD]);
}

void
ff_board_game_set_players (FfBoardGame *self, const FfPlayer players[2])
{
  g_return_if_fail (FF_IS_BOARD_GAME (self));
  g_return_if_fail (ff_board_game_get_rules (self)->player_kinds != NULL);

  FfRecord *record = get_private (self)->record;

  if (record->has_players && ff_player_equal (&record->players[0], &players[0]) &&
      ff_player_equal (&record->players[1], &players[1]))
    return;

  record->has_players = TRUE;
  memcpy (record->players, players, sizeof record->players);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYERS]);
}

FfSolutionCache *
ff_board_game_get_solution_cache (FfBoardGame *self)
{
  FfBoardGamePrivate *priv = get_private (self);

  g_return_val_if_fail (FF_IS_BOARD_GAME (self), NULL);

  if (priv->solution_cache == NULL)
    priv->solution_cache = ff_solution_cache_new (ff_board_game_get_rules (self));
  return priv->solution_cache;
}

/* Hints then follow the line that set the target. */
static void
cache_target (FfBoardGame *self, FfTarget *target)
{
  ff_solution_cache_add (ff_board_game_get_solution_cache (self), get_private (self)->record->start,
                         ff_target_get_solution (target));
}

FfTarget *
ff_board_game_get_target (FfBoardGame *self)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), NULL);

  FfBoardGamePrivate *priv = get_private (self);
  const FfRules *rules = priv->record->rules;
  const int horizon =
      ff_rules_is_endless (rules, &priv->record->start->options) ? (int) priv->record->n_played : 0;

  if (priv->target != NULL && ff_target_get_horizon (priv->target) == horizon)
    return priv->target;

  g_clear_object (&priv->target);
  priv->target = ff_target_new (rules, priv->record->start, horizon);
  if (rules->analyse == NULL)
    g_signal_connect_object (priv->target, "found", G_CALLBACK (cache_target), self,
                             G_CONNECT_SWAPPED);
  return priv->target;
}

FfTransition
ff_board_game_get_last_transition (FfBoardGame *self)
{
  g_return_val_if_fail (FF_IS_BOARD_GAME (self), (FfTransition){ 0 });

  FfBoardGamePrivate *priv = get_private (self);
  guint index = priv->record->n_played - !priv->last_was_undo;

  g_return_val_if_fail (index < priv->record->moves->len, (FfTransition){ 0 });

  return (FfTransition){ g_array_index (priv->record->moves, FfMove, index),
                         get_position_after (self, index), get_position_after (self, index + 1),
                         priv->last_was_undo };
}
