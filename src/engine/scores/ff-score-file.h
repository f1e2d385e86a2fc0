/* A game's score file in the user's data folder. What the file holds, called its "scores" here,
 * depends on its FfScoreFormat: for example, an FfScores for a top ten.
 *
 * Nothing is cached. Each update reads the file afresh on the storage thread (see ff-storage.h),
 * and an edit holds a lock from its read to its write, so that no other instance of the program can
 * write in between. The report then belongs to the caller, on the main thread. */
#pragma once

#include "engine/board/ff-record.h"

/* Edits @scores, on the storage thread. Returns the rank of @entry, from 1, or 0 if nothing has
 * changed. */
typedef guint (*FfScoreFunc) (gpointer scores, gconstpointer entry);

typedef struct
{
  FfScoreFunc func;
  gconstpointer entry; /* an update copies it as bytes */
  gsize entry_size;
} FfScoreEdit;

#define FF_SCORE_EDIT(func, entry) ((FfScoreEdit){ (FfScoreFunc) (func), (entry), sizeof *(entry) })
#define FF_SCORE_NO_EDIT ((FfScoreEdit){ NULL })

/* One kind of score file: how to read, write and edit it. */
typedef struct
{
  const char *name; /* only for a game without FfRules, which passes NULL for them */

  /* Follows the game's name, in the file's name and in its first row. NULL means "scores". */
  const char *suffix;

  int version; /* the one written; earlier ones are read too */

  /* Optional. If it is true, the file is written in FF_OPTIONAL_OPTIONS_VERSION instead. */
  gboolean (*uses_optional) (gconstpointer scores);

  gpointer (*new_scores) (const FfRules *rules);
  GDestroyNotify free_scores;
  void (*read_rows) (gpointer scores, FfSaveReader *reader, int version);
  void (*write_rows) (gconstpointer scores, GString *csv);

  /* The rest is for FfScoreStore and the scores' windows. */

  /* Returns the edit that adds a finished game, whose last position is @end. The caller frees the
   * edit's entry with g_free(). */
  FfScoreEdit (*edit_for_result) (const FfRecord *record, const FfPosition *end, const char *name);

  /* The edits that delete an entry of @entry_size bytes, and that undo this. */
  FfScoreFunc delete_entry, restore_entry;
  gsize entry_size;

  /* The set of deals that the solver has shown, by their fingerprints. */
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
  gpointer scores;
  guint rank;   /* what the edit returned */
  char *damage; /* a message if a damaged file was set aside, or NULL */
} FfScoreReport;

void ff_score_report_free (FfScoreReport *self);

/* Reads the file, applies @edit, and writes the file if that changed it. A missing file counts as
 * empty, and a damaged one is set aside. A file of a later version is an error, and is left as it
 * is. */
void ff_score_file_update_async (const FfScoreFormat *format,
                                 const FfRules *rules,
                                 FfScoreEdit edit,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* The same for a game without FfRules, whose file is at @path within Fivefold's data folder. Only
 * an edit sets a damaged file aside. Without one that is an error, so that merely looking at many
 * files moves none. */
void ff_score_file_update_path_async (const FfScoreFormat *format,
                                      const char *path,
                                      FfScoreEdit edit,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);
FfScoreReport *ff_score_file_update_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScoreReport, ff_score_report_free)
