#include "catalog/ff-catalog.h"
#include "cli/ff-cli.h"

gboolean
ff_cli_tidy (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *path = ff_cli_parse (context, arguments, error);
  g_autoptr (FfSource) source = path != NULL ? ff_cli_read (path, error) : NULL;
  g_autoptr (GBytes) bytes = source != NULL ? ff_catalog_tidy (source, error) : NULL;

  if (bytes == NULL)
    return FALSE;

  ff_cli_warn (source);
  return ff_cli_write ("-", bytes, error);
}
