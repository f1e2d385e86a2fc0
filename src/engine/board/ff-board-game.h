/* The model of a board game: an FfRecord, the position after each of its moves, and undo and redo
 * over them. A subclass only supplies its FfRules.
 *
 * The page that shows a game holds a reference to it. One thread at a time may use a game: it can
 * be read or written on a worker thread as a new object or a copy, and is otherwise main thread
 * only.
 *
 * Properties, which exist to be notified:
 *   record: the helped or computer_played flag of the FfRecord has changed.
 *   scored: its scored flag has changed. The autosaver then writes at once.
 *   players: its players have changed.
 *
 * Signals:
 *   deal-shown: the solver has shown the player moves of this deal or puzzle. It is emitted once.
 */
#pragma once

#include "engine/board/ff-record.h"
#include "engine/ff-game.h"
#include "engine/solver/ff-solution-cache.h"
#include "engine/solver/ff-target.h"

#define FF_TYPE_BOARD_GAME (ff_board_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (FfBoardGame, ff_board_game, FF, BOARD_GAME, FfGame)

struct _FfBoardGameClass
{
  FfGameClass parent_class;

  const FfRules *rules;
};

/* Each @type is a subclass of FfBoardGame. A new game copies @start. */
const FfRules *ff_board_game_type_get_rules (GType type);

FfBoardGame *ff_board_game_new (GType type, const FfPosition *start);
FfBoardGame *ff_board_game_deal (GType type, FfOptions options, guint32 seed);
FfBoardGame *ff_board_game_read (GType type, FfSaveReader *reader, GError **error);

/* Returns a new game with the same start. It keeps the file only if that was partly read, such as a
 * file of levels. If the game is a deal or a puzzle and was helped, so is the new game, because the
 * player still knows what the help showed. */
FfBoardGame *ff_board_game_restart (FfBoardGame *self);

/* Returns a new game with the same start and players, in which the first @n_moves are played. It is
 * marked as helped, and as played by the computer if this one is. */
FfBoardGame *ff_board_game_branch (FfBoardGame *self, guint n_moves);

const FfRules *ff_board_game_get_rules (FfBoardGame *self);
const FfRecord *ff_board_game_get_record (FfBoardGame *self);

/* The position is valid until the next change to the game. */
const FfPosition *ff_board_game_get_position (FfBoardGame *self);
gboolean ff_board_game_is_over (FfBoardGame *self);

/* Plays @move and discards the moves that could be redone. If the move is illegal, changes nothing
 * and returns FALSE. */
gboolean ff_board_game_play (FfBoardGame *self, FfMove move);

/* Whether the result belongs in the score file: the game is over, it is eligible, it is no lost
 * puzzle, and no result as good has been submitted for it. */
gboolean ff_board_game_should_submit (FfBoardGame *self);

/* Records that the current result has been submitted or, with FALSE, that submitting failed. */
void ff_board_game_set_scored (FfBoardGame *self, gboolean scored);

/* Each of these marks lasts for the rest of the game. The last two also mark it as helped. */
void ff_board_game_set_helped (FfBoardGame *self);
void ff_board_game_set_deal_shown (FfBoardGame *self);
void ff_board_game_set_computer_played (FfBoardGame *self);

/* Only for a game whose rules have player_kinds. */
void ff_board_game_set_players (FfBoardGame *self, const FfPlayer players[2]);

/* The best lines that the solver has found in this game. They are not saved. */
FfSolutionCache *ff_board_game_get_solution_cache (FfBoardGame *self);

/* Returns the game's target, and starts the search for it if this is the first call. The start must
 * not be over. Under endless rules, the solver gets as many moves as have been played. */
FfTarget *ff_board_game_get_target (FfBoardGame *self);

/* A move that was played or undone, with the positions before and after it in playing order. */
typedef struct
{
  FfMove move;
  const FfPosition *before, *after;
  gboolean undone;
} FfTransition;

/* Returns the move that the last change played, redid or undid. There must have been a change. */
FfTransition ff_board_game_get_last_transition (FfBoardGame *self);
