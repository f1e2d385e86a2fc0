/* Sets up the locale and gettext for the whole process. */

#pragma once

/* Each program calls this first, before it starts any thread. */
void ff_locale_init (void);
