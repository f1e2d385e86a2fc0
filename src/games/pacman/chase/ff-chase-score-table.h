/* The contents of an arena's score file: the top ten, the moves of the best game, and the bot's
 * score. See docs/board-files.md. It is a plain value that any thread may use, and is empty when it
 * is all zeros. */
#pragma once

#include "engine/scores/ff-scores.h"
#include "games/pacman/chase/ff-chase-track.h"

typedef struct
{
  double points;
  gint64 time;     /* in seconds since 1970 */
  int slowdown;    /* 1, 2, 4 or FF_CHASE_IN_STEPS */
  guint32 game_id; /* random, so that a game is entered only once */
} FfChaseEntry;

/* Stars are earned on the way from doing nothing to playing as well as the bot. */
typedef struct
{
  double bot_score;
  double idle_score; /* see ff_chase_find_idle_score() */
} FfStarScale;

typedef struct
{
  gboolean has_scale;
  FfStarScale scale;
  guint n_entries;
  FfChaseEntry entries[FF_SCORES_PER_TABLE]; /* by points, then the faster, then the older */
  FfChaseTrack best;                         /* of the first entry */
} FfChaseScoreTable;

extern const FfScoreFormat FF_CHASE_SCORES_FORMAT;

/* Adds what @other has and @self lacks, so that merging again changes nothing. It is an
 * FfScoreFunc, and returns 1 if @self has changed. */
guint ff_chase_score_table_merge (FfChaseScoreTable *self, const FfChaseScoreTable *other);

/* Returns the rank of a game, from 1, or 0. */
guint ff_chase_score_table_find (const FfChaseScoreTable *self, guint32 game_id);
