#include "engine/ff-shelf.h"

#define SUFFIX ".resume"
#define LATEST_TIME ((guint64) 200000000000 * G_USEC_PER_SEC) /* still within the calendar */

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

void
ff_shelf_init (FfShelf *self, GFile *folder)
{
  g_autoptr (GDir) files = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  *self = (FfShelf){ g_object_ref (folder), g_array_new (FALSE, FALSE, sizeof (gint64)) };
  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      char *rest;
      guint64 time = g_ascii_strtoull (name, &rest, 10);

      if (time > 0 && time <= LATEST_TIME && g_str_equal (rest, SUFFIX))
        g_array_append_val (self->times, time);
    }

  g_array_sort (self->times, compare_times);
}

void
ff_shelf_clear (FfShelf *self)
{
  g_clear_object (&self->folder);
  g_clear_pointer (&self->times, g_array_unref);
}

GFile *
ff_shelf_get_file (const FfShelf *self, gint64 time)
{
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT SUFFIX, time);

  return g_file_get_child (self->folder, name);
}

gint64
ff_shelf_add (FfShelf *self)
{
  gint64 time = g_get_real_time ();

  if (self->times->len > 0)
    time = MAX (time, g_array_index (self->times, gint64, self->times->len - 1) + 1);

  g_array_append_val (self->times, time);
  return time;
}

void
ff_shelf_remove (FfShelf *self, gint64 time)
{
  guint index;

  if (g_array_binary_search (self->times, &time, compare_times, &index))
    g_array_remove_index (self->times, index);
}
