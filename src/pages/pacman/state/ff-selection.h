/* FfSelection: the selected items of a scene, and the drag that is moving or resizing them, as a
 * plain value.
 *
 * The editor owns one and changes it on the main thread. A map frame borrows it to show the items
 * where the drag has them, while the scene itself stays unchanged until they are dropped. */
#pragma once

#include "games/pacman/ff-scene.h"
#include "pages/pacman/state/ff-box.h"

/* A tool is the FfKind of the item that it adds, or one of these. */
#define FF_TOOL_SELECT FF_N_KINDS
#define FF_TOOL_RUBBER_BAND (FF_N_KINDS + 1)

typedef struct
{
  GArray *slots;  /* of FfSlot, in file order */
  FfSlot primary; /* the selected item that the others follow; meaningless if there is none */
  gboolean is_dragging;
  FfGpsLocation destination; /* where the drag has the primary item, or else @edges */
  FfEdges edges;             /* of the one selected box, if the drag resizes it */
} FfSelection;

/* A binary search. In all these functions, a NULL @self is an empty selection. */
gboolean ff_selection_contains (const FfSelection *self, FfSlot slot);

gboolean ff_selection_is_one_box (const FfSelection *self);

/* Returns an item of @scene, changed if it is being dragged. The copy borrows its id. */
FfItem ff_selection_get_item (const FfSelection *self, const FfScene *scene, FfSlot slot);
