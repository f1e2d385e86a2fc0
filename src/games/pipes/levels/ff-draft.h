/* A level that is being made. It is a board game that never ends, whose moves paint, turn and
 * resize, so the editor has undo and a board like any other. Its position begins with an
 * FfPipesPosition. */
#pragma once

#include "games/pipes/ff-pipes-game.h"

/* It turns with FF_PIPES_TURN and FF_PIPES_TURN_BACK. */
enum
{
  FF_DRAFT_PAINT = FF_PIPES_TURN_BACK + 1, /* plus the FfPiece */
  FF_DRAFT_ADD_ROW = FF_DRAFT_PAINT + FF_N_PIECES,
  FF_DRAFT_DROP_ROW,
  FF_DRAFT_ADD_COLUMN,
  FF_DRAFT_DROP_COLUMN,
};

#define FF_TYPE_DRAFT (ff_draft_get_type ())
G_DECLARE_FINAL_TYPE (FfDraft, ff_draft, FF, DRAFT, FfBoardGame)

/* A small level to begin with. */
FfDraft *ff_draft_new (void);

/* Reads what ff_draft_to_text() gave. */
FfDraft *ff_draft_read (const FfSource *source, GError **error);
char *ff_draft_to_text (FfDraft *self);

FfLevel ff_draft_get_level (FfDraft *self);

/* In one step of undo. */
void ff_draft_set_level (FfDraft *self, const FfLevel *level);
