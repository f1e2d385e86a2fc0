#include "engine/session/ff-draft-store.h"

#define SUFFIX ".resume"
#define LATEST_TIME ((guint64) 200000000000 * G_USEC_PER_SEC) /* still within the calendar */

gint64
ff_draft_store_new_id (void)
{
  static gint64 last;
  const gint64 now = g_get_real_time ();

  last = MAX (now, last + 1);
  return last;
}

GFile *
ff_draft_store_get_file (GFile *folder, gint64 id)
{
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT SUFFIX, id);

  return g_file_get_child (folder, name);
}

GArray *
ff_draft_store_list (GFile *folder)
{
  g_autoptr (GDir) files = g_dir_open (g_file_peek_path (folder), 0, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      char *rest;
      guint64 id = g_ascii_strtoull (name, &rest, 10);

      if (id > 0 && id <= LATEST_TIME && g_str_equal (rest, SUFFIX))
        g_array_append_val (ids, id);
    }

  return ids;
}
