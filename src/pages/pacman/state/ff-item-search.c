#include "pages/pacman/state/ff-item-search.h"

#include <string.h>

/* Returns @text without letter case and accents. */
static char *
fold (const char *text)
{
  g_autofree char *folded = NULL, *decomposed = NULL;
  GString *plain;

  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  folded = g_utf8_casefold (text, -1);
  decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
  plain = g_string_new (NULL);
  for (const char *p = decomposed; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      g_string_append_unichar (plain, g_utf8_get_char (p));
  return g_string_free (plain, FALSE);
}

static gboolean
holds_words (const char *name, char **words)
{
  g_autofree char *folded = fold (name);

  for (; *words != NULL; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;
  return TRUE;
}

GArray *
ff_item_search (const FfScene *scene, const char *query, GCancellable *cancellable)
{
  g_autofree char *folded = fold (query);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (guint i = 0; i < ff_scene_count (scene, kind) && !g_cancellable_is_cancelled (cancellable);
         i++)
      if (holds_words (ff_scene_get (scene, kind, i)->id, words))
        g_array_append_vals (slots, &(FfSlot){ kind, i }, 1);

  return slots;
}

const FfItem *
ff_item_search_fruit (const FfScene *scene, const char *name)
{
  g_autofree char *wanted = fold (name);

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    {
      const FfItem *fruit = ff_scene_get (scene, FF_KIND_FRUIT, i);
      g_autofree char *folded = fold (fruit->id);

      if (g_str_equal (folded, wanted))
        return fruit;
    }

  return NULL;
}
