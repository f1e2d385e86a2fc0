/* One picture of the map, and its layers. It draws on any Cairo context and knows no widget. */
#pragma once

#include "pages/pacman/ff-editor.h"
#include "pages/pacman/ff-playback.h"
#include "pages/pacman/ff-projection.h"
#include "widgets/ff-palette.h"

#include <pango/pangocairo.h>

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  int scale_factor;
  FfPalette palette;
  const FfView *view;
  FfEditor *editor;
  FfPlayback *playback;
  gboolean animated; /* whether mouths chomp and meals burst */
} FfMapPicture;

void ff_map_picture_draw (const FfMapPicture *self);

guint ff_map_picture_count (const FfMapPicture *self, FfKind kind);

/* The item drawn nearest to a pixel, within @reach of it; failing that, a box around the pixel. */
gboolean ff_map_picture_pick (const FfMapPicture *self, FfPoint point, double reach, FfSlot *slot);

/* Where an item is drawn: a drag and the playback move it from its place in the game. */
FfPoint ff_map_picture_locate (const FfMapPicture *self, FfSlot slot);
const FfItem *ff_map_picture_get_item (const FfMapPicture *self, FfSlot slot);
FfRect ff_map_picture_locate_box (const FfMapPicture *self, const FfItem *box);

/* A pacman on its way is also drawn at its start. This gives whichever is nearer to @point. */
FfPoint ff_map_picture_locate_near (const FfMapPicture *self, FfSlot slot, FfPoint point);

/* In pixels. Figures are smaller on a small map. */
double ff_map_picture_get_figure_radius (const FfMapPicture *self);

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
