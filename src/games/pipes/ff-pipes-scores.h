/* The scores of Pipes: which table a level's scores go in, its best score, and the stars that a
 * solution earns. These functions keep no state, and may run on any thread. */
#pragma once

#include "engine/scores/ff-scores.h"
#include "games/pipes/levels/ff-level-set.h"

#define FF_PIPES_MAX_NUMBER 99999999

/* For the rules: see FfRules. */
extern const FfOption FF_PIPES_OPTIONS[];
extern const FfOption FF_PIPES_TABLE_KEYS[];
FfOptions ff_pipes_find_table (const FfRules *rules, const FfPosition *position);
char *ff_pipes_name_table (const FfOptions *table);

/* Returns a level's best ranked score, or else its best score without a par, or NULL if it is not
 * solved. */
const FfScore *ff_pipes_get_best_score (const FfScores *scores, FfLevelSet *set, int number);
int ff_pipes_count_solved (const FfScores *scores, FfLevelSet *set);

/* Returns from 1 to FF_MAX_STARS stars for a solved level. */
int ff_pipes_count_stars (int turns, int par);
