#include "games/pipes/ff-pipes-game.h"

#include "games/pipes/ff-pipes-generator.h"
#include "games/pipes/ff-pipes-scores.h"
#include "games/pipes/ff-pipes-solver.h"
#include "games/pipes/levels/ff-level-reader.h"
#include "games/pipes/no-leaks/ff-no-leaks-deduction.h"
#include "games/pipes/no-leaks/ff-no-leaks-generator.h"

#include <glib/gi18n.h>

struct _FfPipesGame
{
  FfBoardGame parent_instance;

  FfLevelSet *set;
};

G_DEFINE_FINAL_TYPE (FfPipesGame, ff_pipes_game, FF_TYPE_BOARD_GAME)

#define DAILY_SIDE 7

#define NO_LEAKS(side)                                                                             \
  { "no-leaks-" #side, { { [FF_PIPES_NO_LEAKS] = (side) } } },                                     \
  {                                                                                                \
    "no-leaks-" #side "-wrap",                                                                     \
    {                                                                                              \
      {                                                                                            \
        [FF_PIPES_NO_LEAKS] = (side), [FF_PIPES_WRAPS] = TRUE                                      \
      }                                                                                            \
    }                                                                                              \
  }

static const FfNamedRuleSet NAMED_RULE_SETS[] = {
  NO_LEAKS (4),  NO_LEAKS (5),  NO_LEAKS (6),  NO_LEAKS (7),  NO_LEAKS (8),
  NO_LEAKS (9),  NO_LEAKS (10), NO_LEAKS (11), NO_LEAKS (12), NO_LEAKS (13),
  NO_LEAKS (14), NO_LEAKS (15), { NULL },
};

static const FfMoveKind MOVE_KINDS[] = {
  [FF_PIPES_TURN] = { "turn", 1, N_ ("Turn clockwise") },
  [FF_PIPES_TURN_BACK] = { "back", 1, N_ ("Turn anticlockwise") },
  [FF_PIPES_LOCK] = { "lock", 1, N_ ("Lock or unlock") },
  { NULL },
};

static const FfOption PIECES = { "row",
                                 .words = (const char *[]){ "Y", "A", "S", "B", "K", NULL } };
static const FfOption NO_LEAKS_PIECES = { "row", .words = (const char *[]){ "Y", "A", "S", "B", "K",
                                                                            "E", NULL } };
static const FfOption FACINGS = { "facing", 0, FF_N_SIDES - 1 };

static const char *
check_options (const FfOptions *options)
{
  if (options->values[FF_PIPES_NO_LEAKS] == 0)
    return options->values[FF_PIPES_WRAPS] ? _ ("Only a board of No Leaks can wrap round.") : NULL;
  return options->values[FF_PIPES_DIFFICULTY] != FF_PIPES_UNRATED
             ? _ ("No Leaks has no difficulty.")
             : NULL;
}

/* A seed alone can only give a generated level, so the difficulty is raised to at least easy. */
static void
deal (FfPosition *position)
{
  int *difficulty = &position->options.values[FF_PIPES_DIFFICULTY];
  guint8 solution[FF_LEVEL_MAX_CELLS];

  if (ff_pipes_is_no_leaks (FF_PIPES_POSITION (position)))
    {
      ff_no_leaks_generate ((FfPipesPosition *) position);
      return;
    }

  *difficulty = MAX (*difficulty, FF_PIPES_EASY);
  ff_pipes_generate ((FfPipesPosition *) position, solution);
}

static const FfOption *
get_piece_field (const FfPosition *position)
{
  return ff_pipes_is_no_leaks (FF_PIPES_POSITION (position)) ? &NO_LEAKS_PIECES : &PIECES;
}

void
ff_pipes_read_board (FfPosition *position, FfSaveReader *reader)
{
  FfPipesPosition *self = (FfPipesPosition *) position;
  const int side = position->options.values[FF_PIPES_NO_LEAKS];
  const int min = side > 0 ? side : 1, max = side > 0 ? side : FF_LEVEL_MAX_SIDE;

  ff_save_reader_expect_row (reader, "size");
  position->rows = (int) ff_save_reader_read_number (reader, min, max);
  position->columns = (int) ff_save_reader_read_number (reader, min, max);
  ff_save_reader_read_cells (reader, get_piece_field (position), position, self->pieces);
  ff_save_reader_read_cells (reader, &FACINGS, position, self->facings);
}

void
ff_pipes_write_board (const FfPosition *position, GString *csv)
{
  ff_csv_add_text (csv, "size");
  ff_csv_add_count (csv, position->rows);
  ff_csv_add_count (csv, position->columns);
  ff_csv_end_row (csv);
  ff_save_writer_add_cells (csv, get_piece_field (position), position,
                            FF_PIPES_POSITION (position)->pieces);
  ff_save_writer_add_cells (csv, &FACINGS, position, FF_PIPES_POSITION (position)->facings);
}

static const char *
check_board (const FfPipesPosition *position)
{
  FfLevel level;

  if (ff_pipes_is_no_leaks (position))
    return ff_no_leaks_check (position);

  level = ff_pipes_get_level (position);
  return ff_level_check (&level);
}

static void
read_start (FfPosition *position, FfSaveReader *reader)
{
  FfPipesPosition *self = (FfPipesPosition *) position;
  const gboolean is_endless = ff_pipes_is_generated (position->options);
  const char *fault;

  ff_save_reader_expect_row (reader, "level");
  self->number =
      (int) ff_save_reader_read_number (reader, !is_endless, is_endless ? 0 : FF_PIPES_MAX_NUMBER);
  ff_pipes_read_board (position, reader);

  fault = check_board (self);
  if (fault != NULL)
    ff_save_reader_refuse (reader, "%s", fault);
  if (ff_pipes_is_solved (self))
    ff_save_reader_refuse (reader, _ ("The level is solved before its first turn."));
}

static void
write_start (const FfPosition *position, GString *csv)
{
  ff_csv_add_text (csv, "level");
  ff_csv_add_count (csv, FF_PIPES_POSITION (position)->number);
  ff_csv_end_row (csv);
  ff_pipes_write_board (position, csv);
}

static const char *
check_move (const FfPosition *position, FfMove move)
{
  const FfPipesPosition *self = FF_PIPES_POSITION (position);
  int index = ff_position_get_index (position, move.cells[0]);

  if (self->pieces[index] == FF_PIECE_SINK)
    return _ ("A sink does not turn.");
  return move.kind != FF_PIPES_LOCK && self->locks[index] ? _ ("That piece is locked.") : NULL;
}

static void
play (FfPosition *position, FfMove move)
{
  FfPipesPosition *self = (FfPipesPosition *) position;
  int index = ff_position_get_index (position, move.cells[0]);

  if (move.kind == FF_PIPES_LOCK)
    self->locks[index] = !self->locks[index];
  else
    ff_pipes_turn (self, index, move.kind == FF_PIPES_TURN ? 1 : -1);
}

/* Version 1 counted every quarter turn. */
static int
score_in_version_1 (const FfMove *moves, guint n_moves)
{
  int n_turns = 0;

  for (guint i = 0; i < n_moves; i++)
    n_turns += moves[i].kind != FF_PIPES_LOCK;
  return n_turns;
}

static gboolean
is_over (const FfPosition *position)
{
  return ff_pipes_is_solved (FF_PIPES_POSITION (position));
}

static void
ff_pipes_game_finalize (GObject *object)
{
  g_clear_object (&FF_PIPES_GAME (object)->set);

  G_OBJECT_CLASS (ff_pipes_game_parent_class)->finalize (object);
}

static void
ff_pipes_game_class_init (FfPipesGameClass *klass)
{
  static const FfRules rules = {
    .name = "pipes",
    .title = N_ ("Pipes"),
    .won_caption = N_ ("Solved"),
    .position_size = sizeof (FfPipesPosition),
    .save_version = 2,
    .score_in_version_1 = score_in_version_1,
    .named_rule_sets = NAMED_RULE_SETS,
    .options = FF_PIPES_OPTIONS,
    .move_kinds = MOVE_KINDS,
    .check_options = check_options,
    .deal = deal,
    .read_start = read_start,
    .write_start = write_start,
    .check_move = check_move,
    .play = play,
    .is_over = is_over,
    .solve = ff_pipes_solve,
    .solver_steps = 20000000,
    .is_won = is_over,
    .daily_options = { { [FF_PIPES_NO_LEAKS] = DAILY_SIDE } },
    .count_stars = ff_pipes_count_stars,
    .name_rule_set = ff_pipes_name_table,
    .lower_is_better = TRUE,
    .table_keys = FF_PIPES_TABLE_KEYS,
    .find_table = ff_pipes_find_table,
  };

  G_OBJECT_CLASS (klass)->finalize = ff_pipes_game_finalize;
  FF_BOARD_GAME_CLASS (klass)->rules = &rules;
}

static void
ff_pipes_game_init (FfPipesGame *self)
{
}

FfPipesGame *
ff_pipes_game_new (const FfLevel *level, int number, guint32 seed)
{
  g_return_val_if_fail (ff_level_check (level) == NULL, NULL);

  FfPipesPosition start = { { .has_seed = TRUE, .seed = seed }, number };
  FfRandom random = ff_random_start (seed, 0);

  ff_pipes_set_level (&start, level);
  ff_pipes_shuffle (&start, &random);
  return FF_PIPES_GAME (ff_board_game_new (FF_TYPE_PIPES_GAME, &start.base));
}

FfPipesGame *
ff_pipes_game_new_from_set (FfLevelSet *set, int number, guint32 seed)
{
  FfLevel level = ff_level_set_get (set, number);
  FfPipesGame *self = ff_pipes_game_new (&level, number, seed);

  ff_pipes_game_set_level_set (self, set);
  return self;
}

FfGame *
ff_pipes_game_read (FfSource *source, FfWork *work, GError **error)
{
  g_autoptr (FfLevelSet) set = ff_level_set_read (source, work, error);

  return set != NULL ? FF_GAME (ff_pipes_game_new_from_set (set, 1, FF_PIPES_DEFAULT_SEED)) : NULL;
}

FfLevelSet *
ff_pipes_game_get_level_set (FfPipesGame *self)
{
  g_return_val_if_fail (FF_IS_PIPES_GAME (self), NULL);

  return self->set;
}

void
ff_pipes_game_set_level_set (FfPipesGame *self, FfLevelSet *set)
{
  g_return_if_fail (FF_IS_PIPES_GAME (self));

  g_set_object (&self->set, set);
}
