/* Unlimited undo and redo, as a list of commands (the Command pattern). The commands before the
 * current position have been applied to the target, and those after it can be redone. An FfGame
 * owns it, and it is for the same thread as that game. */
#pragma once

#include <glib.h>

typedef struct
{
  void (*apply) (gpointer target, gconstpointer data);
  void (*revert) (gpointer target, gconstpointer data);
  GDestroyNotify free_data; /* may be NULL */
} FfCommandType;

typedef struct
{
  const FfCommandType *type;
  gpointer data;
  gboolean joined; /* into one step with the command before it */
  guint revision;  /* set by the history */
} FfHistoryEntry;

typedef struct _FfHistory FfHistory;

FfHistory *ff_history_new (gpointer target);
void ff_history_free (FfHistory *self);

/* Forgets all commands, and leaves the target as it is. */
void ff_history_clear (FfHistory *self);

/* Applies a command, takes its @data, and forgets what could be redone. */
void ff_history_perform (FfHistory *self, const FfCommandType *type, gpointer data);

/* Makes the last command one step with the one before it. */
void ff_history_join (FfHistory *self);

gboolean ff_history_can_undo (const FfHistory *self);
gboolean ff_history_can_redo (const FfHistory *self);
void ff_history_undo (FfHistory *self);
void ff_history_redo (FfHistory *self);

/* An entry for each command, oldest first. Those below the position are applied, and the rest can
 * be redone. */
guint ff_history_get_length (const FfHistory *self);
guint ff_history_get_position (const FfHistory *self);
const FfHistoryEntry *ff_history_get_entry (const FfHistory *self, guint index);

/* Appends a command from a stored history, without running it, and takes its data. Those that the
 * target already reflects must come first. */
void ff_history_restore (FfHistory *self, FfHistoryEntry command, gboolean is_applied);

/* Identifies the present state, from 0 at the start. Each new command gets a new number, so two
 * equal revisions mean the same state. */
guint ff_history_get_revision (const FfHistory *self);
