/* Who has beaten whom at Grids, and how often. See docs/board-files.md. */
#pragma once

#include "engine/board/ff-record.h"
#include "engine/scores/ff-score-file.h"

/* The games, or the matches, of two players under one rule set. So that a tally is the same in
 * every language, a bot has no name, and a person who gave none is "Red" or "Blue". */
typedef struct
{
  FfOptions options;
  FfPlayer players[2];
  int wins[2], draws;
  int n_helped;
  guint32 game_id; /* if it is the result of one game, and otherwise 0 */
} FfRivalry;

/* The players of a game, without any results. */
FfRivalry ff_rivalry_for_game (const FfRecord *record);

typedef struct _FfTally FfTally;

extern const FfScoreFormat FF_TALLY_FORMAT;

/* Adds @results to those of the same two players, whichever colours they had. Returns 1, or 0 for a
 * game that has been counted before. */
guint ff_tally_enter (FfTally *self, const FfRivalry *results);

/* Takes @results away again, and the players too if they have no others. Returns 0 if they had
 * none. */
guint ff_tally_delete (FfTally *self, const FfRivalry *results);

/* Fills in the counts for the options and players of @entry. */
void ff_tally_look_up (const FfTally *self, FfRivalry *entry);

/* Every FfRivalry, with the one that played most recently last. */
const GList *ff_tally_list (const FfTally *self);
