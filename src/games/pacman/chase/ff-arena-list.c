#include "games/pacman/chase/ff-arena-list.h"

#include "config.h"

#include <glib/gi18n.h>

static const struct
{
  const char *file, *name, *description;
} ARENAS[FF_N_ARENAS] = {
  { "snail-shell", N_ ("Snail Shell"), N_ ("Follow the fruit") },
  { "butterfly", N_ ("Butterfly"), N_ ("Two hungry rivals") },
  { "figure-of-eight", N_ ("Figure of Eight"), N_ ("The first ghost") },
  { "four-gardens", N_ ("Four Gardens"), N_ ("Keep off the boxes") },
  { "round-up", N_ ("Round-Up"), N_ ("Catch the pacmen") },
  { "slalom", N_ ("Slalom"), N_ ("Ghosts take short cuts") },
  { "colonnade", N_ ("Colonnade"), N_ ("All on the diagonal") },
  { "treasure-islands", N_ ("Treasure Islands"), N_ ("Rich fruit, far away") },
  { "old-town", N_ ("Old Town"), N_ ("Haunted streets") },
  { "castle", N_ ("Castle"), N_ ("Raid the keep") },
  { "snowflake", N_ ("Snowflake"), N_ ("Fast ghosts on open ice") },
  { "labyrinth", N_ ("Labyrinth"), N_ ("No room for mistakes") },
};

const char *
ff_arena_list_get_name (guint index)
{
  g_return_val_if_fail (index < FF_N_ARENAS, NULL);

  return _ (ARENAS[index].name);
}

const char *
ff_arena_list_get_description (guint index)
{
  g_return_val_if_fail (index < FF_N_ARENAS, NULL);

  return _ (ARENAS[index].description);
}

FfPacmanGame *
ff_arena_list_load (guint index)
{
  g_return_val_if_fail (index < FF_N_ARENAS, NULL);

  g_autofree char *uri =
      g_strdup_printf ("resource://" FF_RESOURCE_PATH "/arenas/%s.csv", ARENAS[index].file);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfSource) source = ff_source_new_from_file (uri, file, NULL, &error);
  FfGame *game = source != NULL ? ff_pacman_game_read (source, NULL, &error) : NULL;

  g_assert_no_error (error);
  ff_game_set_file_state (game, (FfFileState){ file });
  return FF_PACMAN_GAME (game);
}

FfArena *
ff_arena_list_get (guint index)
{
  static FfArena *arenas[FF_N_ARENAS];

  g_return_val_if_fail (index < FF_N_ARENAS, NULL);

  if (arenas[index] == NULL)
    {
      g_autoptr (FfPacmanGame) game = ff_arena_list_load (index);

      arenas[index] = ff_arena_new (ff_pacman_game_get_scene (game), NULL);
    }
  return arenas[index];
}

int
ff_arena_list_find (const FfArena *arena)
{
  g_return_val_if_fail (arena != NULL, -1);

  for (int i = 0; i < FF_N_ARENAS; i++)
    if (g_str_equal (ff_arena_get_id (ff_arena_list_get (i)), ff_arena_get_id (arena)))
      return i;
  return -1;
}
