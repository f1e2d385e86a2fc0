/* Keyboard shortcuts. One table both binds the keys and describes them for the shortcuts window,
 * so that the two cannot disagree. Only Escape is bound separately. A widget owns a copy of each
 * table that is added to it. Main thread only. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *keys;   /* "plus|KP_Add" binds both, and shows the first */
  const char *action; /* a detailed action name, or NULL to list the key without binding it */
  const char *title;  /* translatable, or NULL to share the row of the key before it */
} FfKey;

typedef enum
{
  FF_KEYS_WITH_FOCUS,  /* for bare keys, which must not fire in a text entry */
  FF_KEYS_WHILE_SHOWN, /* while the widget is mapped, wherever the focus is */
  FF_KEYS_APPLICATION, /* application accelerators; the widget must be a GtkWindow */
  FF_KEYS_LISTED_ONLY, /* not bound: the keys of a window that the widget can open */
} FfKeysScope;

typedef struct
{
  const char *title; /* translatable; tables with the same title form one group */
  GArray *keys;      /* of FfKey */
} FfKeyTable;

/* Binds and registers @keys, which ends with an empty FfKey. Its strings and @title are not
 * copied. */
void ff_keys_add (gpointer widget, const char *title, FfKeysScope scope, const FfKey *keys);

/* As ff_keys_add() with FF_KEYS_WITH_FOCUS, for the keys of one mode of @widget. They are always
 * listed, but work only once they are enabled. @widget owns the result. If two enabled tables bind
 * the same key, the one that was added later gets it. */
GtkEventController *ff_keys_add_switchable (gpointer widget, const char *title, const FfKey *keys);
void ff_keys_set_enabled (GtkEventController *keys, gboolean enabled);

/* Calls @func for Escape in the capture phase, before any descendant of @widget sees the key. */
void ff_keys_capture_escape (GtkWidget *widget, GtkShortcutFunc func);

/* Appends the tables of @widget and then of its descendants, without copying them. A subclass's
 * tables come before those of its parent class. */
void ff_keys_collect (GtkWidget *widget, GPtrArray *tables);
