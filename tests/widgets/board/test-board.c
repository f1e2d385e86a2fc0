/* What a screen reader cannot tell: the pixels of every board, in motion and at rest. */

#include "ff-test-board.h"

#include "app/ff-pages.h"
#include "widgets/board/ff-board-page.h"

typedef struct
{
  GtkWindow *window;
  FfPage *page;
  FfBoard *board;
  FfBoardGame *game;
  GRand *random;
} Fixture;

static gboolean
is_moving (const Fixture *fixture)
{
  double time;

  return ff_board_get_move_time (fixture->board, &time);
}

static void
set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

static void
set_up (Fixture *fixture, gconstpointer info)
{
  set_animations (FALSE);
  fixture->page = g_object_new (((const FfPageInfo *) info)->get_type (), NULL);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", fixture->page, "default-width", 640,
                                  "default-height", 480, NULL);
  fixture->random = g_rand_new_with_seed (1);
  FF_PAGE_GET_CLASS (fixture->page)->start_deal (FF_PAGE (fixture->page), 1);
  fixture->game = FF_BOARD_GAME (ff_page_get_game (fixture->page));

  /* No bot may move by itself. */
  if (ff_rules_has_two_players (ff_board_game_get_rules (fixture->game)))
    g_action_group_change_action_state (G_ACTION_GROUP (ff_page_get_actions (fixture->page)),
                                        "two-people", g_variant_new_boolean (TRUE));

  gtk_window_present (fixture->window);
  gtk_widget_grab_focus (GTK_WIDGET (fixture->page));
  fixture->board = FF_BOARD (ff_page_get_canvas (fixture->page));
  while (gtk_widget_get_width (GTK_WIDGET (fixture->board)) == 0)
    g_main_context_iteration (NULL, TRUE);
  set_animations (TRUE);
}

static void
tear_down (Fixture *fixture, gconstpointer info)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->game), (gpointer *) &fixture->game);
  gtk_window_destroy (fixture->window);
  while (fixture->game != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_rand_free (fixture->random);
}

static char *
hash_picture (const Fixture *fixture)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (fixture->board));
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) view->width, (int) view->height);
  cairo_t *cr = cairo_create (image);
  char *hash;

  FF_CANVAS_GET_CLASS (fixture->board)->draw (FF_CANVAS (fixture->board), cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  hash =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                   (gsize) view->height * cairo_image_surface_get_stride (image));
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return hash;
}

static void
assert_looks (const Fixture *fixture, const char *expected)
{
  g_autofree char *picture = hash_picture (fixture);

  g_assert_cmpstr (picture, ==, expected);
}

static void
draw_until_still (const Fixture *fixture)
{
  while (is_moving (fixture))
    {
      g_free (hash_picture (fixture));
      g_main_context_iteration (NULL, TRUE);
    }
}

/* It is compared with a new game at the end, since the page may be laid out again meanwhile. */
static void
test_undo_during_an_animation_ends_at_the_start (Fixture *fixture, gconstpointer info)
{
  g_autofree char *undone = NULL;

  ff_test_play (fixture->game, fixture->random, 3);
  g_assert_true (is_moving (fixture));
  g_free (hash_picture (fixture));

  while (ff_game_can_undo (FF_GAME (fixture->game)))
    ff_game_undo (FF_GAME (fixture->game));
  g_assert_true (is_moving (fixture));
  draw_until_still (fixture);
  undone = hash_picture (fixture);

  set_animations (FALSE);
  FF_PAGE_GET_CLASS (fixture->page)->start_deal (FF_PAGE (fixture->page), 1);
  fixture->game = FF_BOARD_GAME (ff_page_get_game (fixture->page));
  assert_looks (fixture, undone);
}

static void
test_undo_sets_off_from_the_board_as_it_stands (Fixture *fixture, gconstpointer info)
{
  for (int i = 0; i < 10; i++)
    {
      g_autofree char *moved = NULL;

      set_animations (FALSE);
      ff_test_play (fixture->game, fixture->random, 2);
      moved = hash_picture (fixture);

      set_animations (TRUE);
      ff_game_undo (FF_GAME (fixture->game));
      assert_looks (fixture, moved);
    }
}

