/* FfHit: the items on one spot of the map, as a plain value. Several pacmen often share a start,
 * and it may be a fruit's position too. */
#pragma once

#include "pages/pacman/render/ff-map-renderer.h"

typedef struct
{
  GArray *slots;  /* of FfSlot, in file order. Boxes count only where there is nothing else */
  FfSlot nearest; /* meaningless if there are none */
} FfHit;

/* Finds the item that a press at @point picks, and those that it hides or is hidden by. O(items).
 */
FfHit ff_hit_test (FfMapRenderer *renderer, const FfMapFrame *frame, FfPoint point);
void ff_hit_clear (FfHit *self);

gboolean ff_hit_contains (const FfHit *self, FfSlot slot);

/* Returns the primary item if it is on the spot, or else a selected one, or else the nearest. */
FfSlot ff_hit_prefer_selected (const FfHit *self, const FfSelection *selection);

/* Returns the item after @slot, wrapping round at the end. */
FfSlot ff_hit_get_next (const FfHit *self, FfSlot slot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfHit, ff_hit_clear)
