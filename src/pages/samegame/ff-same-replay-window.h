/* A window that replays the solver's solution of a deal. It plays a separate game, so the player's
 * game and the top ten are untouched. GTK owns it, and it is destroyed when it is closed. Main
 * thread only. */
#pragma once

#include "engine/board/ff-board-game.h"
#include "widgets/ff-modal-window.h"

#define FF_TYPE_SAME_REPLAY_WINDOW (ff_same_replay_window_get_type ())
G_DECLARE_FINAL_TYPE (
    FfSameReplayWindow, ff_same_replay_window, FF, SAME_REPLAY_WINDOW, FfModalWindow)

/* @line must lead from the start of @game to the end of the game. */
void ff_same_replay_window_present (GtkWindow *parent, FfBoardGame *game, const FfSolution *line);
