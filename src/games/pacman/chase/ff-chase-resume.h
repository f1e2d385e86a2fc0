/* Stores the chase that is under way on each arena, so that it survives a quit. Main thread only:
 * the file is read and written in the background, in the order of the calls. */
#pragma once

#include "games/pacman/chase/ff-chase-track.h"

#include <gio/gio.h>

/* What decides how a finished game is entered in the top ten. */
typedef struct
{
  int slowdown;         /* the greatest that was used: 1, 2, 4 or FF_CHASE_IN_STEPS */
  gboolean is_assisted; /* the bot has steered, so the game earns nothing */
} FfChaseAids;

/* Replaces the chase stored for the same arena. A game that is over is forgotten instead. */
void ff_chase_resume_save (const FfChaseRecording *recording, FfChaseAids aids);

/* Forgets the chase on @arena. */
void ff_chase_resume_delete (FfArena *arena);

/* The result is NULL, without an error, unless a chase on the arena of @scene is stored. A
 * damaged file is set aside, and the error says so. */
void ff_chase_resume_load_async (FfScene *scene,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
FfChaseRecording *
ff_chase_resume_load_finish (GAsyncResult *result, FfChaseAids *aids, GError **error);

/* The contents of the file. Any thread may read and write them. */
typedef struct
{
  FfChaseAids aids;
  FfChaseTrack track;
} FfChaseResume;

gboolean ff_chase_resume_read (FfChaseResume *self, const FfSource *source, GError **error);
GBytes *ff_chase_resume_write (const FfChaseResume *self, GError **error);
