/* A small picture of a board game, for the list of drafts. */
#pragma once

#include "widgets/ff-page.h"

/* The draw_thumbnail() of a page whose canvas is an FfBoard. */
void ff_board_thumbnail_draw (FfPage *page, FfGame *game, cairo_t *cr, int size);
