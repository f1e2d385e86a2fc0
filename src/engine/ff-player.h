/* What a player is called, in the top ten and wherever else results are kept. */
#pragma once

#include <glib.h>

#define FF_PLAYER_MAX_NAME 40 /* characters */

typedef char FfPlayerName[FF_PLAYER_MAX_NAME * 4 + 1];

/* Keeps what can be shown of @text. A blank one changes nothing. */
void ff_player_set_name (FfPlayerName name, const char *text);
