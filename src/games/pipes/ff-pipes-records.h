/* How well levels have been solved: their tables in the scores, and their stars. */
#pragma once

#include "engine/scores/ff-scores.h"
#include "games/pipes/levels/ff-level-set.h"

#define FF_PIPES_MAX_STARS 3
#define FF_PIPES_MAX_NUMBER 99999999

/* For the rules: see FfRules. */
extern const char *const FF_PIPES_DIFFICULTIES[];
extern const FfOption FF_PIPES_TABLE_KEYS[];
FfOptions ff_pipes_find_table (const FfPosition *position);
char *ff_pipes_name_table (const FfOptions *table);

/* The best score for a level, or else its best without a par, or NULL if it is not solved. */
const FfScore *ff_pipes_get_record (const FfScores *scores, FfLevelSet *set, int number);
int ff_pipes_count_solved (const FfScores *scores, FfLevelSet *set);

/* From 1 up, for a level that is solved. */
int ff_pipes_count_stars (int turns, int par);
