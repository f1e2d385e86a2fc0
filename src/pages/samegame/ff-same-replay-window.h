/* A window in which the solver plays a deal, apart from the player's game and the top ten. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "widgets/ff-modal-window.h"

#include <adwaita.h>

#define FF_TYPE_SAME_REPLAY_WINDOW (ff_same_replay_window_get_type ())
G_DECLARE_FINAL_TYPE (
    FfSameReplayWindow, ff_same_replay_window, FF, SAME_REPLAY_WINDOW, FfModalWindow)

/* @line runs from the start of @game to its end. */
void ff_same_replay_window_present (GtkWindow *parent, FfBoardGame *game, const FfSolution *line);
