/* Undo and redo without limit, as a list of commands. */
#pragma once

#include <glib.h>

typedef struct
{
  void (*apply) (gpointer target, gconstpointer data);
  void (*revert) (gpointer target, gconstpointer data);
  GDestroyNotify free_data; /* may be NULL */
} FfCommandType;

typedef struct _FfHistory FfHistory;

FfHistory *ff_history_new (gpointer target);
void ff_history_free (FfHistory *self);

/* Applies a command, takes its @data, and forgets what could be redone. */
void ff_history_perform (FfHistory *self, const FfCommandType *type, gpointer data);

/* Makes the last command one step with the one before it. */
void ff_history_join (FfHistory *self);

gboolean ff_history_can_undo (const FfHistory *self);
gboolean ff_history_can_redo (const FfHistory *self);
void ff_history_undo (FfHistory *self);
void ff_history_redo (FfHistory *self);

/* A number for the present state, 0 at the start. Only undo and redo bring a number back. */
guint ff_history_get_revision (const FfHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfHistory, ff_history_free)
