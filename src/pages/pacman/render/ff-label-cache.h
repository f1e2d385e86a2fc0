/* FfLabelCache measures and draws the map's labels. Shaping text and giving it a halo is slow, so
 * it keeps the size and the image of each. The renderer owns it. */
#pragma once

#include "widgets/canvas/ff-paint.h"

#include <pango/pangocairo.h>

/* Plain text with a halo, or bold text on a rounded badge. */
typedef struct
{
  gboolean is_badge;
  FfColor color;
  FfColor ground; /* of the halo or the badge */
} FfLabelStyle;

typedef struct _FfLabel FfLabel;
typedef struct _FfLabelCache FfLabelCache;

FfLabelCache *ff_label_cache_new (void);
void ff_label_cache_free (FfLabelCache *self);

/* Call these before and after each frame. Labels take their font from @layout. Between frames the
 * cache holds nothing of Pango, whose objects belong to one thread. At most @allowance new plain
 * labels are made in the frame, and the end returns whether that was enough. */
void
ff_label_cache_begin (FfLabelCache *self, PangoLayout *layout, int scale_factor, guint allowance);
gboolean ff_label_cache_end (FfLabelCache *self);

/* Long text is shortened. The label is valid until the next frame begins. Returns NULL for a
 * new plain label once the allowance is used up. */
FfLabel *ff_label_cache_get (FfLabelCache *self, const char *text, FfLabelStyle style);

FfPoint ff_label_get_size (const FfLabel *label);

/* A vector surface gets real text. */
void ff_label_cache_paint (FfLabelCache *self, FfLabel *label, cairo_t *cr, FfPoint top_left);
