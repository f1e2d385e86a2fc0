/* The folder of one page's drafts: unsaved games that are kept until the user discards them. A
 * draft is known by the time when it was made, in microseconds since 1970, which names its file.
 * These functions only name and list the files; FfAutosaver writes them. Any thread may call them,
 * except ff_draft_store_new_id(). */
#pragma once

#include <gio/gio.h>

/* The present time, or a later one, so that no two calls give the same. For the main thread. */
gint64 ff_draft_store_new_id (void);

GFile *ff_draft_store_get_file (GFile *folder, gint64 id);

/* The gint64 id of each draft in the folder, in no order. */
GArray *ff_draft_store_list (GFile *folder);
