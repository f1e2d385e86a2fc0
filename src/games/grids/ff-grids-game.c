#include "games/grids/ff-grids-game.h"

#include "games/grids/ff-grids-solver.h"

#include <glib/gi18n.h>

struct _FfGridsGame
{
  FfBoardGame parent_instance;
};

G_DEFINE_FINAL_TYPE (FfGridsGame, ff_grids_game, FF_TYPE_BOARD_GAME)

static const FfOption OPTIONS[] = {
  [FF_GRIDS_COLUMNS] = { "columns", FF_GRIDS_MIN_SIDE, FF_GRIDS_MAX_SIDE },
  [FF_GRIDS_ROWS] = { "rows", FF_GRIDS_MIN_SIDE, FF_GRIDS_MAX_SIDE },
  [FF_GRIDS_GAMES] = { "games", 1, 2 },
  { NULL },
};

static const FfOption PLAYER_KINDS = { "player", .words = (const char *[]){
                                                     "person", "hard", "medium", "easy", NULL } };

static const FfMoveKind MOVE_KINDS[] = {
  [FF_GRIDS_PICK] = { "pick", 1 },
  [FF_GRIDS_SWAP] = { "swap", 0 },
  { NULL },
};

static gboolean
has_fixed_start (const FfOptions *options)
{
  return TRUE;
}

static void
deal (FfPosition *position)
{
  ff_grids_set_up ((FfGridsPosition *) position);
}

static const char *
check_move (const FfPosition *position, FfMove move)
{
  const FfGridsPosition *self = FF_GRIDS_POSITION (position);

  if (move.kind == FF_GRIDS_SWAP)
    return ff_grids_awaits_swap (self) ? NULL
                                       : _ ("Sides are swapped only between the games of a match.");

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

static char *
name_rule_set (const FfOptions *options)
{
  const int *values = options->values;

  return g_strdup_printf (values[FF_GRIDS_GAMES] == 1 ? _ ("Single game, %d×%d")
                                                      : _ ("Match, %d×%d"),
                          values[FF_GRIDS_COLUMNS], values[FF_GRIDS_ROWS]);
}

static void
ff_grids_game_class_init (FfGridsGameClass *klass)
{
  static const FfRules rules = {
    .name = "grids",
    .position_size = sizeof (FfGridsPosition),
    .save_version = 2,
    .player_kinds = &PLAYER_KINDS,
    .options = OPTIONS,
    .move_kinds = MOVE_KINDS,
    .has_fixed_start = has_fixed_start,
    .deal = deal,
    .check_move = check_move,
    .play = play,
    .is_over = is_over,
    .solve = ff_grids_solve,
    .name_rule_set = name_rule_set,
  };

  FF_BOARD_GAME_CLASS (klass)->rules = &rules;
}

static void
ff_grids_game_init (FfGridsGame *self)
{
}

void
ff_grids_game_set_player (FfBoardGame *game, int side, const FfPlayer *player)
{
  g_return_if_fail (FF_IS_GRIDS_GAME (game) && (side == 0 || side == 1));

  const FfRecord *record = ff_board_game_get_record (game);
  const FfGridsPosition *position = FF_GRIDS_POSITION (ff_board_game_get_position (game));
  const gboolean has_moved = position->game > 1 || position->n_picked > side;
  FfPlayer players[] = { record->players[0], record->players[1] };

  if (ff_board_game_is_over (game))
    return;

  if (player->kind != players[side].kind && has_moved)
    ff_board_game_set_computer_played (game);
  players[side] = *player;
  ff_board_game_set_players (game, players);
}
