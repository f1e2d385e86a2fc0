#pragma once

/* Adopts the user's locale and finds the translations. Each program calls it first. */
void ff_locale_init (void);
