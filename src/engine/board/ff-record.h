/* A board game as it is saved: a start, and a list of moves. See docs/board-files.md. */
#pragma once

#include "engine/board/ff-player.h"
#include "engine/board/ff-rules.h"

typedef struct
{
  const FfRules *rules;
  FfPosition *start;
  GArray *moves;  /* of FfMove, each legal after those before it */
  guint n_played; /* the rest have been undone */

  /* Tells this game from others of the same deal, through any number of saves. */
  guint32 id;

  gboolean helped;          /* by undo, a hint, or having seen the solver play the deal */
  gboolean computer_played; /* a move for a person, so that the game earns nothing */
  gboolean scored;          /* an ending has been entered in the scores */
  int best_score;           /* of the endings that were entered */

  gboolean has_players; /* see FfRules.player_kinds. A save of version 1 has none */
  FfPlayer players[2];
} FfRecord;

FfRecord *ff_record_new (const FfRules *rules, const FfPosition *start);
FfRecord *ff_record_copy (const FfRecord *self);
void ff_record_free (FfRecord *self);

/* Whether its result may count: a person plays, and the computer has not played for one. */
gboolean ff_record_is_earned (const FfRecord *self);

/* Reads all that follows the form's first row, and checks each move by playing it. */
FfRecord *ff_record_read (const FfRules *rules, FfSaveReader *reader, GError **error);
GBytes *ff_record_write (const FfRecord *self, FfWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfRecord, ff_record_free)
