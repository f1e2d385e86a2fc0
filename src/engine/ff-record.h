/* A board game as it is saved: a start, and a list of moves. See docs/board-files.md. */
#pragma once

#include "engine/ff-rules.h"

typedef struct
{
  const FfRules *rules;
  FfPosition *start;
  GArray *moves;   /* of FfMove, each legal after those before it */
  guint n_played;  /* the rest have been undone */
  gboolean helped; /* by undo, a hint or a solver */
  gboolean scored; /* it has entered the top ten, which it does only once */
} FfRecord;

FfRecord *ff_record_new (const FfRules *rules, const FfPosition *start);
FfRecord *ff_record_copy (const FfRecord *self);
void ff_record_free (FfRecord *self);

/* Reads all that follows the form's first row, and checks each move by playing it. */
FfRecord *ff_record_read (const FfRules *rules, FfForm *form, GError **error);
GBytes *ff_record_write (const FfRecord *self, FfWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfRecord, ff_record_free)
