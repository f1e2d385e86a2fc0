/* FfSteeringInput: reads the direction that the player wants from the arrows, WASD, the pointer or
 * a finger, whichever was used last. It listens to a canvas for as long as it lives. The chase's
 * controller owns it. Main thread only. */
#pragma once

#include "widgets/canvas/ff-canvas.h"

typedef struct _FfSteeringInput FfSteeringInput;

/* Called for each press of a direction key. Returns TRUE to use the press for something other than
 * steering, and is then called for its repeats too. */
typedef gboolean (*FfDirectionFunc) (FfPoint direction, gpointer user_data);

/* Called when the first of the keys that were pressed together is let go, with their heading. */
typedef void (*FfChordFunc) (double heading, gpointer user_data);

FfSteeringInput *ff_steering_input_new (FfCanvas *canvas,
                                        FfDirectionFunc on_direction,
                                        FfChordFunc on_chord,
                                        gpointer user_data);
void ff_steering_input_free (FfSteeringInput *self);

/* Call it when the canvas loses the focus, since the releases will go elsewhere. */
void ff_steering_input_release_keys (FfSteeringInput *self);

/* Ignores the pointer until it moves again. */
void ff_steering_input_forget_pointer (FfSteeringInput *self);

/* Gets the heading, in degrees clockwise from up, for a player who is drawn at the pixel @player.
 * Returns FALSE if nothing asks for one, so that the player should keep going. */
gboolean ff_steering_input_poll (FfSteeringInput *self, FfPoint player, double *heading);

/* Gets the heading from the pixel @player to @target. Returns FALSE if they are too close. */
gboolean ff_steering_input_aim (FfPoint player, FfPoint target, double *heading);
