#include "engine/ff-game.h"

#define NO_REVISION G_MAXUINT

typedef struct
{
  FfHistory *history;
  guint saved_revision;
  GFile *file;
  char *etag;
  gboolean partly_read;
  gboolean imported;
  gboolean has_invalid_bytes;
  char *warnings;
} FfGamePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfGame, ff_game, G_TYPE_OBJECT)

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  PROP_FILE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint draft_needed_signal;

static FfGamePrivate *
get_private (FfGame *self)
{
  return ff_game_get_instance_private (self);
}

static void
ff_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FfGame *self = FF_GAME (object);

  switch (id)
    {
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, ff_game_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, ff_game_can_redo (self));
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, ff_game_is_modified (self));
      break;
    case PROP_FILE:
      g_value_set_object (value, ff_game_get_file (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ff_game_finalize (GObject *object)
{
  FfGamePrivate *priv = get_private (FF_GAME (object));

  ff_history_free (priv->history);
  g_clear_object (&priv->file);
  g_free (priv->etag);
  g_free (priv->warnings);

  G_OBJECT_CLASS (ff_game_parent_class)->finalize (object);
}

static void
ff_game_class_init (FfGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ff_game_get_property;
  object_class->finalize = ff_game_finalize;

  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", FF_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  draft_needed_signal = g_signal_new ("draft-needed", FF_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, FF_TYPE_GAME);
}

static void
ff_game_init (FfGame *self)
{
  get_private (self)->history = ff_history_new (self);
}

static void
notify_change (FfGame *self)
{
  g_signal_emit (self, changed_signal, 0);
  for (guint id = PROP_CAN_UNDO; id <= PROP_MODIFIED; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
ff_game_perform (FfGame *self, const FfCommandType *type, gpointer data)
{
  g_return_if_fail (FF_IS_GAME (self));

  ff_history_perform (get_private (self)->history, type, data);
  notify_change (self);
}

FfHistory *
ff_game_get_history (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), NULL);

  return get_private (self)->history;
}

void
ff_game_request_draft (FfGame *self, FfGame *earlier)
{
  FfFileState file_state = ff_game_get_file_state (self);

  file_state.modified = TRUE;
  ff_game_set_file_state (earlier, file_state);
  g_signal_emit (self, draft_needed_signal, 0, earlier);
}

void
ff_game_join_changes (FfGame *self)
{
  g_return_if_fail (FF_IS_GAME (self));

  ff_history_join (get_private (self)->history);
}

gboolean
ff_game_can_undo (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), FALSE);

  return ff_history_can_undo (get_private (self)->history);
}

gboolean
ff_game_can_redo (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), FALSE);

  return ff_history_can_redo (get_private (self)->history);
}

void
ff_game_undo (FfGame *self)
{
  g_return_if_fail (FF_IS_GAME (self));

  ff_history_undo (get_private (self)->history);
  notify_change (self);
}

void
ff_game_redo (FfGame *self)
{
  g_return_if_fail (FF_IS_GAME (self));

  ff_history_redo (get_private (self)->history);
  notify_change (self);
}

guint
ff_game_get_revision (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), 0);

  return ff_history_get_revision (get_private (self)->history);
}

gboolean
ff_game_is_modified (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), FALSE);

  return ff_game_get_revision (self) != get_private (self)->saved_revision;
}

gboolean
ff_game_has_unsaved_work (FfGame *self)
{
  const gboolean has_save = ff_game_get_file (self) != NULL && !ff_game_is_partly_read (self);

  return ff_game_is_modified (self) && (has_save || !FF_GAME_GET_CLASS (self)->saving_is_optional);
}

gboolean
ff_game_is_over (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), FALSE);

  return FF_GAME_GET_CLASS (self)->is_over != NULL && FF_GAME_GET_CLASS (self)->is_over (self);
}

FfFileState
ff_game_get_file_state (FfGame *self)
{
  FfGamePrivate *priv = get_private (self);

  return (FfFileState){ priv->file, priv->etag, priv->partly_read, ff_game_is_modified (self),
                        priv->imported };
}

/* @revision is the one that the file holds. */
static void
set_file_state_at (FfGame *self, FfFileState file_state, guint revision)
{
  FfGamePrivate *priv = get_private (self);
  char *etag = g_strdup (file_state.etag); /* it may be the old one */

  g_free (priv->etag);
  priv->etag = etag;
  priv->partly_read = file_state.partly_read;
  priv->imported = file_state.imported;
  priv->saved_revision = revision;
  g_set_object (&priv->file, file_state.file);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

void
ff_game_set_file_state (FfGame *self, FfFileState file_state)
{
  g_return_if_fail (FF_IS_GAME (self));

  set_file_state_at (self, file_state,
                     file_state.modified ? NO_REVISION : ff_game_get_revision (self));
}

void
ff_game_set_saved (FfGame *self, GFile *file, const char *etag, guint revision)
{
  g_return_if_fail (FF_IS_GAME (self));

  set_file_state_at (self, (FfFileState){ file, etag }, revision);
}

GFile *
ff_game_get_file (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), NULL);

  return get_private (self)->file;
}

gboolean
ff_game_is_partly_read (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), FALSE);

  return get_private (self)->partly_read;
}

gboolean
ff_game_has_invalid_bytes (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), FALSE);

  return get_private (self)->has_invalid_bytes;
}

const char *
ff_game_get_warnings (FfGame *self)
{
  g_return_val_if_fail (FF_IS_GAME (self), NULL);

  return get_private (self)->warnings;
}

void
ff_game_set_warnings (FfGame *self, const FfSource *source)
{
  FfGamePrivate *priv = get_private (self);

  priv->has_invalid_bytes = source->has_invalid_bytes;
  g_clear_pointer (&priv->warnings, g_free);
  if (source->warnings->len > 0)
    priv->warnings = g_strjoinv ("\n", (char **) source->warnings->pdata);
}

FfGame *
ff_game_copy (FfGame *self)
{
  FfGame *copy;

  g_return_val_if_fail (FF_IS_GAME (self), NULL);

  copy = FF_GAME_GET_CLASS (self)->copy (self);
  ff_game_set_file_state (copy, ff_game_get_file_state (self));
  return copy;
}

GBytes *
ff_game_write (FfGame *self, FfWork *work, GError **error)
{
  g_return_val_if_fail (FF_IS_GAME (self), NULL);

  return FF_GAME_GET_CLASS (self)->write (self, work, error);
}
