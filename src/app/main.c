#include "app/ff-application.h"
#include "base/ff-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (FfApplication) application = NULL;

  ff_locale_init ();
  application = ff_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
