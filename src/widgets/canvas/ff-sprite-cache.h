/* Figures that are drawn once for each size and then copied, which is far quicker. */
#pragma once

#include "base/ff-point.h"

#include <cairo.h>
#include <glib.h>

/* It may reach a sixth beyond its radius. */
typedef void (*FfSpriteFunc) (cairo_t *cr, FfPoint centre, double radius, int kind);

typedef struct _FfSpriteCache FfSpriteCache;

FfSpriteCache *ff_sprite_cache_new (FfSpriteFunc draw, int scale_factor);
void ff_sprite_cache_free (FfSpriteCache *self);

/* At the nearest pixel, so that it stays crisp. @kind is below 256. */
void
ff_sprite_cache_paint (FfSpriteCache *self, cairo_t *cr, FfPoint centre, double radius, int kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSpriteCache, ff_sprite_cache_free)
