#include "imagery/ff-tile.h"

#include <string.h>

static void
fill_in (GString *address, const char *blank, int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);

  g_string_replace (address, blank, digits, 0);
}

char *
ff_tile_get_address (FfTile tile, const char *pattern)
{
  GString *address = g_string_new (pattern);

  fill_in (address, "{z}", tile.zoom);
  fill_in (address, "{x}", tile.x);
  fill_in (address, "{y}", tile.y);
  g_string_replace (address, "{s}", "a", 0); /* many are published with a choice of mirrors */
  return g_string_free (address, FALSE);
}

char *
ff_tile_get_host (const char *pattern)
{
  g_autofree char *address = ff_tile_get_address ((FfTile){ 0 }, pattern);
  g_autoptr (GUri) uri = g_uri_parse (address, G_URI_FLAGS_NONE, NULL);

  if (uri == NULL || g_uri_get_host (uri) == NULL || *g_uri_get_host (uri) == '\0' ||
      !g_strv_contains ((const char *[]){ "http", "https", NULL }, g_uri_get_scheme (uri)) ||
      strstr (pattern, "{z}") == NULL || strstr (pattern, "{x}") == NULL ||
      strstr (pattern, "{y}") == NULL)
    return NULL;

  return g_strdup (g_uri_get_host (uri));
}
