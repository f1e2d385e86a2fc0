/* A track is the player's part of a chase, as the score and resume files hold it: the start, and
 * each move. It is a plain value that any thread may use. */
#pragma once

#include "engine/board/ff-save-writer.h"
#include "games/pacman/chase/ff-chase-recording.h"

/* The slowdown of a game played in steps. It counts as the slowest speed. */
#define FF_CHASE_IN_STEPS 8

typedef struct
{
  FfGpsLocation start;
  int n_moves;
  double headings[FF_CHASE_MAX_TICKS];
  guint8 bumped[FF_CHASE_MAX_TICKS]; /* gives the path without a replay of the whole game */
} FfChaseTrack;

void ff_chase_track_init (FfChaseTrack *self, const FfChaseRecording *recording);

/* Returns a new array with an FfMover for each tick from 0. */
GArray *ff_chase_track_get_path (const FfChaseTrack *self);

void ff_chase_track_read (FfChaseTrack *self, FfSaveReader *reader);
void ff_chase_track_write (const FfChaseTrack *self, GString *csv);

/* The field that gives a game's speed. A slowdown is 1, 2, 4 or FF_CHASE_IN_STEPS. */
int ff_chase_slowdown_read (FfSaveReader *reader);
void ff_chase_slowdown_write (int slowdown, GString *csv);
