/* Draws the game's figures as Cairo paths. Each fits a circle of @radius around @centre. There is
 * no state, so any thread may call these. */
#pragma once

#include "widgets/canvas/ff-paint.h"

/* The look of a fruit, from the lowest weight to the highest. */
typedef enum
{
  FF_FRUIT_CHERRIES,
  FF_FRUIT_ORANGE,
  FF_FRUIT_PEAR,
  FF_FRUIT_GRAPES,
  FF_N_FRUITS
} FfFruit;

#define FF_MOUTH_AT_REST 0.7

FfFruit ff_fruit_for_weight (double weight);
FfColor ff_fruit_get_color (FfFruit fruit);

/* @bearing is in radians clockwise from up. @mouth goes from 0, shut, to 1, wide open. */
void ff_sprite_draw_pacman (
    cairo_t *cr, FfPoint centre, double radius, FfColor color, double bearing, double mouth);
void ff_sprite_draw_fruit (cairo_t *cr, FfPoint centre, double radius, FfFruit fruit);
void ff_sprite_draw_ghost (cairo_t *cr, FfPoint centre, double radius);
void ff_sprite_draw_player (cairo_t *cr, FfPoint centre, double radius);
