/* FfConfetti lies over a board, and throws confetti in the balls' colours when a game is won. It
 * takes no input, and draws nothing if the system's animations are off.
 *
 * Its parent owns it. Main thread only. */
#pragma once

#include <adwaita.h>

#define FF_TYPE_CONFETTI (ff_confetti_get_type ())
G_DECLARE_FINAL_TYPE (FfConfetti, ff_confetti, FF, CONFETTI, GtkWidget)

/* Begins after @delay seconds. It does nothing while confetti is already flying. */
void ff_confetti_throw (FfConfetti *self, double delay);
void ff_confetti_stop (FfConfetti *self);
