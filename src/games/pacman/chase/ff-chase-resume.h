/* Stores the chase that is under way, so that it survives a quit. Main thread only: the file is
 * read and written in the background, in the order of the calls. */
#pragma once

#include "games/pacman/chase/ff-chase-recording.h"

#include <gio/gio.h>

/* What decides how a finished game is entered in the top ten. */
typedef struct
{
  int slowdown;         /* the greatest that was used: 1, 2 or 4 */
  gboolean is_assisted; /* the bot has steered, so the game earns nothing */
} FfChaseAids;

void ff_chase_resume_save (const FfChaseRecording *recording, FfChaseAids aids);

/* Forgets the chase on @arena. */
void ff_chase_resume_delete (FfArena *arena);

/* The result is NULL, without an error, unless a chase on the arena of @scene is stored. */
void ff_chase_resume_load_async (FfScene *scene,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
FfChaseRecording *
ff_chase_resume_load_finish (GAsyncResult *result, FfChaseAids *aids, GError **error);
