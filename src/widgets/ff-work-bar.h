/* Progress and a Stop button for slow work. Work that ends quickly never shows it. */
#pragma once

#include "base/ff-work.h"

#include <adwaita.h>

#define FF_TYPE_WORK_BAR (ff_work_bar_get_type ())
G_DECLARE_FINAL_TYPE (FfWorkBar, ff_work_bar, FF, WORK_BAR, AdwBin)

/* Follows @work until it has finished. Of several, the newest is shown. */
void ff_work_bar_watch (FfWorkBar *self, FfWork *work, const char *description);

/* Cancels the work that is shown. Returns FALSE if there is none. */
gboolean ff_work_bar_stop (FfWorkBar *self);
