/* FfTip is the line that tells a new player what to do. It is shown until the first move of its
 * game, which the setting "played-games" remembers.
 *
 * The page owns it. Main thread only. */
#pragma once

#include <adwaita.h>

#define FF_TYPE_TIP (ff_tip_get_type ())
G_DECLARE_FINAL_TYPE (FfTip, ff_tip, FF, TIP, AdwBin)

/* Shows @text, unless @game has been played before. @game is a page's name, and must outlive the
 * tip. */
void ff_tip_offer (FfTip *self, const char *game, const char *text);

/* Hides it for good. */
void ff_tip_dismiss (FfTip *self);
