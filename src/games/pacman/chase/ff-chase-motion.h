/* Where the movers of a recording are between its ticks. These are pure functions, for any thread.
 * A time is in ticks, with a fraction; after the last tick, everything stands still. */
#pragma once

#include "games/pacman/chase/ff-chase-recording.h"

#define FF_PLAYER_SLOT ((FfSlot){ FF_KIND_PLAYER, 0 })

/* @slot is a pacman's, a ghost's or FF_PLAYER_SLOT. */
FfMover ff_chase_recording_get_mover (const FfChaseRecording *self, FfSlot slot, double time);

/* The game at the last whole tick of @time. */
const FfChaseSnapshot *ff_chase_recording_get_snapshot_at (const FfChaseRecording *self,
                                                           double time);

/* A path is a GArray with the player's FfMover for each tick from 0. */
GArray *ff_chase_recording_get_path (const FfChaseRecording *self);
FfMover ff_chase_path_get_mover (const GArray *path, double time);
