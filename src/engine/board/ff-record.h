/* A board game as it is saved: a start position, a list of moves, and who played with what help.
 * See docs/board-files.md.
 *
 * An FfBoardGame owns its record. One thread at a time may use a record, so saving works on a copy.
 */
#pragma once

#include "engine/board/ff-player.h"
#include "engine/board/ff-rules.h"

typedef struct
{
  const FfRules *rules;
  FfPosition *start;
  GArray *moves;  /* of FfMove, each legal after those before it */
  guint n_played; /* the rest have been undone */

  /* Identifies this game among others of the same deal. Saving and opening preserve it. */
  guint32 id;

  gboolean helped;          /* by undo, a hint, or having seen the solver play the deal */
  gboolean computer_played; /* it moved for a person, so the result does not count */
  gboolean scored;          /* a result has been submitted to the score file */
  int best_score;           /* the best of the results that were submitted */

  gboolean has_players; /* see FfRules.player_kinds. A save of version 1 has none */
  FfPlayer players[2];
} FfRecord;

FfRecord *ff_record_new (const FfRules *rules, const FfPosition *start);
FfRecord *ff_record_copy (const FfRecord *self);
void ff_record_free (FfRecord *self);

/* Whether the result may go in the score file: at least one player is a person, and the computer
 * has not moved for a person. */
gboolean ff_record_is_eligible (const FfRecord *self);

/* Returns what makes a result the player's, when it is multiplied by it: -1 if the only person
 * plays the second side of a two-player game, and otherwise 1. */
int ff_record_get_sign (const FfRecord *self);

/* Reads the rest of a save after its first row, and checks each move by playing it. */
FfRecord *ff_record_read (const FfRules *rules, FfSaveReader *reader, GError **error);
GBytes *ff_record_write (const FfRecord *self, FfWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfRecord, ff_record_free)
