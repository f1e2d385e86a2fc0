/* The move cursor, checked against a game's own history in every board game. */

#include "ff-test-board.h"

#include "catalog/ff-catalog.h"
#include "engine/solver/ff-move-cursor.h"

static void
test_it_agrees_with_undo_and_redo (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i / 10)) != G_TYPE_INVALID; i++)
    {
      g_autoptr (FfBoardGame) game = ff_test_deal (type, random);
      const FfRecord *record = ff_board_game_get_record (game);
      g_autoptr (FfMoveCursor) cursor =
          ff_move_cursor_new (record->rules, record->start, record->moves);

      /* The line grows after the cursor was made. */
      ff_test_play (game, random, 30);
      ff_move_cursor_seek (cursor, record->n_played);
      ff_assert_position (game, cursor->position);

      while (cursor->index > 0)
        {
          ff_game_undo (FF_GAME (game));
          ff_move_cursor_seek (cursor, cursor->index - 1);
          ff_assert_position (game, cursor->position);
        }

      while (ff_game_can_redo (FF_GAME (game)))
        {
          ff_game_redo (FF_GAME (game));
          ff_move_cursor_next (cursor);
          ff_assert_position (game, cursor->position);
        }

      g_assert_cmpuint (cursor->index, ==, record->moves->len);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (it_agrees_with_undo_and_redo);
  return g_test_run ();
}
