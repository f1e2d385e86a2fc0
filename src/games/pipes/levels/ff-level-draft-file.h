/* Autosaves a draft of the level editor to a file in the user's data folder. Each change is queued
 * for the storage thread at once, so ff_storage_drain() completes the writing.
 *
 * There is usually one file, pipes-draft.csv. If another instance of Fivefold has changed it
 * meanwhile, this draft moves to a numbered file, so that both survive.
 *
 * The level editor owns it, through an FfLevelDraftList. Call it only on the main thread.
 *
 * Signals:
 *   failed (message): the draft could not be written. The next change tries again.
 */
#pragma once

#include "games/pipes/levels/ff-level-draft.h"

#define FF_TYPE_LEVEL_DRAFT_FILE (ff_level_draft_file_get_type ())
G_DECLARE_FINAL_TYPE (FfLevelDraftFile, ff_level_draft_file, FF, LEVEL_DRAFT_FILE, GObject)

/* Loads all the drafts. @old_text is the draft that earlier versions kept in the settings, or "".
 * If there is one, it is first copied to a file. */
void ff_level_draft_file_load_all_async (const char *old_text,
                                         GAsyncReadyCallback callback,
                                         gpointer user_data);

typedef struct
{
  GPtrArray *files;     /* of FfLevelDraftFile: at least one, and the last changed first */
  GString *problems;    /* lines for the user about files that could not be read */
  gboolean is_migrated; /* @old_text is safe in a file, and can leave the settings */
} FfLevelDraftList;

FfLevelDraftList *ff_level_draft_file_load_all_finish (GAsyncResult *result);
void ff_level_draft_list_free (FfLevelDraftList *list);

FfLevelDraft *ff_level_draft_file_get_draft (FfLevelDraftFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfLevelDraftList, ff_level_draft_list_free)
