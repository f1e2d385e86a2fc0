/* A small picture of a Pacman game, for the list of drafts. */
#pragma once

#include "widgets/ff-page.h"

/* The page's draw_thumbnail(). */
void ff_scene_thumbnail_draw (FfPage *page, FfGame *game, cairo_t *cr, int size);
