#include "widgets/ff-file-filter.h"

#include <glib/gi18n.h>

static void
add_suffixes (FfFileFilter *filter, const char *const *suffixes)
{
  guint length = g_strv_length ((char **) filter->suffixes);

  for (; *suffixes != NULL; suffixes++)
    if (!g_strv_contains (filter->suffixes, *suffixes))
      {
        g_return_if_fail (length + 1 < G_N_ELEMENTS (filter->suffixes));
        filter->suffixes[length++] = *suffixes;
      }
}

FfFileFilter
ff_file_filter_for_reading (const char *name, const FfFormat *formats, GType game_type)
{
  FfFileFilter filter = { name };

  for (const FfFormat *format = formats; format->id != NULL; format++)
    if (format->read != NULL && g_type_is_a (format->get_game_type (), game_type))
      {
        add_suffixes (&filter, format->suffixes);
        add_suffixes (&filter, format->read_suffixes);
      }

  return filter;
}

FfFileFilter
ff_file_filter_for_writing (const FfFormat *format)
{
  FfFileFilter filter = { _ (format->name) };

  add_suffixes (&filter, format->suffixes);
  return filter;
}
