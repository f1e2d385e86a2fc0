#include "pages/pacman/chase/ff-chase-sounds.h"

#include "sound/ff-sound.h"

/* The last meal is heard before the tune that ends the game. */
#define FINISH_DELAY_SECONDS 0.15

static const FfEffect EFFECTS[] = {
  [FF_CHASE_SOUND_COUNT] = FF_EFFECT_COUNT,     [FF_CHASE_SOUND_GO] = FF_EFFECT_GO,
  [FF_CHASE_SOUND_FRUIT] = FF_EFFECT_STREAK,    [FF_CHASE_SOUND_PACMAN] = FF_EFFECT_CATCH,
  [FF_CHASE_SOUND_LOST_FRUIT] = FF_EFFECT_MISS, [FF_CHASE_SOUND_HIT] = FF_EFFECT_HIT,
  [FF_CHASE_SOUND_SAFE] = FF_EFFECT_PULSE,      [FF_CHASE_SOUND_SAFE_ENDS] = FF_EFFECT_WARNING,
  [FF_CHASE_SOUND_BUMP] = FF_EFFECT_BUMP,       [FF_CHASE_SOUND_HURRY] = FF_EFFECT_TICK,
  [FF_CHASE_SOUND_FINISHED] = FF_EFFECT_WIN,    [FF_CHASE_SOUND_TIME_UP] = FF_EFFECT_TIME_UP,
};

void
ff_chase_sounds_play (GtkWidget *widget, FfChaseSound sound, guint streak)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && sound < G_N_ELEMENTS (EFFECTS));

  if (gtk_widget_get_mapped (widget))
    ff_sound_play_raised (EFFECTS[sound], sound == FF_CHASE_SOUND_FRUIT ? streak : 0,
                          sound == FF_CHASE_SOUND_FINISHED ? FINISH_DELAY_SECONDS : 0);
}
