/* Keyboard shortcuts. One table both binds a key and names it for the shortcuts window, so that the
 * two cannot differ. Only Escape, which backs out of whatever has the focus, is bound elsewhere. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *keys;   /* "plus|KP_Add" binds both, and shows the first */
  const char *action; /* a detailed name, or NULL if the key is not the table's to bind */
  const char *title;  /* translatable, or NULL to share the row of the key before it */
} FfKey;

typedef enum
{
  FF_KEYS_WITH_FOCUS,  /* for bare keys, which must not fire in a text entry */
  FF_KEYS_WHILE_SHOWN, /* wherever the focus is in the widget's window */
  FF_KEYS_APPLICATION, /* before any widget has them. The widget is a window with an application */
  FF_KEYS_LISTED_ONLY, /* those of a window that the widget may open */
} FfKeysScope;

typedef struct
{
  const char *title; /* translatable. Tables of one title are shown as one */
  GArray *keys;      /* of FfKey */
} FfKeyTable;

/* @keys ends with an empty one. Its strings and @title are not copied. */
void ff_keys_add (gpointer widget, const char *title, FfKeysScope scope, const FfKey *keys);

/* Offers Escape to @func before anything within @widget has it. */
void ff_keys_catch_escape (GtkWidget *widget, GtkShortcutFunc func);

/* Appends the FfKeyTables of @widget and of all within it: the most particular first. */
void ff_keys_collect (GtkWidget *widget, GPtrArray *tables);
