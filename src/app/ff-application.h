/* The application: it reads the command line, has the app.* actions, and owns the one window.
 * main() owns it. For the main thread only. */
#pragma once

#include <adwaita.h>

#define FF_TYPE_APPLICATION (ff_application_get_type ())
G_DECLARE_FINAL_TYPE (FfApplication, ff_application, FF, APPLICATION, AdwApplication)

FfApplication *ff_application_new (void);