static void
test_a_new_game_during_an_animation_stops_it (Fixture *fixture, gconstpointer info)
{
  g_autofree char *start = hash_picture (fixture);

  ff_test_play (fixture->game, fixture->random, 3);
  set_animations (FALSE);
  gtk_widget_activate_action (GTK_WIDGET (fixture->board), "page.restart", NULL);
  fixture->game = FF_BOARD_GAME (ff_page_get_game (fixture->page));
  g_assert_false (is_moving (fixture));
  assert_looks (fixture, start);
}

static void
test_nothing_moves_if_the_system_says_so (Fixture *fixture, gconstpointer info)
{
  g_autofree char *start = hash_picture (fixture);
  g_autofree char *moved = NULL;

  set_animations (FALSE);
  ff_test_play (fixture->game, fixture->random, 1);
  g_assert_false (is_moving (fixture));
  moved = hash_picture (fixture);
  g_assert_cmpstr (moved, !=, start);

  ff_game_undo (FF_GAME (fixture->game));
  assert_looks (fixture, start);
}

static void
test_it_draws_and_plays_at_any_size (Fixture *fixture, gconstpointer info)
{
  static const int sizes[] = { 0, 1, 7, 2000 };
  FfCanvas *canvas = FF_CANVAS (fixture->board);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int power = -2; power <= 2; power += 2)
      {
        GTK_WIDGET_GET_CLASS (canvas)->size_allocate (GTK_WIDGET (canvas), sizes[i], sizes[i] / 2,
                                                      -1);
        ff_canvas_zoom (canvas, pow (10, power), (FfPoint){ 0, 0 }, FALSE);
        FF_CANVAS_GET_CLASS (canvas)->click (canvas, (FfPoint){ 0, 0 }, 1);
        ff_test_play (fixture->game, fixture->random, 1);
        g_free (hash_picture (fixture));
      }
}

/* A tap is a click without a pointer. */
static void
test_taps_play_and_a_refusal_stays_in_sight (Fixture *fixture, gconstpointer info)
{
  FfCanvas *canvas = FF_CANVAS (fixture->board);
  guint n_refusals = 0;

  while (!ff_board_game_is_over (fixture->game))
    {
      const FfPosition *position = ff_board_game_get_position (fixture->game);
      FfCell cell = ff_position_get_cell (
          position, g_rand_int_range (fixture->random, 0, ff_position_count_cells (position)));
      guint revision = ff_game_get_revision (FF_GAME (fixture->game));

      FF_CANVAS_GET_CLASS (canvas)->click (
          canvas, ff_view_to_screen (ff_canvas_get_view (canvas), ff_cell_get_centre (cell)), 1);
      if (ff_board_get_target (fixture->board, &cell))
        {
          g_assert_cmpuint (ff_game_get_revision (FF_GAME (fixture->game)), ==, revision);
          n_refusals++;
        }
    }

  g_assert_cmpuint (n_refusals, >, 0);
}

/* GTK 4.8 would search the calendar's flow box for ever. */
static void
test_arrow_keys_can_reach_the_calendar_before_its_layout (Fixture *fixture, gconstpointer info)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) calendar = NULL;
  GtkWidget *focus;

  gtk_widget_activate_action (GTK_WIDGET (fixture->page), "page.daily", NULL);
  calendar = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  focus = gtk_window_get_focus (calendar);
  g_assert_true (GTK_IS_FLOW_BOX_CHILD (focus));

  gtk_widget_child_focus (GTK_WIDGET (calendar), GTK_DIR_DOWN);
  gtk_widget_child_focus (GTK_WIDGET (calendar), GTK_DIR_UP);
  g_assert_true (gtk_window_get_focus (calendar) == focus);
  gtk_window_destroy (calendar);
}

static void
add_for_every_board (const char *name, void (*test) (Fixture *fixture, gconstpointer info))
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s", FF_PAGES[i].name, name);

      if (g_type_is_a (FF_PAGES[i].get_type (), FF_TYPE_BOARD_PAGE))
        g_test_add (path, Fixture, &FF_PAGES[i], set_up, test, tear_down);
    }
}

#define ADD(name) add_for_every_board (#name, test_##name)

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  ADD (undo_during_an_animation_ends_at_the_start);
  ADD (undo_sets_off_from_the_board_as_it_stands);
  ADD (a_new_game_during_an_animation_stops_it);
  ADD (nothing_moves_if_the_system_says_so);
  ADD (it_draws_and_plays_at_any_size);
  ADD (taps_play_and_a_refusal_stays_in_sight);
  ADD (arrow_keys_can_reach_the_calendar_before_its_layout);
  return g_test_run ();
}
