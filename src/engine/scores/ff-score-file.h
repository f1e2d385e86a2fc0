/* A game's results in the user's data folder. Each use reads the file afresh, on the store's
 * thread, into a "book": the top ten, or whatever the game keeps instead. An edit holds a lock
 * from its read to its write, so that no other instance of the program can write in between.
 */
#pragma once

#include "engine/board/ff-record.h"

/* Returns the place of @entry in @scores, from 1, or 0 if it has none and nothing has changed. */
typedef guint (*FfScoreFunc) (gpointer scores, gconstpointer entry);

typedef struct
{
  FfScoreFunc func;
  gconstpointer entry; /* is copied as bytes */
  gsize entry_size;
} FfScoreEdit;

#define FF_SCORE_EDIT(func, entry) ((FfScoreEdit){ (FfScoreFunc) (func), (entry), sizeof *(entry) })
#define FF_SCORE_NO_EDIT ((FfScoreEdit){ NULL })

/* One kind of scores, and the rows that it is kept in. */
typedef struct
{
  int version; /* that is written. Earlier ones are read too */
  gpointer (*new_scores) (const FfRules *rules);
  GDestroyNotify free_book;
  void (*read_rows) (gpointer scores, FfSaveReader *reader, int version);
  void (*write_rows) (gconstpointer scores, GString *csv);

  /* Returns the edit that adds a finished game, whose last position is @end. The caller frees the
   * edit's entry with g_free(). */
  FfScoreEdit (*edit_for_result) (const FfRecord *record, const FfPosition *end, const char *name);

  /* The edits that delete an entry of @entry_size bytes, and that undo this. */
  FfScoreFunc delete_entry, restore_entry;
  gsize entry_size;

  /* Optional: the set of deals that the solver has shown, by their fingerprints. */
  guint (*add_shown_deal) (gpointer scores, const int *fingerprint);
  gboolean (*has_shown_deal) (gconstpointer scores, int fingerprint);
} FfScoreFormat;

gpointer ff_score_format_read (const FfScoreFormat *self,
                               const FfRules *rules,
                               const FfSource *source,
                               GError **error);
GBytes *ff_score_format_write (const FfScoreFormat *self,
                               const FfRules *rules,
                               gconstpointer scores,
                               GError **error);

typedef struct
{
  const FfScoreFormat *format;
  gpointer book;
  guint rank;   /* what the edit returned */
  char *damage; /* what to tell the user of a file that was set aside, or NULL */
} FfScoreReport;

void ff_score_report_free (FfScoreReport *self);

/* A file from a later version is left as it is. */
void ff_score_file_update_async (const FfScoreFormat *format,
                                 const FfRules *rules,
                                 FfScoreEdit edit,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
FfScoreReport *ff_score_file_update_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScoreReport, ff_score_report_free)
