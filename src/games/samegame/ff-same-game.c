#include "games/samegame/ff-same-game.h"

#include "games/samegame/ff-same-puzzles.h"
#include "games/samegame/ff-same-solver.h"

#include <glib/gi18n.h>

struct _FfSameGame
{
  FfBoardGame parent_instance;
};

G_DEFINE_FINAL_TYPE (FfSameGame, ff_same_game, FF_TYPE_BOARD_GAME)

static const FfOption OPTIONS[] = {
  [FF_SAME_COLUMNS] = { "columns", 1, FF_SAME_MAX_SIDE },
  [FF_SAME_ROWS] = { "rows", 1, FF_SAME_MAX_SIDE },
  [FF_SAME_COLORS] = { "colours", FF_SAME_MIN_COLORS, FF_SAME_MAX_COLORS },
  [FF_SAME_SCORING] = { "scoring", .words = (const char *[]){ "classic", "tournament", NULL } },
  [FF_SAME_BONUS] = { "bonus", 0, FF_SAME_MAX_BONUS },
  [FF_SAME_PUZZLE] = { "puzzle", 0, FF_SAME_N_PUZZLES, .is_optional = TRUE },
  { NULL },
};

static const FfNamedRuleSet RULE_SETS[] = {
  { "classic", { { FF_SAME_CLASSIC_VALUES } } },
  { "tournament", { { FF_SAME_TOURNAMENT_VALUES } } },
  { NULL },
};

static const FfMoveKind MOVE_KINDS[] = { { "remove", 1, N_ ("Remove") }, { NULL } };

static gboolean
is_puzzle (const FfOptions *options)
{
  return options->values[FF_SAME_PUZZLE] > 0;
}

static const char *
check_options (const FfOptions *options)
{
  const FfOptions expected = is_puzzle (options)
                                 ? FF_SAME_PUZZLES.get_options (options->values[FF_SAME_PUZZLE])
                                 : *options;

  return ff_options_equal (options, &expected)
             ? NULL
             : _ ("That puzzle has another size, other colours or another scoring.");
}

static void
deal (FfPosition *position)
{
  if (is_puzzle (&position->options))
    ff_same_puzzles_deal ((FfSamePosition *) position);
  else
    ff_same_deal ((FfSamePosition *) position);
}

static void
read_start (FfPosition *position, FfSaveReader *reader)
{
  FfSamePosition *self = (FfSamePosition *) position;
  const int *options = position->options.values;

  position->columns = options[FF_SAME_COLUMNS];
  position->rows = options[FF_SAME_ROWS];
  ff_save_reader_read_cells (reader, &(FfOption){ "row", 0, options[FF_SAME_COLORS] }, position,
                             self->balls);
  if (!ff_same_is_settled (self))
    ff_save_reader_refuse (reader, _ ("The board has a gap under a ball, or between two columns."));
}

static void
write_start (const FfPosition *position, GString *csv)
{
  ff_save_writer_add_cells (csv, &(FfOption){ "row" }, position,
                            FF_SAME_POSITION (position)->balls);
}

static const char *
check_move (const FfPosition *position, FfMove move)
{
  FfSameGroup group;

  ff_same_find_group (FF_SAME_POSITION (position), move.cells[0], &group);
  if (group.size == 0)
    return _ ("There is no ball there.");
  return group.size == 1 ? _ ("A lone ball cannot be removed.") : NULL;
}

static void
play (FfPosition *position, FfMove move)
{
  ff_same_remove ((FfSamePosition *) position, move.cells[0], NULL);
}

static gboolean
is_over (const FfPosition *position)
{
  return ff_same_is_over (FF_SAME_POSITION (position));
}

static gboolean
is_won (const FfPosition *end)
{
  return ff_same_count_balls (FF_SAME_POSITION (end), 0) == 0;
}

static char *
name_rule_set (const FfOptions *options)
{
  const int *values = options->values;
  GString *name;

  if (is_puzzle (options))
    return g_strdup_printf (_ ("Puzzle %d"), values[FF_SAME_PUZZLE]);
  if (ff_options_equal (options, &FF_SAME_CLASSIC))
    return g_strdup (_ ("Classic"));
  if (ff_options_equal (options, &FF_SAME_TOURNAMENT))
    return g_strdup (_ ("Tournament"));

  name = g_string_new (NULL);
  g_string_printf (
      name,
      /* Translators: a custom rule set, such as "20×12, 4 colours, n²". */
      ngettext ("%d×%d, %d colour, %s", "%d×%d, %d colours, %s", values[FF_SAME_COLORS]),
      values[FF_SAME_COLUMNS], values[FF_SAME_ROWS], values[FF_SAME_COLORS],
      values[FF_SAME_SCORING] == FF_SAME_SCORING_CLASSIC ? "n²" : "(n−2)²");
  if (values[FF_SAME_BONUS] > 0)
    g_string_append_printf (name, _ (", bonus %'d"), values[FF_SAME_BONUS]);
  return g_string_free (name, FALSE);
}

static void
ff_same_game_class_init (FfSameGameClass *klass)
{
  static const FfRules rules = {
    .name = "samegame",
    .title = N_ ("SameGame"),
    .position_size = sizeof (FfSamePosition),
    .save_version = 2,
    .named_rule_sets = RULE_SETS,
    .options = OPTIONS,
    .move_kinds = MOVE_KINDS,
    .check_options = check_options,
    .has_fixed_start = is_puzzle,
    .deal = deal,
    .read_start = read_start,
    .write_start = write_start,
    .check_move = check_move,
    .play = play,
    .is_over = is_over,
    .is_won = is_won,
    .won_caption = N_ ("Cleared"),
    .daily_options = { { FF_SAME_CLASSIC_VALUES } },
    .puzzles = &FF_SAME_PUZZLES,
    .solve = ff_same_solve,
    .solver_steps = 5000000,
    .name_rule_set = name_rule_set,
  };

  FF_BOARD_GAME_CLASS (klass)->rules = &rules;
}

static void
ff_same_game_init (FfSameGame *self)
{
}
