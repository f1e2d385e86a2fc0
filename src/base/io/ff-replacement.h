/* A file that is written under a temporary name, and takes the real one's place only when it is
 * whole. Until then the real one can still be read.
 *
 * Not g_file_replace(): that writes a new or linked file in place, where a fault cuts it short.
 */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GOutputStream *stream; /* a GUnixOutputStream */
  char *temporary;       /* NULL once committed, or if there is none */
  char *target;
} FfReplacement;

/* The file keeps its permissions, and any symbolic link that leads to it. A device, a pipe or an
 * open descriptor cannot be replaced, and is appended to.
 */
FfReplacement *ff_replacement_new (const char *path, GError **error);

gboolean ff_replacement_commit (FfReplacement *self, GError **error);

/* Discards what was not committed. */
void ff_replacement_free (FfReplacement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfReplacement, ff_replacement_free)
