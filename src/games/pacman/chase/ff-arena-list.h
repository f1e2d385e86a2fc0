/* The built-in arenas, from gentle to hard. They are ordinary games in data/arenas/, so a program
 * that uses them must link the data resources. Main thread only. */
#pragma once

#include "games/pacman/chase/ff-arena.h"
#include "games/pacman/ff-pacman-game.h"

#define FF_N_ARENAS 12

/* Both are translated. The description is a few words on what is special about the arena. */
const char *ff_arena_list_get_name (guint index);
const char *ff_arena_list_get_description (guint index);

/* Returns a new game that is unmodified. Its file is a resource, as an example's is. */
FfPacmanGame *ff_arena_list_load (guint index);

/* The list keeps the arena for as long as the program runs. */
FfArena *ff_arena_list_get (guint index);

/* Returns the index of the built-in arena that has the id of @arena, or -1. */
int ff_arena_list_find (const FfArena *arena);
