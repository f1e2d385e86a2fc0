#include "games/grids/ff-grids-game.h"

#include "games/grids/ff-grids-analysis.h"
#include "games/grids/ff-grids-deal.h"
#include "games/grids/ff-grids-problem.h"
#include "games/grids/ff-grids-solver.h"

#include <glib/gi18n.h>

#define ONE_STAR_SHORTFALL 4 /* squares of lead */

struct _FfGridsGame
{
  FfBoardGame parent_instance;
};

G_DEFINE_FINAL_TYPE (FfGridsGame, ff_grids_game, FF_TYPE_BOARD_GAME)

static const FfOption OPTIONS[] = {
  [FF_GRIDS_COLUMNS] = { "columns", FF_GRIDS_MIN_SIDE, FF_GRIDS_MAX_SIDE },
  [FF_GRIDS_ROWS] = { "rows", FF_GRIDS_MIN_SIDE, FF_GRIDS_MAX_SIDE },
  [FF_GRIDS_GAMES] = { "games", 1, 2 },
  [FF_GRIDS_BOARD_KIND] = { "board", .words = (const char *[]){ "plain", "dealt", "problem", NULL },
                            .is_optional = TRUE },
  { NULL },
};

static const FfNamedRuleSet NAMED_RULE_SETS[] = {
  { "dealt", { { 8, 8, 1, FF_GRIDS_DEALT } } },
  { "match", { { 8, 8, 2, FF_GRIDS_DEALT } } },
  { "problem", FF_GRIDS_PROBLEM_OPTIONS },
  { NULL },
};

static const FfOption DOT_ROW = { "row", FF_GRIDS_NOBODY, FF_GRIDS_HOLE };
static const FfOption SQUARE_ROW = { "squares", FF_GRIDS_NOBODY, FF_GRIDS_BLUE };

static const FfOption PLAYER_KINDS = { "player", .words = (const char *[]){
                                                     "person", "hard", "medium", "easy", NULL } };

static const FfMoveKind MOVE_KINDS[] = {
  [FF_GRIDS_PICK] = { "pick", 1, N_ ("Pick") },
  [FF_GRIDS_SWAP] = { "swap", 0, N_ ("Start Game 2") },
  { NULL },
};

static const char *
check_options (const FfOptions *options)
{
  static const FfOptions problem = FF_GRIDS_PROBLEM_OPTIONS;

  return options->values[FF_GRIDS_BOARD_KIND] == FF_GRIDS_PROBLEM &&
                 !ff_options_equal (options, &problem)
             ? _ ("A problem is a single game on 8×8 dots.")
             : NULL;
}

static gboolean
has_fixed_start (const FfOptions *options)
{
  return options->values[FF_GRIDS_BOARD_KIND] == FF_GRIDS_PLAIN;
}

static void
deal (FfPosition *position)
{
  FfGridsPosition *self = (FfGridsPosition *) position;
  FfRandom random = ff_random_start (position->seed, position->options.values[FF_GRIDS_BOARD_KIND]);

  ff_grids_set_up (self);
  g_return_if_fail (check_options (&position->options) == NULL);

  if (ff_grids_get_board_kind (self) == FF_GRIDS_DEALT)
    ff_grids_deal_board (self, &random);
  else if (ff_grids_get_board_kind (self) == FF_GRIDS_PROBLEM)
    ff_grids_deal_problem (self, &random);
}

/* Returns why a board that was read cannot start a game, or NULL. */
static const char *
check_start (const FfGridsPosition *self)
{
  const gboolean is_problem = ff_grids_get_board_kind (self) == FF_GRIDS_PROBLEM;

  if (is_problem && self->n_free > FF_GRIDS_PROBLEM_MAX_FREE)
    return _ ("The board has too many free dots for a problem.");

  for (int i = 0; i < ff_position_count_cells (&self->base); i++)
    {
      const int n_taken =
          ff_grids_count_taken_corners (self, ff_position_get_cell (&self->base, i));

      if (!is_problem && (self->dots[i] == FF_GRIDS_RED || self->dots[i] == FF_GRIDS_BLUE))
        return _ ("Only a problem can start with red or blue dots.");
      if ((n_taken == FF_GRIDS_CORNERS) != (self->squares[i] != FF_GRIDS_NOBODY))
        return _ ("A square must have an owner if its four corners are taken, and none otherwise.");
    }

  return self->n_free == 0 ? _ ("The board has no free dot.") : NULL;
}

static void
read_start (FfPosition *position, FfSaveReader *reader)
{
  FfGridsPosition *self = (FfGridsPosition *) position;
  const char *reason;

  ff_grids_set_up (self);
  if (ff_grids_get_board_kind (self) != FF_GRIDS_PLAIN)
    ff_save_reader_read_cells (reader, &DOT_ROW, position, self->dots);
  if (ff_grids_get_board_kind (self) == FF_GRIDS_PROBLEM)
    ff_save_reader_read_cells (reader, &SQUARE_ROW, position, self->squares);
  ff_grids_begin (self);

  reason = check_start (self);
  if (reason != NULL)
    ff_save_reader_refuse (reader, "%s", reason);
}

static void
write_start (const FfPosition *position, GString *csv)
{
  const FfGridsPosition *self = FF_GRIDS_POSITION (position);

  if (ff_grids_get_board_kind (self) != FF_GRIDS_PLAIN)
    ff_save_writer_add_cells (csv, &DOT_ROW, position, self->dots);
  if (ff_grids_get_board_kind (self) == FF_GRIDS_PROBLEM)
    ff_save_writer_add_cells (csv, &SQUARE_ROW, position, self->squares);
}

