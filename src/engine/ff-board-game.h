/* The model of a board game. A subclass only names its rules.
 *
 * Properties:
 *   scored, helped: see FfRecord.
 */
#pragma once

#include "engine/ff-game.h"
#include "engine/ff-notebook.h"
#include "engine/ff-record.h"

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
FfBoardGame *ff_board_game_read (GType type, FfForm *form, GError **error);

/* A new game from the same start. A file that held only that start is its file too. */
FfBoardGame *ff_board_game_restart (FfBoardGame *self);

const FfRules *ff_board_game_get_rules (FfBoardGame *self);
const FfRecord *ff_board_game_get_record (FfBoardGame *self);

/* Valid until the next change. */
const FfPosition *ff_board_game_get_position (FfBoardGame *self);
gboolean ff_board_game_is_over (FfBoardGame *self);

/* An illegal move changes nothing, and returns FALSE. */
gboolean ff_board_game_play (FfBoardGame *self, FfMove move);

void ff_board_game_set_scored (FfBoardGame *self, gboolean scored);
void ff_board_game_set_helped (FfBoardGame *self);

/* What its solver has found so far. It is not saved. */
FfNotebook *ff_board_game_get_notebook (FfBoardGame *self);

/* A move, with the positions on both sides of it. */
typedef struct
{
  FfMove move;
  const FfPosition *before, *after;
  gboolean undone;
} FfStep;

/* What the last change played or took back. There must have been one. */
FfStep ff_board_game_get_last_step (FfBoardGame *self);
