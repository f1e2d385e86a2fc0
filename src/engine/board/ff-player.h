/* What a player is called, in the top ten and wherever else results are kept. */
#pragma once

#include "engine/board/ff-save-writer.h"

#define FF_PLAYER_MAX_NAME 40 /* characters */

typedef char FfPlayerName[FF_PLAYER_MAX_NAME * 4 + 1];

/* Keeps what can be shown of @text. A blank one changes nothing. */
void ff_player_set_name (FfPlayerName name, const char *text);

#define FF_PLAYER_PERSON 0

/* Who plays one side of a game for two. */
typedef struct
{
  int kind;          /* an index into the rules' player_kinds: a person, or one of the bots */
  FfPlayerName name; /* may be empty */
} FfPlayer;

gboolean ff_player_equal (const FfPlayer *a, const FfPlayer *b);

/* Two fields of a row: the kind and the name. */
FfPlayer ff_player_read (FfSaveReader *reader, const FfOption *kinds);
void ff_player_write (const FfPlayer *self, const FfOption *kinds, GString *csv);
