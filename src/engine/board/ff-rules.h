/* All that the engine knows of a board game. From it come history, saves and scores. */
#pragma once

#include "engine/board/ff-save-writer.h"
#include "engine/solver/ff-solution.h"

/* A kind of move. */
typedef struct
{
  const char *name; /* in saves */
  int n_cells;
} FfMoveKind;

/* A rule set that deal codes call by a word. */
typedef struct
{
  const char *word;
  FfOptions options;
} FfNamedRuleSet;

/* The last key of a table of scores, which no game may use for an option. It is 0 for dealt games,
 * and otherwise the fingerprint of the position that they began with. */
#define FF_TABLE_POSITION (FF_MAX_OPTIONS - 1)
#define FF_MAX_FINGERPRINT 999999999

typedef struct
{
  const char *name; /* in saves, file names and settings */
  gsize position_size;

  /* The version that its saves are written in: 2, or by default 1. */
  int save_version;

  /* Optional: the score that version 1 gave these moves, if it counted differently. */
  int (*score_in_version_1) (const FfMove *moves, guint n_moves);

  /* Optional, for a game for two: who can play a side. The first word is "person". */
  const FfOption *player_kinds;

  /* Optional. It ends with a NULL word. */
  const FfNamedRuleSet *named_rule_sets;

  /* Both end with a NULL name. */
  const FfOption *options;
  const FfMoveKind *move_kinds;

  /* Fills in a position that has only its options and seed. It has a move, if such a board can. */
  void (*deal) (FfPosition *position);

  /* The same from a save's rows, and those rows. NULL if every deal is alike. */
  void (*read_start) (FfPosition *position, FfSaveReader *reader);
  void (*write_start) (const FfPosition *position, GString *csv);

  /* Says what is wrong with a move between cells of the board, or returns NULL. */
  const char *(*check_move) (const FfPosition *position, FfMove move);
  void (*play) (FfPosition *position, FfMove move);
  gboolean (*is_over) (const FfPosition *position);

  /* For hints. It runs on another thread. */
  FfSolveFunc solve;

  /* Optional: a budget of work for it in place of one of time, which makes its solution repeatable.
   */
  gint64 solver_steps;

  /* What players call these options, or that table of the top ten. */
  char *(*name_rule_set) (const FfOptions *options);

  /* Optional: a top ten that is other than the highest scores of each rule set. */
  gboolean lower_is_better;   /* and is ranked by how far it is over par, the solver's score */
  const FfOption *table_keys; /* the options, and then more */
  FfOptions (*find_table) (const FfPosition *position);
} FfRules;

/* Free these with g_free(). */
FfPosition *ff_rules_deal (const FfRules *self, FfOptions options, guint32 seed);
FfPosition *ff_rules_copy (const FfRules *self, const FfPosition *position);

/* Says what is wrong with any move at all, or returns NULL if it can be played. */
const char *ff_rules_check_move (const FfRules *self, const FfPosition *position, FfMove move);

gboolean ff_rules_is_better (const FfRules *self, int score, int other);

/* Whether its games start from different positions. */
gboolean ff_rules_has_deals (const FfRules *self);

/* The rows of a save that hold the options, the seed and the board. */
void ff_rules_write_start (const FfRules *self, const FfPosition *start, GString *csv);

/* Tells one start from another, from 1 to FF_MAX_FINGERPRINT. Files hold it, so it must never
 * change. */
int ff_rules_get_fingerprint (const FfRules *self, const FfPosition *start);

/* The limits for one call of solve(). */
FfSearchLimits ff_rules_get_solver_limits (const FfRules *self);

/* What tells the tables of the top ten apart, and its values for the one that a game belongs in. */
const FfOption *ff_rules_get_table_keys (const FfRules *self);
FfOptions ff_rules_find_table (const FfRules *self, const FfPosition *start);

/* Whether a table is that of a whole rule set, with no key beyond the options. */
gboolean ff_rules_is_rule_set (const FfRules *self, const FfOptions *table);
