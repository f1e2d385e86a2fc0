/* The layers of the map, from the bottom up. Only the renderer calls them, on the thread that
 * draws. They keep no state, and none knows another. */
#pragma once

#include "pages/pacman/render/ff-map-context.h"

void ff_grid_layer_reserve_room (const FfMapContext *context);
void ff_grid_layer_draw_lines (const FfMapContext *context);
void ff_field_layer_draw (const FfMapContext *context);
void ff_box_layer_draw (const FfMapContext *context);
void ff_sheet_layer_draw_boxes (const FfMapContext *context);
void ff_route_layer_draw (const FfMapContext *context);
void ff_fruit_layer_draw (const FfMapContext *context);
void ff_sheet_layer_draw_marks (const FfMapContext *context);
void ff_label_layer_draw (const FfMapContext *context);
void ff_grid_layer_draw_labels (const FfMapContext *context);
void ff_item_layer_draw_figures (const FfMapContext *context);
void ff_minimap_layer_draw (const FfMapContext *context);
void ff_chase_layer_draw (const FfMapContext *context);
void ff_effect_layer_draw (const FfMapContext *context);
void ff_editing_layer_draw (const FfMapContext *context);
void ff_grid_layer_draw_scale_bar (const FfMapContext *context);

/* The FfSpriteFuncs of the context's @fruit_sprites and @ghost_sprites. */
void ff_fruit_layer_draw_sprite (cairo_t *cr, FfPoint centre, double radius, int kind);
void ff_chase_layer_draw_sprite (cairo_t *cr, FfPoint centre, double radius, int kind);

/* Divides a route's projected stops into blocks that can be culled whole, and returns the radius of
 * each. Free it with g_free(). */
double *ff_route_layer_measure_blocks (const FfPoint *world, guint n_stops);
