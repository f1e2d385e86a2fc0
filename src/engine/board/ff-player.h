/* Players and their names, as saves and score files record them. These are plain values, which any
 * thread may use. */
#pragma once

#include "engine/board/ff-save-writer.h"

#define FF_PLAYER_MAX_NAME 40 /* characters */

typedef char FfPlayerName[FF_PLAYER_MAX_NAME * 4 + 1];

/* Sets @name to the printable part of @text, trimmed and cut to length. If that is blank, leaves
 * @name as it is. */
void ff_player_set_name (FfPlayerName name, const char *text);

#define FF_PLAYER_PERSON 0

/* One side of a two-player game. */
typedef struct
{
  int kind;          /* an index into the rules' player_kinds: a person, or one of the bots */
  FfPlayerName name; /* may be empty */
} FfPlayer;

gboolean ff_player_equal (const FfPlayer *a, const FfPlayer *b);

/* A player takes two fields of a row: the kind and the name. */
FfPlayer ff_player_read (FfSaveReader *reader, const FfOption *kinds);
void ff_player_write (const FfPlayer *self, const FfOption *kinds, GString *csv);
