#include "engine/ff-history.h"

typedef struct
{
  const FfCommandType *type;
  gpointer data;
  guint revision;
  gboolean joined; /* to the one before */
} Command;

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
  Command *command = element;

  if (command->type->free_data != NULL)
    command->type->free_data (command->data);
}

FfHistory *
ff_history_new (gpointer target)
{
  FfHistory *self = g_new0 (FfHistory, 1);

  self->target = target;
  self->commands = g_array_new (FALSE, FALSE, sizeof (Command));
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
ff_history_perform (FfHistory *self, const FfCommandType *type, gpointer data)
{
  Command command = { type, data, ++self->last_revision };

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

static Command *
get_command (const FfHistory *self, guint position)
{
  return &g_array_index (self->commands, Command, position);
}

void
ff_history_join (FfHistory *self)
{
  g_return_if_fail (self->n_applied >= 2);

  get_command (self, self->n_applied - 1)->joined = TRUE;
}

void
ff_history_undo (FfHistory *self)
{
  const Command *command;

  g_return_if_fail (ff_history_can_undo (self));

  do
    {
      command = get_command (self, --self->n_applied);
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
      const Command *command = get_command (self, self->n_applied++);

      command->type->apply (self->target, command->data);
    }
  while (ff_history_can_redo (self) && get_command (self, self->n_applied)->joined);
}

guint
ff_history_get_revision (const FfHistory *self)
{
  if (self->n_applied == 0)
    return 0;

  return get_command (self, self->n_applied - 1)->revision;
}
