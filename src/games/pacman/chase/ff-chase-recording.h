/* A recording is a chase with its whole past: the start, the moves, and where everything was after
 * each tick. The window draws from one, both in play and in a replay, and the files of moves and
 * KML are written from one. It is reference counted. Once it is over it never changes, and any
 * thread may read it; before that, give other threads a copy. */
#pragma once

#include "games/pacman/chase/ff-chase.h"

typedef struct _FfChaseRecording FfChaseRecording;

/* The game after one tick, or at its start. The player's heading is the move of that tick. */
typedef struct
{
  FfMover player;
  const FfMover *pacmen, *ghosts;
  FfChaseEvents events;
  FfChaseScore score;
  guint n_fruit_left;
  int safe_until;
} FfChaseSnapshot;

/* @start must be open. */
FfChaseRecording *ff_chase_recording_new (FfArena *arena, FfGpsLocation start);
FfChaseRecording *ff_chase_recording_copy (const FfChaseRecording *self);
FfChaseRecording *ff_chase_recording_ref (FfChaseRecording *self);
void ff_chase_recording_unref (FfChaseRecording *self);

/* As ff_chase_tick(). */
FfChaseEvents ff_chase_recording_tick (FfChaseRecording *self, double heading);

/* The game after the latest tick. */
const FfChase *ff_chase_recording_get_state (const FfChaseRecording *self);

/* @tick is from 0, the start, to the latest. The result is valid until the next tick. */
const FfChaseSnapshot *ff_chase_recording_get_snapshot (const FfChaseRecording *self, int tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfChaseRecording, ff_chase_recording_unref)
