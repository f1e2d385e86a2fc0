/* Who has beaten whom at Grids, and how often. See docs/board-files.md. */
#pragma once

#include "engine/ff-player.h"
#include "engine/ff-score-file.h"

/* The games, or the matches, of two players under one rule set. */
typedef struct
{
  FfOptions options;
  FfPlayerName names[2];
  int wins[2], draws;
  int n_helped;
} FfRivalry;

typedef struct _FfTally FfTally;

extern const FfScoreFormat FF_TALLY_FORMAT;

/* Adds @results to those of the same two players, whichever colours they had. Returns 1. */
guint ff_tally_enter (FfTally *self, const FfRivalry *results);

/* Fills in the counts for the options and names of @rivalry. */
void ff_tally_look_up (const FfTally *self, FfRivalry *rivalry);

/* Every FfRivalry, with the one that played most recently last. */
const GList *ff_tally_list (const FfTally *self);
