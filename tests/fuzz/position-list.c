/* Pasted positions. */

#include "fuzz.h"

#include "games/pacman/formats/points/ff-position-list.h"

#include <math.h>

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) items = ff_position_list_parse (text, &error);

  g_assert_true (items != NULL ? items->len > 0 : g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; items != NULL && i < items->len; i++)
    {
      const FfItem *item = &g_array_index (items, FfItem, i);

      g_assert_true (fabs (item->location.lat) <= 90 && fabs (item->location.lon) <= 180);
      g_assert_true (item->id == NULL || g_utf8_validate (item->id, -1, NULL));
    }

  return 0;
}
