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
#define FF_PLAYER_COLOR ((FfColor) FF_RGB (0xffd21f))
#define FF_GHOST_COLOR ((FfColor) FF_RGB (0xec3fa6))

FfFruit ff_fruit_for_weight (double weight);
FfColor ff_fruit_get_color (FfFruit fruit);

/* The colour of a pacman in the chase, where yellow is kept for the player and pink for ghosts. */
FfColor ff_rival_get_color (guint index);

/* @bearing is in radians clockwise from up. @mouth goes from 0, shut, to 1, wide open. */
void ff_sprite_draw_pacman (
    cairo_t *cr, FfPoint centre, double radius, FfColor color, double bearing, double mouth);
void ff_sprite_draw_fruit (cairo_t *cr, FfPoint centre, double radius, FfFruit fruit);

/* At rest, as in the editor. */
void ff_sprite_draw_ghost (cairo_t *cr, FfPoint centre, double radius);
void ff_sprite_draw_player (cairo_t *cr, FfPoint centre, double radius);

/* In the chase. A ghost looks along @bearing. The player's crown stands a little outside the
 * circle. */
void ff_sprite_draw_chasing_ghost (
    cairo_t *cr, FfPoint centre, double radius, FfColor color, double bearing);
void ff_sprite_draw_moving_player (
    cairo_t *cr, FfPoint centre, double radius, double bearing, double mouth);

/* These add orienteering's marks to the path: a triangle that points along @bearing for the start,
 * and a double circle for the finish. */
void ff_sprite_add_start (cairo_t *cr, FfPoint centre, double radius, double bearing);
void ff_sprite_add_finish (cairo_t *cr, FfPoint centre, double radius);
