/* FfMapRenderer: draws an FfMapFrame with Cairo, and finds the items in one. It needs no widget and
 * no display.
 *
 * It caches the projected fruit and routes of the last frame, the sprites and the labels. The
 * caches affect only speed: a frame gives the same pixels whatever was drawn before it. The map
 * widget owns one, and each export makes its own. Only one thread at a time may use a renderer. */
#pragma once

#include "pages/pacman/render/ff-map-frame.h"
#include "widgets/canvas/ff-palette.h"

#include <pango/pangocairo.h>

typedef struct _FfMapRenderer FfMapRenderer;

typedef struct
{
  FfPalette palette;
  int scale_factor; /* device pixels per pixel of the view */

  /* Routes are drawn in full detail, eaten fruit stays, and the credit is drawn too. On screen the
   * credit is a label instead, which can hold a link. */
  gboolean is_for_export;

  /* When hundreds of names come into view at once, they are spread over several frames. */
  gboolean is_incremental;
} FfMapStyle;

FfMapRenderer *ff_map_renderer_new (void);
void ff_map_renderer_free (FfMapRenderer *self);

/* Draws @frame, using @layout for its text. If the target of @cr is an image, @cr must not be
 * transformed, and the image must cover the view exactly, at the style's scale factor. O(items +
 * stops). Returns FALSE if the style is incremental and another frame is needed. */
gboolean ff_map_renderer_draw (FfMapRenderer *self,
                               const FfMapFrame *frame,
                               const FfMapStyle *style,
                               cairo_t *cr,
                               PangoLayout *layout);

/* Finds the item nearest to @point within @max_distance pixels, or else the topmost box that
 * contains @point. Eaten fruit counts too. Returns FALSE if there is none. O(items). */
gboolean ff_map_renderer_pick (
    FfMapRenderer *self, const FfMapFrame *frame, FfPoint point, double max_distance, FfSlot *slot);

/* Returns the FfSlots of the items within @rect, in file order. A box must be wholly within it. */
GArray *ff_map_renderer_pick_rect (FfMapRenderer *self, const FfMapFrame *frame, FfRect rect);

/* Whether fruit is so dense in the view that a press would nearly always pick one. */
gboolean ff_map_renderer_is_dense (FfMapRenderer *self, const FfMapFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfMapRenderer, ff_map_renderer_free)
