/* Reads a table of places, which is no Pacman game, as fruit. docs/points-files.md says what it
 * accepts. Any thread may call these. */
#pragma once

#include "games/pacman/formats/points/ff-point-list.h"

gboolean ff_csv_points_recognise (const FfSource *source);

/* Returns an FfPacmanGame. */
FfGame *ff_csv_points_read (FfSource *source, FfWork *work, GError **error);

/* Adds the rows of the list's source to it. With @guesses_names, a table that has no column of
 * names takes them from the first column that is not otherwise used. */
gboolean
ff_csv_points_collect (FfPointList *points, gboolean guesses_names, FfWork *work, GError **error);
