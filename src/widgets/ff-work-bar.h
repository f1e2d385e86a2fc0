/* FfWorkBar shows the progress of slow work, with a Stop button. It appears after a short delay,
 * so quick work never shows it. Its parent widget owns it. Main thread only. */

#pragma once

#include "base/ff-work.h"

#include <adwaita.h>

#define FF_TYPE_WORK_BAR (ff_work_bar_get_type ())
G_DECLARE_FINAL_TYPE (FfWorkBar, ff_work_bar, FF, WORK_BAR, AdwBin)

/* Holds a reference to @work and shows it until it finishes. If several are running, the newest
 * is shown. */
void ff_work_bar_watch (FfWorkBar *self, FfWork *work, const char *description);

/* Cancels the work that is shown. Returns FALSE if there is none. */
gboolean ff_work_bar_stop (FfWorkBar *self);
