/* FfSpriteCache renders each kind of sprite once per size and then copies the image, which is
 * much faster than drawing it again. It empties itself when it has grown past a limit.
 *
 * The caller owns it, and only one thread may use it at a time.
 */

#pragma once

#include "base/ff-point.h"

#include <cairo.h>
#include <glib.h>

/* Draws a sprite, which may extend up to a sixth of @radius beyond @radius. */
typedef void (*FfSpriteFunc) (cairo_t *cr, FfPoint centre, double radius, int kind);

typedef struct _FfSpriteCache FfSpriteCache;

FfSpriteCache *ff_sprite_cache_new (FfSpriteFunc draw, int scale_factor);
void ff_sprite_cache_free (FfSpriteCache *self);

/* Paints a sprite at the nearest device pixel, so that it stays sharp. @kind must be from 0 to
 * 255. */
void
ff_sprite_cache_paint (FfSpriteCache *self, cairo_t *cr, FfPoint centre, double radius, int kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSpriteCache, ff_sprite_cache_free)
