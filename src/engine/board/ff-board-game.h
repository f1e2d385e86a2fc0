/* The model of a board game. A subclass only names its rules.
 *
 * Properties:
 *   scored, helped, computer-played, players: see FfRecord.
 *
 * Signals:
 *   deal-shown: the solver has shown the player moves of this deal.
 */
#pragma once

#include "engine/board/ff-record.h"
#include "engine/ff-game.h"
#include "engine/solver/ff-solution-cache.h"

#define FF_TYPE_BOARD_GAME (ff_board_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfBoardGame, ff_board_game, FF, BOARD_GAME, FfGame)

struct _FfBoardGameClass
{
  FfGameClass parent_class;

  const FfRules *rules;
};

const FfRules *ff_board_game_type_get_rules (GType type);

FfBoardGame *ff_board_game_new (GType type, const FfPosition *start);
FfBoardGame *ff_board_game_deal (GType type, FfOptions options, guint32 seed);
FfBoardGame *ff_board_game_read (GType type, FfSaveReader *reader, GError **error);

/* A new game from the same start. A file that held only that start is its file too. What the
 * player has learnt of the deal with help stays, and so does that mark. */
FfBoardGame *ff_board_game_restart (FfBoardGame *self);

const FfRules *ff_board_game_get_rules (FfBoardGame *self);
const FfRecord *ff_board_game_get_record (FfBoardGame *self);

/* Valid until the next change. */
const FfPosition *ff_board_game_get_position (FfBoardGame *self);
gboolean ff_board_game_is_over (FfBoardGame *self);

/* An illegal move changes nothing, and returns FALSE. */
gboolean ff_board_game_play (FfBoardGame *self, FfMove move);

/* Whether it is over, its result is earned, and no ending as good has been entered in the scores.
 */
gboolean ff_board_game_should_submit (FfBoardGame *self);

/* Notes that the present ending has been entered, or that this has failed. */
void ff_board_game_set_scored (FfBoardGame *self, gboolean scored);

/* Each of these marks lasts for the rest of the game. The last two also mark it as helped. */
void ff_board_game_set_helped (FfBoardGame *self);
void ff_board_game_set_deal_shown (FfBoardGame *self);
void ff_board_game_set_computer_played (FfBoardGame *self);

/* For a game whose rules have player_kinds. */
void ff_board_game_set_players (FfBoardGame *self, const FfPlayer players[2]);

/* What its solver has found so far. It is not saved. */
FfSolutionCache *ff_board_game_get_solution_cache (FfBoardGame *self);

/* A move, with the positions on both sides of it. */
typedef struct
{
  FfMove move;
  const FfPosition *before, *after;
  gboolean undone;
} FfTransition;

/* What the last change played or took back. There must have been one. */
FfTransition ff_board_game_get_last_transition (FfBoardGame *self);
