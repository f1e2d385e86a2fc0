/* Runs the bot on a thread, for the window. The callback runs in the caller's main context. */
#pragma once

#include "games/pacman/chase/bot/ff-chase-bot.h"

/* As ff_chase_bot_play(), on a copy of @so_far. It fails only if @work is cancelled. */
void ff_chase_bot_play_async (FfArena *arena,
                              const FfChaseRecording *so_far,
                              const FfSearchLimits *limits,
                              FfWork *work,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* After a whole game, @idle_score gets the arena's, to compare it with. It may be NULL. */
FfChaseRecording *
ff_chase_bot_play_finish (GAsyncResult *result, double *idle_score, GError **error);
