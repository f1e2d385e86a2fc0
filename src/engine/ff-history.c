#include "engine/ff-history.h"

struct _FfHistory
{
  gpointer target;
  GArray *commands;
  guint n_applied;
  guint last_revision;
};

static void
clear_command (gpointer element)
{
  FfHistoryEntry *command = element;

  if (command->type->free_data != NULL)
    command->type->free_data (command->data);
}

FfHistory *
ff_history_new (gpointer target)
{
  FfHistory *self = g_new0 (FfHistory, 1);

  self->target = target;
  self->commands = g_array_new (FALSE, FALSE, sizeof (FfHistoryEntry));
  g_array_set_clear_func (self->commands, clear_command);
  return self;
}

void
ff_history_free (FfHistory *self)
{
  g_array_unref (self->commands);
  g_free (self);
}

void
ff_history_clear (FfHistory *self)
{
  g_array_set_size (self->commands, 0);
  self->n_applied = 0;
}

void
ff_history_perform (FfHistory *self, const FfCommandType *type, gpointer data)
{
  FfHistoryEntry command = { type, data, .revision = ++self->last_revision };

  g_array_set_size (self->commands, self->n_applied);
  g_array_append_val (self->commands, command);
  ff_history_redo (self);
}

gboolean
ff_history_can_undo (const FfHistory *self)
{
  return self->n_applied > 0;
}

gboolean
ff_history_can_redo (const FfHistory *self)
{
  return self->n_applied < self->commands->len;
}

guint
ff_history_get_length (const FfHistory *self)
{
  return self->commands->len;
}

guint
ff_history_get_position (const FfHistory *self)
{
  return self->n_applied;
}

const FfHistoryEntry *
ff_history_get_entry (const FfHistory *self, guint index)
{
  g_return_val_if_fail (index < self->commands->len, NULL);

  return &g_array_index (self->commands, FfHistoryEntry, index);
}

void
ff_history_restore (FfHistory *self, FfHistoryEntry command, gboolean is_applied)
{
  g_return_if_fail (!is_applied || !ff_history_can_redo (self));

  command.joined = command.joined && self->commands->len > 0;
  command.revision = ++self->last_revision;
  g_array_append_val (self->commands, command);
  self->n_applied += is_applied;
}

void
ff_history_join (FfHistory *self)
{
  g_return_if_fail (self->n_applied >= 2);

  g_array_index (self->commands, FfHistoryEntry, self->n_applied - 1).joined = TRUE;
}

void
ff_history_undo (FfHistory *self)
{
  const FfHistoryEntry *command;

  g_return_if_fail (ff_history_can_undo (self));

  do
    {
      command = ff_history_get_entry (self, --self->n_applied);
      command->type->revert (self->target, command->data);
    }
  while (command->joined);
}

void
ff_history_redo (FfHistory *self)
{
  g_return_if_fail (ff_history_can_redo (self));

  do
    {
      const FfHistoryEntry *command = ff_history_get_entry (self, self->n_applied++);

      command->type->apply (self->target, command->data);
    }
  while (ff_history_can_redo (self) && ff_history_get_entry (self, self->n_applied)->joined);
}

guint
ff_history_get_revision (const FfHistory *self)
{
  if (self->n_applied == 0)
    return 0;

  return ff_history_get_entry (self, self->n_applied - 1)->revision;
}
