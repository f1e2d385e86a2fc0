#include "games/lines/ff-lines-game.h"

#include "games/lines/ff-lines-challenges.h"
#include "games/lines/ff-lines-routes.h"
#include "games/lines/ff-lines-solver.h"

#include <glib/gi18n.h>

#define MAX_MOVES 1000

struct _FfLinesGame
{
  FfBoardGame parent_instance;
};

G_DEFINE_FINAL_TYPE (FfLinesGame, ff_lines_game, FF_TYPE_BOARD_GAME)

static const char *const GOALS[] = { "none", "lines", "length", "colour", "clear", NULL };

static const FfOption OPTIONS[] = {
  [FF_LINES_COLORS] = { "colours", 5, FF_LINES_MAX_COLORS },
  [FF_LINES_MOVES] = { "moves", 0, MAX_MOVES, .is_optional = TRUE },
  [FF_LINES_CHALLENGE] = { "challenge", 0, FF_LINES_N_CHALLENGES, .is_optional = TRUE },
  [FF_LINES_GOAL] = { "goal", .words = GOALS, .is_optional = TRUE },
  [FF_LINES_TARGET] = { "target", 0, FF_LINES_SIDE, .is_optional = TRUE },
  { NULL },
};

static const FfNamedRuleSet RULE_SETS[] = {
  { "classic", { { 5 } } },
  { "lines-98", { { 7 } } },
  { "hundred", { { FF_LINES_HUNDRED_VALUES } } },
  { NULL },
};

static const FfMoveKind MOVE_KINDS[] = {
  [FF_LINES_TRAVEL] = { "travel", 2, N_ ("Move a ball") },
  [FF_LINES_PASS] = { "pass", 0, N_ ("Pass") },
  { NULL },
};

static void
deal (FfPosition *position)
{
  if (ff_lines_is_challenge (&position->options))
    ff_lines_challenges_deal ((FfLinesPosition *) position);
  else
    ff_lines_deal (position);
}

static void
read_coming (FfLinesPosition *self, int index, FfSaveReader *reader)
{
  FfComingBall ball = { .cell = FF_NO_CELL };

  ff_save_reader_expect_row (reader, "coming");
  ff_save_reader_read_ordinal (reader, index + 1);
  ball.color =
      (int) ff_save_reader_read_number (reader, 1, self->base.options.values[FF_LINES_COLORS]);
  if (index < ff_lines_count_free (&self->balls))
    ball.cell = ff_save_reader_read_cell (reader, &self->base);

  if (ff_lines_get_ball (&self->balls, ball.cell) != 0 ||
      ff_lines_get_coming (self, ball.cell) != 0)
    ff_save_reader_refuse (reader, _ ("That cell is taken."));
  self->coming[index] = ball;
}

static void
read_start (FfPosition *position, FfSaveReader *reader)
{
  FfLinesPosition *self = (FfLinesPosition *) position;

  ff_lines_set_up (self);
  ff_save_reader_read_cells (reader,
                             &(FfOption){ "row", 0, position->options.values[FF_LINES_COLORS] },
                             position, (guint8 *) &self->balls);
  for (int i = 0; i < FF_LINES_COMING && !ff_lines_is_challenge (&position->options); i++)
    read_coming (self, i, reader);
}

static void
write_start (const FfPosition *position, GString *csv)
{
  const FfLinesPosition *self = FF_LINES_POSITION (position);

  ff_save_writer_add_cells (csv, &(FfOption){ "row" }, position, (const guint8 *) &self->balls);
  for (int i = 0; i < FF_LINES_COMING && !ff_lines_is_challenge (&position->options); i++)
    {
      ff_csv_add_text (csv, "coming");
      ff_csv_add_count (csv, i + 1);
      ff_csv_add_count (csv, self->coming[i].color);
      if (ff_lines_contains (self->coming[i].cell))
        ff_save_writer_add_cell (csv, self->coming[i].cell);
      ff_csv_end_row (csv);
    }
}

static const char *
check_move (const FfPosition *position, FfMove move)
{
  const FfLinesPosition *self = FF_LINES_POSITION (position);
  FfLinesRoutes routes;

  if (move.kind == FF_LINES_PASS)
    return ff_lines_is_challenge (&position->options) ? _ ("You cannot pass in a challenge.")
                                                      : NULL;
  if (ff_lines_get_ball (&self->balls, move.cells[0]) == 0)
    return _ ("There is no ball there.");
  if (ff_lines_get_ball (&self->balls, move.cells[1]) != 0)
    return _ ("That cell is taken.");

  ff_lines_routes_find (&routes, self, move.cells[0]);
  return ff_lines_routes_can_reach (&routes, move.cells[1]) ? NULL : _ ("The way is blocked.");
}

static void
play (FfPosition *position, FfMove move)
{
  FfLinesTurn turn;

  ff_lines_play ((FfLinesPosition *) position, move, &turn);
}

static gboolean
is_over (const FfPosition *position)
{
  return ff_lines_is_over (FF_LINES_POSITION (position));
}

static gboolean
is_won (const FfPosition *end)
{
  return ff_lines_is_won (FF_LINES_POSITION (end));
}

static char *
name_rule_set (const FfOptions *options)
{
  const int n_colors = options->values[FF_LINES_COLORS];
  const int n_moves = options->values[FF_LINES_MOVES];
  GString *name;

  if (ff_lines_is_challenge (options))
    return g_strdup_printf (_ ("Challenge %d"), options->values[FF_LINES_CHALLENGE]);
  if (ff_options_equal (options, &FF_LINES_CLASSIC))
    return g_strdup (_ ("Classic"));
  if (ff_options_equal (options, &FF_LINES_98))
    return g_strdup (_ ("Lines 98"));
  if (ff_options_equal (options, &FF_LINES_HUNDRED))
    return g_strdup (_ ("100 Moves"));

  name = g_string_new (NULL);
  g_string_printf (name, ngettext ("%d colour", "%d colours", n_colors), n_colors);
  if (n_moves > 0)
    /* Translators: the end of a rule set's name, such as "6 colours, 50 moves". */
    g_string_append_printf (name, ngettext (", %d move", ", %d moves", n_moves), n_moves);
  return g_string_free (name, FALSE);
}

static void
ff_lines_game_class_init (FfLinesGameClass *klass)
{
  static const FfRules rules = {
    .name = "lines",
    .title = N_ ("Lines"),
    .position_size = sizeof (FfLinesPosition),
    .save_version = 2,
    .named_rule_sets = RULE_SETS,
    .options = OPTIONS,
    .move_kinds = MOVE_KINDS,
    .check_options = ff_lines_challenges_check_options,
    .has_fixed_start = ff_lines_is_challenge,
    .deal = deal,
    .read_start = read_start,
    .write_start = write_start,
    .check_move = check_move,
    .play = play,
    .is_over = is_over,
    .solve = ff_lines_solve,
    .is_won = is_won,
    .is_endless = ff_lines_is_endless,
    .analyse = ff_lines_analyse,
    .daily_options = { { FF_LINES_HUNDRED_VALUES } },
    .puzzles = &FF_LINES_CHALLENGES,
    .name_rule_set = name_rule_set,
  };

  FF_BOARD_GAME_CLASS (klass)->rules = &rules;
}

static void
ff_lines_game_init (FfLinesGame *self)
{
}
