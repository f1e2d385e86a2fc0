/* What a picture of the map can keep from one frame to the next. */
#pragma once

#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-sprites.h"
#include "pages/pacman/state/ff-editor.h"
#include "widgets/canvas/ff-sprite-cache.h"

typedef struct _FfMapCache FfMapCache;

typedef struct
{
  FfPoint world;
  FfFruit fruit;
} FfChartedFruit;

FfMapCache *ff_map_cache_new (void);
void ff_map_cache_free (FfMapCache *self);

/* Each fruit in the Web Mercator square, wherever a drag may have it. There is only one @editor. */
const FfChartedFruit *ff_map_cache_get_fruit (FfMapCache *self, FfEditor *editor);

/* The indices of those that are in view, or no more than @margin outside. Valid until the next
 * call.
 */
const guint *ff_map_cache_find_fruit (
    FfMapCache *self, FfEditor *editor, const FfView *view, double margin, guint *count);

/* The plan, or NULL; and then each stop of one of its routes, in that square. */
void ff_map_cache_set_plan (FfMapCache *self, FfPlan *plan);
const FfPoint *ff_map_cache_get_stops (FfMapCache *self, guint pacman);

/* There is only one @figure. */
FfSpriteCache *
ff_map_cache_get_sprite_cache (FfMapCache *self, FfSpriteFunc figure, int scale_factor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfMapCache, ff_map_cache_free)
