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

/* With more selected fruit in view than this, dots take the place of the rings, and hide it. */
#define FF_SELECTION_MAX_RINGS 400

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

/* Whether every selected item has @field, and it makes sense to give them all one value. Of
 * several items, that is so for the position only if they are pacmen, who may share a start. */
gboolean ff_selection_has_field (const FfSelection *self, FfField field);

/* Whether the selected items differ in @field. */
gboolean ff_selection_is_mixed (const FfSelection *self, const FfScene *scene, FfField field);

/* Returns a line of "lat, lon<TAB>name" for each selected item but the boxes. */
char *ff_selection_to_text (const FfSelection *self, const FfScene *scene);

/* Returns an item of @scene, changed if it is being dragged. The copy borrows its id. */
FfItem ff_selection_get_item (const FfSelection *self, const FfScene *scene, FfSlot slot);
