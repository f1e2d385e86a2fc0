/* The interface that each board game implements: a table of plain functions on its position. Undo,
 * saves, hints and scores are all built on it.
 *
 * Each game has one static FfRules. The functions keep no state, and may run on any thread. */
#pragma once

#include "engine/board/ff-save-writer.h"
#include "engine/solver/ff-solution.h"

/* A kind of move, such as "turn" or "pass", and the number of cells that it refers to. */
typedef struct
{
  const char *name; /* in saves */
  int n_cells;
} FfMoveKind;

/* A rule set that has a name in deal codes, such as "classic". */
typedef struct
{
  const char *word;
  FfOptions options;
} FfNamedRuleSet;

/* A score table is identified by an FfOptions of keys. The last key is reserved, so no game may use
 * it for an option. It is 0 for games dealt from a seed, and otherwise the fingerprint of the start
 * position. */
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

  /* Optional, for a two-player game: who can play a side. The first word must be "person". */
  const FfOption *player_kinds;

  /* Optional: an array that ends with a NULL word. */
  const FfNamedRuleSet *named_rule_sets;

  /* Both arrays end with a NULL name. */
  const FfOption *options;
  const FfMoveKind *move_kinds;

  /* Fills in a position in which only the options and the seed are set. The position has a legal
   * move if any board with those options can. */
  void (*deal) (FfPosition *position);

  /* Read and write the rows of a save that hold the start position. Both are NULL if the start
   * depends only on the options. */
  void (*read_start) (FfPosition *position, FfSaveReader *reader);
  void (*write_start) (const FfPosition *position, GString *csv);

  /* check_move() returns why a move is illegal, as a translated sentence, or NULL. The game is not
   * over, and the move's cells are on the board. play() is given only legal moves. */
  const char *(*check_move) (const FfPosition *position, FfMove move);
  void (*play) (FfPosition *position, FfMove move);
  gboolean (*is_over) (const FfPosition *position);

  /* The game's solver. Call it through ff_rules_solve(). */
  FfSolveFunc solve;

  /* Optional: a budget in steps to use instead of a time limit, which makes solutions repeatable.
   */
  gint64 solver_steps;

  /* Returns the translated name of a rule set, or of a score table. */
  char *(*name_rule_set) (const FfOptions *options);

  /* Optional, for a top ten that is not simply the highest scores under each rule set. */
  gboolean lower_is_better;   /* scores are then ranked by their distance from par */
  const FfOption *table_keys; /* the options, followed by further keys */
  FfOptions (*find_table) (const FfPosition *position);
} FfRules;

/* Free these with g_free(). */
FfPosition *ff_rules_deal (const FfRules *self, FfOptions options, guint32 seed);
FfPosition *ff_rules_copy (const FfRules *self, const FfPosition *position);

/* Returns why @move is illegal, or NULL. Unlike check_move(), it accepts any cells, and a game that
 * is over. */
const char *ff_rules_check_move (const FfRules *self, const FfPosition *position, FfMove move);

gboolean ff_rules_is_better (const FfRules *self, int score, int other);

/* Whether games with the same options can start from different positions. */
gboolean ff_rules_has_deals (const FfRules *self);

/* Writes the rows of a save that hold the options, the seed and the board. */
void ff_rules_write_start (const FfRules *self, const FfPosition *start, GString *csv);

/* Returns a hash of @start, from 1 to FF_MAX_FINGERPRINT. Score files hold these hashes, so the
 * function must never change. */
int ff_rules_get_fingerprint (const FfRules *self, const FfPosition *start);

/* The entry point to every board game's solver. Hints, Show Me, bots, par and the solver's score
 * all come from it. FfSolverTask runs it in the background, and FfMoveCursor walks its result.
 *
 * It searches from @position, which must not be over, until @limits are spent. With a budget in
 * steps (and time to spare), the result is repeatable. See FfSolveFunc for @solver_mode and @work.
 * The caller frees the result. */
FfSolution *ff_rules_solve (const FfRules *self,
                            const FfPosition *position,
                            int solver_mode,
                            const FfSearchLimits *limits,
                            FfWork *work);

/* The usual limits for ff_rules_solve(): solver_steps on one thread with a fixed seed, or else a
 * little under a second on the spare cores with a random seed. */
FfSearchLimits ff_rules_get_solver_limits (const FfRules *self);

/* The keys that identify a score table, and their values for the game that begins at @start. */
const FfOption *ff_rules_get_table_keys (const FfRules *self);
FfOptions ff_rules_find_table (const FfRules *self, const FfPosition *start);

/* Whether a table is that of a whole rule set, with no key beyond the options. */
gboolean ff_rules_is_rule_set (const FfRules *self, const FfOptions *table);
