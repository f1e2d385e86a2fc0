/* A game's rules as F1 shows them: two pictures, before and after a move, and a few paragraphs. */
#pragma once

#include "widgets/board/ff-draw-context.h"

#include <adwaita.h>

#define FF_HELP_COLUMNS 5
#define FF_HELP_ROWS 4

#define FF_HELP_ON_HINTS                                                                           \
  N_ ("Stuck? The bulb marks a good move, and the triangle beside it plays on for you. A hint marks your result as helped, and a game that was played for you earns nothing.")

/* All of its strings are translatable. */
typedef struct
{
  FfSpriteFunc figure; /* for the draw context's sprite cache, if it uses them */
  void (*draw) (const FfDrawContext *context, gboolean is_after);
  const char *captions[2];
  const char *paragraphs[5];
} FfHelp;

/* @cells has a digit for each ball's colour, row by row, and any other character for no ball. */
void ff_help_draw_balls (const FfDrawContext *context, const char *cells, double size);

void ff_help_present (const FfHelp *help, const char *game_title, GtkWindow *parent);
