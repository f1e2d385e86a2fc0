/* The thumbnail of a Pacman game, for the list of drafts. It is too small for the map's grid,
 * labels and sizes, so it draws the sprites itself instead of a frame. Main thread only. */
#pragma once

#include "widgets/ff-page.h"

/* Implements FfPageClass.draw_thumbnail(). */
void ff_scene_thumbnail_draw (FfPage *page, FfGame *game, cairo_t *cr, int size);
