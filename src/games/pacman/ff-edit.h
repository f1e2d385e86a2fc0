/* Adding, altering and removing items, as a value that can be applied to a scene and taken back. */
#pragma once

#include "games/pacman/ff-scene.h"

typedef struct
{
  GArray *slots;          /* of FfSlot, in file order */
  GArray *before, *after; /* of FfItem, one for each slot; or NULL, to add or to remove them */
} FfEdit;

/* An array that owns its FfItems. */
GArray *ff_items_new (guint room);

/* Takes @after. The slots are all in the scene, or all just beyond its end. */
FfEdit *ff_edit_new (const FfScene *scene, const FfSlot *slots, guint n_slots, GArray *after);
void ff_edit_free (FfEdit *self);

gboolean ff_edit_changes_anything (const FfEdit *self);
FfEdit ff_edit_reverse (const FfEdit *self);

/* The scene is writable. */
void ff_edit_apply (const FfEdit *self, FfScene *scene);
