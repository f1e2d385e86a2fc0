/* Opens a round for the page's game: on Play, for an arena that is chosen or made, and for a chase
 * that was left unfinished. It closes the round when that game is changed or replaced. Main thread
 * only.
 *
 * Actions, among the page's: play, arenas, open-arena (index), new-arena (number). */
#pragma once

#include "pages/pacman/chase/ff-chase-round.h"
#include "widgets/ff-page.h"

/* @page, whose game is an FfPacmanGame, owns the launcher. */
void ff_chase_launcher_add (FfPage *page, FfChaseRound *round);
