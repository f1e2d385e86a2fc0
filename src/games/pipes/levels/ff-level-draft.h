/* The level that is being edited. It is a board game that never ends, whose moves paint, turn and
 * resize, so the editor gets undo and a board widget from the engine. Its position begins with an
 * FfPipesPosition.
 *
 * An FfLevelDraftFile owns it, and the editor holds a reference. Threads are as for FfBoardGame. */
#pragma once

#include "games/pipes/ff-pipes-game.h"

/* The kinds of move, after FF_PIPES_TURN and FF_PIPES_TURN_BACK. */
enum
{
  FF_LEVEL_DRAFT_PAINT = FF_PIPES_TURN_BACK + 1, /* plus the FfPiece */
  FF_LEVEL_DRAFT_ADD_ROW = FF_LEVEL_DRAFT_PAINT + FF_N_LEVEL_PIECES,
  FF_LEVEL_DRAFT_DROP_ROW,
  FF_LEVEL_DRAFT_ADD_COLUMN,
  FF_LEVEL_DRAFT_DROP_COLUMN,
};

#define FF_TYPE_LEVEL_DRAFT (ff_level_draft_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelDraft, ff_level_draft, FF, LEVEL_DRAFT, FfBoardGame)

/* Returns a draft with a small starting level. */
FfLevelDraft *ff_level_draft_new (void);

/* Reads what ff_level_draft_to_text() gave. */
FfLevelDraft *ff_level_draft_read (const FfSource *source, GError **error);
char *ff_level_draft_to_text (FfLevelDraft *self);

FfLevel ff_level_draft_get_level (FfLevelDraft *self);

/* Replaces the size and the pieces, as one undo step. */
void ff_level_draft_set_level (FfLevelDraft *self, const FfLevel *level);
