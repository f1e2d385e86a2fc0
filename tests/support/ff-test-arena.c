#include "ff-test-arena.h"

FfGpsLocation
ff_test_at (double east, double north)
{
  return (FfGpsLocation){ north / FF_METRES_PER_DEGREE, east / FF_METRES_PER_DEGREE };
}

FfArena *
ff_test_arena_new (const FfTestPiece *pieces, guint n_pieces)
{
  g_autoptr (FfScene) scene = ff_scene_new ();

  for (const FfTestPiece *p = pieces; p < pieces + n_pieces; p++)
    {
      FfItem item = { NULL, ff_test_at (p->east, p->north), ff_test_at (p->a, p->b), p->a, p->b,
                      p->a };

      item.location.alt = p->alt;
      ff_scene_append (scene, p->kind, &item);
    }
  return ff_arena_new (scene, NULL);
}

FfArena *
ff_test_arena_new_random (guint32 seed)
{
  static const FfKind kinds[] = { FF_KIND_FRUIT, FF_KIND_BOX,    FF_KIND_FRUIT, FF_KIND_FRUIT,
                                  FF_KIND_GHOST, FF_KIND_PACMAN, FF_KIND_FRUIT, FF_KIND_BOX };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  FfTestPiece pieces[80];
  const int n_pieces = g_rand_int_range (random, 1, G_N_ELEMENTS (pieces));

  for (int i = 0; i < n_pieces; i++)
    {
      FfTestPiece *piece = &pieces[i];

      piece->kind =
          i == 0 ? FF_KIND_FRUIT : kinds[g_rand_int_range (random, 0, G_N_ELEMENTS (kinds))];
      piece->east = g_rand_double_range (random, 0, 300);
      piece->north = g_rand_double_range (random, 0, 300);
      piece->alt = g_rand_int_range (random, 0, 15) == 0 ? g_rand_double_range (random, -4, 4) : 0;
      piece->a = g_rand_int_range (random, piece->kind == FF_KIND_FRUIT ? -2 : 0, 16);
      piece->b = g_rand_double_range (random, 0, 5);
      if (piece->kind == FF_KIND_BOX)
        {
          piece->a = piece->east + g_rand_double_range (random, -60, 60);
          piece->b = piece->north + g_rand_double_range (random, -60, 60);
        }
    }
  return ff_test_arena_new (pieces, n_pieces);
}
