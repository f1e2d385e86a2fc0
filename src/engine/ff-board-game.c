#include "engine/ff-board-game.h"

typedef struct
{
  FfRecord *record;
  GPtrArray *positions; /* after each of the record's moves */
  gboolean last_was_undo;
  FfNotebook *notebook;
} FfBoardGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfBoardGame, ff_board_game, FF_TYPE_GAME)

enum
{
  PROP_SCORED = 1,
  PROP_HELPED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static FfBoardGamePrivate *
get_private (FfBoardGame *self)
{
  return ff_board_game_get_instance_private (self);
}

/* Takes @record, and leaves the history empty. */
static FfBoardGame *
new_with_record (GType type, FfRecord *record)
{
  FfBoardGame *self = g_object_new (type, NULL);

  get_private (self)->record = record;
  return self;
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
  if (id == PROP_SCORED)
    g_value_set_boolean (value, ff_board_game_get_record (FF_BOARD_GAME (object))->scored);
  else if (id == PROP_HELPED)
    g_value_set_boolean (value, ff_board_game_get_record (FF_BOARD_GAME (object))->helped);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_board_game_finalize (GObject *object)
{
  FfBoardGamePrivate *priv = get_private (FF_BOARD_GAME (object));

  g_clear_pointer (&priv->record, ff_record_free);
  g_clear_pointer (&priv->notebook, ff_notebook_free);
  g_ptr_array_unref (priv->positions);

  G_OBJECT_CLASS (ff_board_game_parent_class)->finalize (object);
}

static void
ff_board_game_class_init (FfBoardGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ff_board_game_get_property;
  object_class->finalize = ff_board_game_finalize;
  FF_GAME_CLASS (klass)->copy = ff_board_game_copy;
  FF_GAME_CLASS (klass)->write = ff_board_game_write;

  properties[PROP_SCORED] =
      g_param_spec_boolean ("scored", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_HELPED] =
      g_param_spec_boolean ("helped", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ff_board_game_init (FfBoardGame *self)
{
  get_private (self)->positions = g_ptr_array_new_with_free_func (g_free);
}

const FfRules *
ff_board_game_type_get_rules (GType type)
{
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
ff_board_game_read (GType type, FfForm *form, GError **error)
{
  g_autoptr (FfRecord) saved = ff_record_read (ff_board_game_type_get_rules (type), form, error);
  FfBoardGame *self;

  if (saved == NULL)
    return NULL;

  self = ff_board_game_new (type, saved->start);
  for (guint i = 0; i < saved->moves->len; i++)
    ff_board_game_play (self, g_array_index (saved->moves, FfMove, i));
  for (guint i = saved->n_played; i < saved->moves->len; i++)
    ff_game_undo (FF_GAME (self));

  get_private (self)->record->helped = saved->helped;
  get_private (self)->record->scored = saved->scored;
  return self;
}

FfBoardGame *
ff_board_game_restart (FfBoardGame *self)
{
  FfBoardGame *game = ff_board_game_new (G_OBJECT_TYPE (self), get_private (self)->record->start);
  FfOrigin origin = ff_game_get_origin (FF_GAME (self));

  if (origin.partly_read)
    ff_game_set_origin (FF_GAME (game), (FfOrigin){ origin.file, origin.etag, TRUE });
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
  return ff_board_game_get_rules (self)->is_over (ff_board_game_get_position (self));
}

/* Every position is kept, random state and all, so the command only has to count. */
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
  static const FfCommandType type = { step_forward, step_back };
  FfBoardGamePrivate *priv = get_private (self);
  const FfRules *rules = ff_board_game_get_rules (self);
  FfPosition *next;

  if (ff_rules_object_to (rules, ff_board_game_get_position (self), move) != NULL)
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

void
ff_board_game_set_scored (FfBoardGame *self, gboolean scored)
{
  get_private (self)->record->scored = scored;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCORED]);
}

void
ff_board_game_set_helped (FfBoardGame *self)
{
  if (get_private (self)->record->helped)
    return;

  get_private (self)->record->helped = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HELPED]);
}

FfNotebook *
ff_board_game_get_notebook (FfBoardGame *self)
{
  FfBoardGamePrivate *priv = get_private (self);

  if (priv->notebook == NULL)
    priv->notebook = ff_notebook_new (ff_board_game_get_rules (self));
  return priv->notebook;
}

FfStep
ff_board_game_get_last_step (FfBoardGame *self)
{
  FfBoardGamePrivate *priv = get_private (self);
  guint index = priv->record->n_played - !priv->last_was_undo;

  g_assert (index < priv->record->moves->len);

  return (FfStep){ g_array_index (priv->record->moves, FfMove, index),
                   get_position_after (self, index), get_position_after (self, index + 1),
                   priv->last_was_undo };
}
