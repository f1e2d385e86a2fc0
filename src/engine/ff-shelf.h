/* The names of one kind of game's files on the keeper's shelf. It reads the folder once, and leaves
 * all writing to the keeper. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GFile *folder;
  GArray *times; /* of gint64, oldest first */
} FfShelf;

void ff_shelf_init (FfShelf *self, GFile *folder);
void ff_shelf_clear (FfShelf *self);

GFile *ff_shelf_get_file (const FfShelf *self, gint64 time);

/* Returns the present time, or a later one if the clock has been set back. */
gint64 ff_shelf_add (FfShelf *self);
void ff_shelf_remove (FfShelf *self, gint64 time);
