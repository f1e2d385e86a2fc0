/* Figures that are drawn once for each size and then copied, which is far quicker. */
#pragma once

#include "base/ff-point.h"

#include <cairo.h>
#include <glib.h>

/* It may reach a sixth beyond its radius. */
typedef void (*FfFigure) (cairo_t *cr, FfPoint centre, double radius, int kind);

typedef struct _FfStamps FfStamps;

FfStamps *ff_stamps_new (FfFigure figure, int scale_factor);
void ff_stamps_free (FfStamps *self);

/* At the nearest pixel, so that it stays crisp. @kind is below 256. */
void ff_stamps_paint (FfStamps *self, cairo_t *cr, FfPoint centre, double radius, int kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfStamps, ff_stamps_free)
