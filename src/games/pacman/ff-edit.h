/* One change to a scene, as a value that can be applied and taken back: adding, altering or
 * removing items, or swapping the axes. It never changes once made, so threads share it. */
#pragma once

#include "games/pacman/ff-scene.h"

typedef struct
{
  GArray *slots;          /* of FfSlot, in file order; or NULL, to swap the axes */
  GArray *before, *after; /* of FfItem, one for each slot; or NULL, to add or to remove them */
} FfEdit;

/* Takes @after. The slots are all in the scene, or all just beyond its end. */
FfEdit *ff_edit_new (const FfScene *scene, const FfSlot *slots, guint n_slots, GArray *after);

/* Takes the arrays. */
FfEdit *ff_edit_new_take (FfEdit parts);
FfEdit *ff_edit_ref (FfEdit *self);
void ff_edit_unref (FfEdit *self);

/* By how much it raises the number of items, which may be below 0. */
int ff_edit_get_growth (const FfEdit *self);

gboolean ff_edit_changes_anything (const FfEdit *self);
FfEdit ff_edit_reverse (const FfEdit *self);

/* The scene is writable. */
void ff_edit_apply (const FfEdit *self, FfScene *scene);
