/* Plays the sound effects of the chase. Main thread only. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  FF_CHASE_SOUND_COUNT, /* 3, 2, 1 */
  FF_CHASE_SOUND_GO,
  FF_CHASE_SOUND_FRUIT,
  FF_CHASE_SOUND_PACMAN,
  FF_CHASE_SOUND_LOST_FRUIT,
  FF_CHASE_SOUND_HIT,
  FF_CHASE_SOUND_SAFE, /* one of the pulses in the safe seconds after a hit */
  FF_CHASE_SOUND_SAFE_ENDS,
  FF_CHASE_SOUND_BUMP,
  FF_CHASE_SOUND_HURRY,    /* each of the last seconds */
  FF_CHASE_SOUND_FINISHED, /* no fruit is left */
  FF_CHASE_SOUND_TIME_UP,
} FfChaseSound;

/* Silent unless @widget is mapped. The pitch of a fruit rises with @streak, which is the number of
 * quick meals just before it. The other sounds ignore that. */
void ff_chase_sounds_play (GtkWidget *widget, FfChaseSound sound, guint streak);
