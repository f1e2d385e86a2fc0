/* Small pictures of a Pacman game, for the list of drafts and the chooser of arenas. They are too
 * small for the map's grid, labels and sizes, so these draw the sprites themselves instead of a
 * frame. Main thread only. */
#pragma once

#include "games/pacman/ff-scene.h"
#include "widgets/ff-page.h"

/* Implements FfPageClass.draw_thumbnail(). */
void ff_scene_thumbnail_draw (FfPage *page, FfGame *game, cairo_t *cr, int size);

/* Draws @scene, which has items, on a field that fills the picture. */
void ff_scene_thumbnail_draw_arena (const FfScene *scene, cairo_t *cr, int width, int height);
