/* FfMapContext: what the layers need while one frame is drawn, and the drawing that they share.
 *
 * The renderer makes one on its stack for each call, and it owns nothing. Only render/ uses it. */
#pragma once

#include "pages/pacman/render/ff-label-cache.h"
#include "pages/pacman/render/ff-map-frame.h"
#include "pages/pacman/render/ff-occupancy.h"
#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-sprites.h"
#include "widgets/canvas/ff-palette.h"
#include "widgets/canvas/ff-sprite-cache.h"

#include <pango/pangocairo.h>

/* Of the selection's ring and the marker's cross-hairs, in pixels. */
#define FF_MAP_RING_RADIUS 20

/* A casing, in cartography, is the outline that sets a line or symbol off from what is under it. */
#define FF_MAP_CASING ((FfColor) FF_RGB (0x1b1e24))

/* With more fruit in view than this, casings would merge, so the background is faded instead. */
#define FF_MAP_MAX_CASED 4000

/* With more pacmen than this, they are drawn small and without their names. */
#define FF_MAP_MAX_LARGE_PACMEN 30

/* On screen, labels are also placed this many pixels outside the view. */
#define FF_MAP_LABEL_MARGIN 300

#define FF_NO_PACMAN G_MAXUINT

typedef struct
{
  FfPoint world; /* in the Web Mercator square */
  FfFruit fruit;
  gboolean has_name; /* that is worth showing */
} FfProjectedFruit;

typedef struct
{
  const FfMapFrame *frame;
  const FfView *view;            /* the frame's */
  double figure_radius;          /* of a pacman or a ghost, in pixels; smaller on a small map */
  const FfProjectedFruit *fruit; /* each fruit of the scene, where a drag has it */

  /* The rest is set only for drawing, and not for hit testing. */
  const guint *visible;   /* the indices of the fruit in view; on a sheet, the route's, in order */
  guint n_visible;        /* each layer chooses its level of detail by this */
  double fruit_radius;    /* 0 if there is no room for sprites */
  const GPtrArray *stops; /* for each route, its stops as FfPoints in the Web Mercator square */
  const GPtrArray *block_radii; /* for each route, from ff_route_layer_measure_blocks() */
  const double *meal_times;     /* of each fruit in the plan; NULL unless a run has begun */
  const FfMeal *chase_meals;    /* the same for the chase; NULL if there is none */
  guint highlighted;            /* the pacman whose route stands out, or FF_NO_PACMAN */
  FfOccupancy *occupancy;       /* NULL in the chase */
  FfLabelCache *labels;
  FfSpriteCache *fruit_sprites, *ghost_sprites;
  cairo_t *cr;
  PangoLayout *layout;
  FfPalette palette;
  int scale_factor;
  gboolean is_for_export;
} FfMapContext;

/* As ff_map_frame_locate(), but without projecting fruit again. */
FfPoint ff_map_context_locate (const FfMapContext *self, FfSlot slot);

FfColor ff_map_context_get_route_color (const FfMapContext *self, guint pacman);

/* Whether a route is highlighted, and @fruit is not on it. */
gboolean ff_map_context_dims_fruit (const FfMapContext *self, guint fruit);

/* Adds a rectangle to the path, rounded to whole pixels. */
void ff_map_context_add_rect (const FfMapContext *self, FfRect rect);

/* Strokes the path, with a halo if there is a background. */
void ff_map_context_stroke (const FfMapContext *self, FfColor color);

/* Draws text on a patch of the ground's colour. @align is the point of the text that lies at @at,
 * from (0, 0) for its top left to (1, 1) for its bottom right. */
void ff_map_context_draw_text (
    const FfMapContext *self, const char *text, FfPoint at, FfPoint align, FfColor color);

/* Draws the casing for a round figure. Call it before the figure is drawn. */
void ff_map_context_draw_casing (const FfMapContext *self, FfPoint at, double radius);

/* Draws the circle within which a figure at @at eats or hits, unless the figure would hide it. */
void ff_map_context_draw_reach (
    const FfMapContext *self, FfPoint at, double lat, double metres, FfColor color);

/* A vector surface gets the paths from @draw, and an image gets a copy from @cache. */
void ff_map_context_paint_sprite (const FfMapContext *self,
                                  FfSpriteCache *cache,
                                  FfSpriteFunc draw,
                                  FfPoint at,
                                  double radius,
                                  int kind);
