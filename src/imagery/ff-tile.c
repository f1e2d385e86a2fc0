#include "imagery/ff-tile.h"

#include <string.h>

static void
replace_placeholder (GString *url, const char *placeholder, int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);

  g_string_replace (url, placeholder, digits, 0);
}

char *
ff_tile_get_url (FfTile tile, const char *url_template)
{
  GString *url = g_string_new (url_template);

  replace_placeholder (url, "{z}", tile.zoom);
  replace_placeholder (url, "{x}", tile.x);
  replace_placeholder (url, "{y}", tile.y);
  g_string_replace (url, "{s}", "a", 0); /* {s} stands for any of a server's mirrors */
  return g_string_free (url, FALSE);
}

char *
ff_tile_get_host (const char *url_template)
{
  g_autofree char *url = ff_tile_get_url ((FfTile){ 0 }, url_template);
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_NONE, NULL);

  if (uri == NULL || g_uri_get_host (uri) == NULL || *g_uri_get_host (uri) == '\0' ||
      !g_strv_contains ((const char *[]){ "http", "https", NULL }, g_uri_get_scheme (uri)) ||
      strstr (url_template, "{z}") == NULL || strstr (url_template, "{x}") == NULL ||
      strstr (url_template, "{y}") == NULL)
    return NULL;

  return g_strdup (g_uri_get_host (uri));
}
