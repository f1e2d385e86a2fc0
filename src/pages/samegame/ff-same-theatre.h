/* A window in which the solver plays a deal, apart from the player's game and the top ten. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "widgets/ff-sheet.h"

#include <adwaita.h>

#define FF_TYPE_SAME_THEATRE (ff_same_theatre_get_type ())
G_DECLARE_FINAL_TYPE (FfSameTheatre, ff_same_theatre, FF, SAME_THEATRE, FfSheet)

/* @line runs from the start of @game to its end. */
void ff_same_theatre_present (GtkWindow *parent, FfBoardGame *game, const FfSolution *line);
