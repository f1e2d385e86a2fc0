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
  const char *title; /* translatable */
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

/* A numbered series of small positions with a goal, in rising order of difficulty. Each is the one
 * deal, with the seed 0, of a rule set of its own. */
typedef struct
{
  const char *title;      /* translatable, such as "Puzzles" */
  const char *next_label; /* likewise, such as "Next Puzzle" */
  int n_puzzles;
  int option; /* the optional option that holds a puzzle's number, from 1 */
  FfOptions (*get_options) (int number);

  /* Returns the goal as a translated sentence. */
  char *(*describe_goal) (const FfOptions *options);
} FfPuzzleSet;

/* What to analyse: see FfRules.analyse. */
typedef struct
{
  const FfPosition *position; /* not over */

  /* Only under rules with is_endless(): the analysis stops after this many moves. */
  int horizon;

  /* Only in a two-player game, and optional: the move to make first. */
  const FfMove *first_move;

  /* From 1 to FF_FULL_EFFORT, which should take about a second or less. */
  int effort;
} FfAnalysisRequest;

#define FF_FULL_EFFORT 100
#define FF_MAX_STARS 3

typedef struct _FfRules FfRules;

struct _FfRules
{
  const char *name;  /* in saves, file names and settings */
  const char *title; /* translatable */
  gsize position_size;

  /* The version of its saves, unless they hold an optional option: 2, or by default 1. */
  int save_version;

  /* Optional: the score that version 1 gave these moves, if it counted differently. */
  int (*score_in_version_1) (const FfMove *moves, guint n_moves);

  /* Optional, for a two-player game: who can play a side. The first word must be "person". */
  const FfOption *player_kinds;

  /* Likewise: the side that moves next, 0 or 1, or -1 if the next move is neither's. */
  int (*get_mover) (const FfPosition *position);

  /* Optional: an array that ends with a NULL word. */
  const FfNamedRuleSet *named_rule_sets;

  /* Both arrays end with a NULL name. Optional options come last. */
  const FfOption *options;
  const FfMoveKind *move_kinds;

  /* Optional. Returns why these options do not go together, as a translated sentence, or NULL. It
   * must accept any in which the optional ones are 0. */
  const char *(*check_options) (const FfOptions *options);

  /* Optional: whether every game with these options starts alike, whatever its seed. */
  gboolean (*has_fixed_start) (const FfOptions *options);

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

  /* The result of a finished game is its score, unless there is a get_result(). In a two-player
   * game it is the first side's lead. is_won() says whether that side, or the one player, has won,
   * cleared the board or reached the goal. */
  int (*get_result) (const FfPosition *end);
  gboolean (*is_won) (const FfPosition *end);
  const char *won_caption; /* optional and translatable: the statistics' word for "Won" */

  /* Optional: whether a good player could go on for ever under these options. */
  gboolean (*is_endless) (const FfOptions *options);

  /* Finds the best result that can still be reached, for targets and reviews. It returns a line
   * that is marked complete and has that result as its score, or else one that is not complete. In
   * a two-player game the result is an estimate, and the line has only its first move. The budget
   * is in steps and the seed is fixed, so the answer is the same on every machine.
   *
   * Optional if there are solver_steps: solve() is then used, with a share of those. */
  FfSolution *(*analyse) (const FfAnalysisRequest *request, FfWork *work);

  /* The rule set of the daily deal. */
  FfOptions daily_options;

  /* Optional: from 0 to FF_MAX_STARS stars for a result, given the solver's. By default they go by
   * the share of @target that was reached. */
  int (*count_stars) (int result, int target);

  const FfPuzzleSet *puzzles; /* optional */

  /* Returns the translated name of a rule set, or of a score table. */
  char *(*name_rule_set) (const FfOptions *options);

  /* Optional, for a top ten that is not simply the highest scores under each rule set. */
  gboolean lower_is_better;   /* scores are then ranked by their distance from par */
  const FfOption *table_keys; /* the options, followed by further keys */
  FfOptions (*find_table) (const FfRules *self, const FfPosition *position);
};

/* Free these with g_free(). */
FfPosition *ff_rules_deal (const FfRules *self, FfOptions options, guint32 seed);
FfPosition *ff_rules_copy (const FfRules *self, const FfPosition *position);

/* Returns why @move is illegal, or NULL. Unlike check_move(), it accepts any cells, and a game that
 * is over. */
const char *ff_rules_check_move (const FfRules *self, const FfPosition *position, FfMove move);

gboolean ff_rules_is_better (const FfRules *self, int score, int other);

/* Whether games with these options can start from different positions. */
gboolean ff_rules_has_deals (const FfRules *self, const FfOptions *options);

/* These call the optional functions of the same names, or give the defaults. */
const char *ff_rules_check_options (const FfRules *self, const FfOptions *options);
int ff_rules_get_result (const FfRules *self, const FfPosition *end);
gboolean ff_rules_is_endless (const FfRules *self, const FfOptions *options);
int ff_rules_count_stars (const FfRules *self, int result, int target);
FfSolution *ff_rules_analyse (const FfRules *self, const FfAnalysisRequest *request, FfWork *work);

/* Returns the number of the puzzle that has these options, or 0. */
int ff_rules_get_puzzle (const FfRules *self, const FfOptions *options);

/* Whether these options have a puzzle's number but not its other options, as an edited save may. */
gboolean ff_rules_is_altered_puzzle (const FfRules *self, const FfOptions *options);

/* Returns repeatable limits for an analysis that takes @full_steps at full effort. */
FfSearchLimits ff_analysis_get_limits (const FfAnalysisRequest *request, gint64 full_steps);

/* Whether @start is what its seed deals. An edited save can name a seed and hold another board. */
gboolean ff_rules_is_dealt (const FfRules *self, const FfPosition *start);

static inline gboolean
ff_rules_has_two_players (const FfRules *self)
{
  return self->player_kinds != NULL;
}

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
