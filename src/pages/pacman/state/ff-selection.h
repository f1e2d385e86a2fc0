/* FfSelection: the selected items of a scene, and the drag that is moving them, as a plain value.
 *
 * The editor owns one and changes it on the main thread. A map frame borrows it to show the items
 * where the drag has them, while the scene itself stays unchanged until they are dropped. */
#pragma once

#include "games/pacman/ff-scene.h"

typedef struct
{
  GArray *slots;  /* of FfSlot, in file order */
  FfSlot primary; /* the selected item that the others follow; meaningless if there is none */
  gboolean is_dragging;
  FfGpsLocation destination; /* where the drag has the primary item */
} FfSelection;

/* A binary search. In this and the next function, a NULL @self is an empty selection. */
gboolean ff_selection_contains (const FfSelection *self, FfSlot slot);

/* Returns an item of @scene, moved if it is being dragged. The copy borrows its id. */
FfItem ff_selection_get_item (const FfSelection *self, const FfScene *scene, FfSlot slot);
