#include "base/ff-locale.h"

#include "config.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

void
ff_locale_init (void)
{
  /* This lets a program that runs from its build folder find its translations. */
  const char *folder = g_getenv ("FIVEFOLD_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : FF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
