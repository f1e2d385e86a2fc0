#include "app/ff-application.h"
#include "base/ff-locale.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (FfApplication) application = NULL;

  signal (SIGXFSZ, SIG_IGN); /* a file size limit is a failed write, like a full disk */
  ff_locale_init ();
  application = ff_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
