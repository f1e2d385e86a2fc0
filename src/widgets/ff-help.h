/* FfHelp describes a game's rules for the window that F1 opens: two illustrations, before and
 * after a move, and a few paragraphs. Each game has one as a constant. Main thread only. */

#pragma once

#include "widgets/board/ff-draw-context.h"

#include <adwaita.h>

#define FF_HELP_COLUMNS 5
#define FF_HELP_ROWS 4

#define FF_HELP_ON_HINTS                                                                           \
  N_ ("Stuck? The bulb marks a good move, and the triangle beside it plays on for you. A hint marks your result as helped, and a game that was played for you earns nothing.")

/* The strings are marked with N_() and translated when they are shown. */
typedef struct
{
  FfSpriteFunc draw_sprite; /* draws the sprites, if draw() uses any */
  void (*draw) (const FfDrawContext *context, gboolean is_after);
  const char *captions[2];
  const char *paragraphs[5];
} FfHelp;

/* @cells has a digit for each ball's colour, row by row, and any other character for no ball. */
void ff_help_draw_balls (const FfDrawContext *context, const char *cells, double size);

/* Opens the help window over @parent. @help must outlive the window. */
void ff_help_present (const FfHelp *help, const char *game_title, GtkWindow *parent);
