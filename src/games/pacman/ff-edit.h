/* One undoable change to a scene: adding, altering or removing items, swapping latitude and
 * longitude, or changing the rules. It is reference counted and immutable, so any thread may read
 * it. */
#pragma once

#include "games/pacman/ff-scene.h"

typedef enum
{
  FF_EDIT_ITEMS,
  FF_EDIT_SWAP_AXES,
  FF_EDIT_RULES,
} FfEditType;

/* The members that its type does not use are zero. */
typedef struct
{
  FfEditType type;

  /* For FF_EDIT_ITEMS. */
  GArray *slots;          /* of FfSlot, in file order */
  GArray *before, *after; /* of FfItem, one for each slot; or NULL, to add or to remove them */

  /* For FF_EDIT_RULES. */
  FfRouteRules rules_before, rules_after;
} FfEdit;

/* Returns an edit that puts @after into the slots, or removes their items if that is NULL. It
 * takes ownership of @after. The slots must all be in the scene, or all just beyond its end. */
FfEdit *ff_edit_new (const FfScene *scene, const FfSlot *slots, guint n_slots, GArray *after);

FfEdit *ff_edit_new_for_rules (const FfScene *scene, const FfRouteRules *rules);

/* Takes ownership of the arrays in @parts. */
FfEdit *ff_edit_new_take (FfEdit parts);
FfEdit *ff_edit_ref (FfEdit *self);
void ff_edit_unref (FfEdit *self);

/* Returns the change in the number of items, which may be negative. */
int ff_edit_get_growth (const FfEdit *self);

gboolean ff_edit_changes_anything (const FfEdit *self);

/* Whether every plan for @scene is just as good after the edit, apart from its scores. The answer
 * is the same for the inverse edit. */
gboolean ff_edit_keeps_routes (const FfEdit *self, const FfScene *scene);

/* Returns the inverse edit, which borrows the arrays of @self. */
FfEdit ff_edit_reverse (const FfEdit *self);

/* @scene must be writable. */
void ff_edit_apply (const FfEdit *self, FfScene *scene);
