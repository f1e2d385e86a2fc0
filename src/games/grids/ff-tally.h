/* The contents of the Grids score file: who has beaten whom, and how often. See
 * docs/board-files.md.
 *
 * Its holder owns it, and one thread at a time may use it: the storage thread reads and edits it,
 * and then hands it to the main thread. */
#pragma once

#include "engine/board/ff-record.h"
#include "engine/scores/ff-score-file.h"

/* The results of two players against each other under one rule set. A bot has no name, and a person
 * who gave none is "Red" or "Blue", so that a tally is the same in every language. */
typedef struct
{
  FfOptions options;
  FfPlayer players[2];
  int wins[2], draws;
  int n_helped;
  guint32 game_id; /* if it is the result of one game, and otherwise 0 */
} FfTallyEntry;

/* Returns an entry with the options and players of a game, and no results. */
FfTallyEntry ff_tally_entry_for_game (const FfRecord *record);

typedef struct _FfTally FfTally;

extern const FfScoreFormat FF_TALLY_FORMAT;

/* Adds @results to those of the same two players, whichever colours they had. Returns 1, or 0 for a
 * game that has been counted before. */
guint ff_tally_add (FfTally *self, const FfTallyEntry *results);

/* Subtracts @results, and removes the entry if no results are left. Returns 0 if there is no such
 * entry, and otherwise 1. */
guint ff_tally_delete (FfTally *self, const FfTallyEntry *results);

/* Fills in the counts of @entry for its options and players. */
void ff_tally_look_up (const FfTally *self, FfTallyEntry *entry);

/* Returns all the entries, with the most recently played last. */
const GList *ff_tally_list (const FfTally *self);