static const char *
check_move (const FfPosition *position, FfMove move)
{
  const FfGridsPosition *self = FF_GRIDS_POSITION (position);

  if (move.kind == FF_GRIDS_SWAP)
    return ff_grids_awaits_swap (self) ? NULL
                                       : _ ("Sides are swapped only between the games of a match.");

  if (!ff_grids_has_dot (self, move.cells[0]))
    return _ ("There is no dot there.");

  return ff_grids_get_dot (self, move.cells[0]) != FF_GRIDS_NOBODY ? _ ("That dot is taken.")
                                                                   : NULL;
}

static void
play (FfPosition *position, FfMove move)
{
  if (move.kind == FF_GRIDS_SWAP)
    ff_grids_swap ((FfGridsPosition *) position);
  else
    ff_grids_pick ((FfGridsPosition *) position, move.cells[0]);
}

static gboolean
is_over (const FfPosition *position)
{
  return ff_grids_is_over (FF_GRIDS_POSITION (position));
}

static int
get_mover (const FfPosition *position)
{
  return (int) ff_grids_get_mover (FF_GRIDS_POSITION (position)) - FF_GRIDS_RED;
}

static int
get_result (const FfPosition *end)
{
  return ff_grids_get_lead (FF_GRIDS_POSITION (end));
}

static gboolean
is_won (const FfPosition *end)
{
  return get_result (end) > 0;
}

static int
count_stars (int result, int target)
{
  if (result >= target)
    return FF_MAX_STARS;
  if (result > 0)
    return 2;
  return target - result <= ONE_STAR_SHORTFALL ? 1 : 0;
}

static char *
name_rule_set (const FfOptions *options)
{
  const int *values = options->values;

  if (values[FF_GRIDS_BOARD_KIND] == FF_GRIDS_PROBLEM)
    /* Translators: a position to solve, as in "chess problem". */
    return g_strdup (C_ ("rule set", "Problem"));
  if (values[FF_GRIDS_BOARD_KIND] == FF_GRIDS_DEALT)
    return g_strdup_printf (values[FF_GRIDS_GAMES] == 1 ? _ ("%d×%d with holes")
                                                        : _ ("Match, %d×%d with holes"),
                            values[FF_GRIDS_COLUMNS], values[FF_GRIDS_ROWS]);
  return g_strdup_printf (values[FF_GRIDS_GAMES] == 1 ? _ ("Single game, %d×%d")
                                                      : _ ("Match, %d×%d"),
                          values[FF_GRIDS_COLUMNS], values[FF_GRIDS_ROWS]);
}

static void
ff_grids_game_class_init (FfGridsGameClass *klass)
{
  static const FfRules rules = {
    .name = "grids",
    .title = N_ ("Grids"),
    .position_size = sizeof (FfGridsPosition),
    .save_version = 2,
    .player_kinds = &PLAYER_KINDS,
    .get_mover = get_mover,
    .named_rule_sets = NAMED_RULE_SETS,
    .options = OPTIONS,
    .move_kinds = MOVE_KINDS,
    .check_options = check_options,
    .has_fixed_start = has_fixed_start,
    .deal = deal,
    .read_start = read_start,
    .write_start = write_start,
    .check_move = check_move,
    .play = play,
    .is_over = is_over,
    .solve = ff_grids_solve,
    .get_result = get_result,
    .is_won = is_won,
    .analyse = ff_grids_analyse,
    .daily_options = FF_GRIDS_PROBLEM_OPTIONS,
    .count_stars = count_stars,
    .name_rule_set = name_rule_set,
  };

  FF_BOARD_GAME_CLASS (klass)->rules = &rules;
}

static void
ff_grids_game_init (FfGridsGame *self)
{
}

gboolean
ff_grids_game_is_problem (FfBoardGame *game)
{
  g_return_val_if_fail (FF_IS_GRIDS_GAME (game), FALSE);

  return ff_board_game_get_position (game)->options.values[FF_GRIDS_BOARD_KIND] == FF_GRIDS_PROBLEM;
}

void
ff_grids_game_assign_players (FfBoardGame *game, const FfPlayer players[2])
{
  g_return_if_fail (FF_IS_GRIDS_GAME (game));

  const FfRecord *record = ff_board_game_get_record (game);
  FfPlayer assigned[] = { players[0], players[1] };

  if (ff_grids_game_is_problem (game))
    {
      assigned[0].kind = FF_PLAYER_PERSON;
      assigned[1].kind = FF_GRIDS_KIND (FF_GRIDS_HARD);
      if (record->moves->len > 0 && (record->players[0].kind != assigned[0].kind ||
                                     record->players[1].kind != assigned[1].kind))
        ff_board_game_set_computer_played (game);
    }

  ff_board_game_set_players (game, assigned);
}

void
ff_grids_game_set_player (FfBoardGame *game, int side, const FfPlayer *player)
{
  g_return_if_fail (FF_IS_GRIDS_GAME (game) && (side == 0 || side == 1));

  const FfRecord *record = ff_board_game_get_record (game);
  const FfGridsPosition *position = FF_GRIDS_POSITION (ff_board_game_get_position (game));
  const gboolean has_moved = position->game > 1 || position->n_picked > side;
  FfPlayer players[] = { record->players[0], record->players[1] };

  if (ff_board_game_is_over (game) ||
      (ff_grids_game_is_problem (game) && player->kind != players[side].kind))
    return;

  if (player->kind != players[side].kind && has_moved)
    ff_board_game_set_computer_played (game);
  players[side] = *player;
  ff_board_game_set_players (game, players);
}
