/* One picture of the map, and its layers. It draws on any Cairo context and knows no widget. */
#pragma once

#include "pages/pacman/render/ff-map-cache.h"
#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/state/ff-playback.h"
#include "widgets/canvas/ff-paint.h"
#include "widgets/canvas/ff-palette.h"

#include <pango/pangocairo.h>

#define FF_MAP_RING_RADIUS 20

/* Around bright colours, it sets them off from any picture. */
#define FF_MAP_CASING ((FfColor) FF_RGB (0x1b1e24))

/* With more fruit in view, routes are too dense for that, and the background is paled instead. */
#define FF_MAP_MAX_CASED 4000

typedef struct
{
  cairo_t *cr; /* not transformed, and if it is of an image, that just covers the view */
  PangoLayout *layout;
  int scale_factor;
  FfPalette palette;
  const FfView *view;
  FfEditor *editor;
  FfPlayback *playback;
  FfMapCache *cache;
  gboolean animated; /* whether mouths chomp and meals burst */
  gboolean is_for_export;

  /* Each may be NULL. */
  cairo_surface_t *background;
  const char *credit; /* drawn only for export: on screen it is a label, which can hold a link */
  const FfRect *band;

  /* Drawing finds the fruit in view. */
  const guint *fruit_in_view;
  guint crowd;
} FfMapPicture;

void ff_map_picture_draw (FfMapPicture *self);

guint ff_map_picture_count (const FfMapPicture *self, FfKind kind);

/* The item drawn nearest to a pixel, within @reach of it; failing that, a box around the pixel. */
gboolean ff_map_picture_pick (const FfMapPicture *self, FfPoint point, double reach, FfSlot *slot);

/* Where an item is drawn: a drag and the playback move it from its place in the game. */
FfPoint ff_map_picture_locate (const FfMapPicture *self, FfSlot slot);

/* The FfSlots of the items that are drawn within a rectangle. */
GArray *ff_map_picture_list_within (const FfMapPicture *self, FfRect rect);

/* Whether fruit leaves no ground to take hold of. */
gboolean ff_map_picture_is_crowded (const FfMapPicture *self);

/* A pacman on its way is also drawn at its start. This gives whichever is nearer to @point. */
FfPoint ff_map_picture_locate_near (const FfMapPicture *self, FfSlot slot, FfPoint point);

/* In pixels. Figures are smaller on a small map. */
double ff_map_picture_get_figure_radius (const FfMapPicture *self);

/* 0 if fruit is drawn as dots. */
double ff_map_picture_get_fruit_radius (const FfMapPicture *picture);

/* Adds a box's outline to the path. */
void ff_map_picture_trace_box (const FfMapPicture *self, FfSlot slot);

/* Strokes the path so that it stays legible over a background. */
void ff_map_picture_stroke (const FfMapPicture *self, FfColor color);

/* Text that stays legible over lines. @align is the point of it, from 0 to 1, that lies at @at. */
void ff_map_picture_draw_text (
    const FfMapPicture *self, const char *text, FfPoint at, FfPoint align, FfColor color);

/* The layers, from the bottom up. */
void ff_map_draw_graticule (const FfMapPicture *picture);
void ff_map_draw_boxes (const FfMapPicture *picture);
void ff_map_draw_routes (const FfMapPicture *picture);
void ff_map_draw_graticule_labels (const FfMapPicture *picture);
void ff_map_draw_fruit (const FfMapPicture *picture);
void ff_map_draw_figures (const FfMapPicture *picture);
void ff_map_draw_editing (const FfMapPicture *picture);
void ff_map_draw_scale_bar (const FfMapPicture *picture);
