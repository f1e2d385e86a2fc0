/* Shows the number of a deal, and asks for another.
 *
 * Signals:
 *   chosen (seed)
 */
#pragma once

#include "engine/ff-position.h"

#include <adwaita.h>

#define FF_TYPE_DEAL_BUTTON (ff_deal_button_get_type ())
G_DECLARE_FINAL_TYPE (FfDealButton, ff_deal_button, FF, DEAL_BUTTON, AdwBin)

void ff_deal_button_show (FfDealButton *self, const FfPosition *position);
void ff_deal_button_pop_up (FfDealButton *self);
