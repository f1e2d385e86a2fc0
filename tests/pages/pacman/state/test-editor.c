#include "ff-test.h"

#include "pages/pacman/state/ff-editor.h"

typedef struct
{
  FfGame *game;
  FfEditor *editor;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->game = FF_GAME (ff_test_load ("P,p,1,2,5\nF,f,3,4\nF,g,5,6\nB,b,10,179,0,11,179.5"));
  self->editor = ff_editor_new ();
  ff_editor_set_game (self->editor, FF_PACMAN_GAME (self->game));
  ff_editor_select (self->editor, &(FfSlot){ FF_KIND_PACMAN, 0 });
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->editor);
  g_assert_finalize_object (self->game);
}

static const FfItem *
selected (const Fixture *self)
{
  return ff_editor_get_selected_item (self->editor);
}

static void
test_selection_goes_round (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; i < 8; i++)
    {
      ff_editor_select_adjacent (self->editor, i < 4);
      g_string_append (ids, selected (self)->id);
    }

  g_assert_cmpstr (ids->str, ==, "fgbpbgfp");
}

static void
test_selection_follows_undo (Fixture *self, gconstpointer data)
{
  ff_editor_delete_selected (self->editor);
  g_assert_null (selected (self));
  ff_game_undo (self->game);
  g_assert_cmpstr (selected (self)->id, ==, "p");
}

static void
test_nudges_are_one_step (Fixture *self, gconstpointer data)
{
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 1, 3 });
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 1, 4 });
  ff_editor_select (self->editor, &(FfSlot){ FF_KIND_PACMAN, 0 });
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 1, 5 });
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 1, 6 });
  g_assert_cmpfloat (selected (self)->location.lon, ==, 6);
  g_assert_cmpfloat (selected (self)->location.alt, ==, 5);

  ff_game_undo (self->game);
  g_assert_cmpfloat (selected (self)->location.lon, ==, 4);
  ff_game_undo (self->game);
  g_assert_cmpfloat (selected (self)->location.lon, ==, 2);
  g_assert_false (ff_game_can_undo (self->game));
}

static void
test_a_drag_counts_when_dropped (Fixture *self, gconstpointer data)
{
  ff_editor_select (self->editor, &(FfSlot){ FF_KIND_BOX, 0 });
  ff_editor_drag_selected (self->editor, (FfGpsLocation){ 20, 170 });
  g_assert_cmpfloat (selected (self)->location.lat, ==, 20);
  ff_editor_end_drag (self->editor, TRUE);
  g_assert_cmpfloat (selected (self)->location.lat, ==, 10);
  g_assert_false (ff_game_is_modified (self->game));

  ff_editor_drag_selected (self->editor, (FfGpsLocation){ 20, 170 });
  ff_editor_drag_selected (self->editor, (FfGpsLocation){ 12, 179.75 });
  ff_editor_end_drag (self->editor, FALSE);
  g_assert_cmpfloat (selected (self)->corner.lat, ==, 13);
  g_assert_cmpfloat (selected (self)->corner.lon, ==, -179.75);

  ff_game_undo (self->game);
  g_assert_false (ff_game_can_undo (self->game));
}

static void
test_the_marker_adds_once (Fixture *self, gconstpointer data)
{
  ff_editor_set_tool (self->editor, FF_KIND_FRUIT);
  ff_editor_set_marker (self->editor, (FfGpsLocation){ 7, 7 });
  ff_editor_set_marker (self->editor, (FfGpsLocation){ 8, 9 });
  g_assert_false (ff_game_is_modified (self->game));

  ff_editor_add_at_marker (self->editor);
  g_assert_null (ff_editor_get_marker (self->editor));
  g_assert_cmpuint (ff_editor_get_primary (self->editor)->index, ==, 2);
  g_assert_cmpfloat (selected (self)->location.lon, ==, 9);
}

static void
assert_locations (const Fixture *self, const char *expected)
{
  g_autoptr (GString) locations = g_string_new (NULL);

  for (FfSlot slot = { 0 }; slot.kind < FF_N_KINDS; slot.kind++)
    for (slot.index = 0;
         slot.index < ff_scene_count (ff_editor_get_scene (self->editor), slot.kind); slot.index++)
      {
        const FfItem item = ff_selection_get_item (ff_editor_get_selection (self->editor),
                                                   ff_editor_get_scene (self->editor), slot);

        g_string_append_printf (locations, "%s %g %g;", item.id, item.location.lat,
                                item.location.lon);
      }

  g_assert_cmpstr (locations->str, ==, expected);
}

static void
test_a_group_moves_and_goes_in_single_steps (Fixture *self, gconstpointer data)
{
  ff_editor_toggle_selected (self->editor, (FfSlot){ FF_KIND_BOX, 0 });
  ff_editor_toggle_selected (self->editor, (FfSlot){ FF_KIND_FRUIT, 1 });
  ff_editor_set_primary (self->editor, (FfSlot){ FF_KIND_FRUIT, 1 });
  ff_editor_drag_selected (self->editor, (FfGpsLocation){ 6, 8 });
  assert_locations (self, "p 2 4;f 3 4;g 6 8;b 11 -179;");
  ff_editor_end_drag (self->editor, FALSE);
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 7, 8 });
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 8, 8 });
  assert_locations (self, "p 4 4;f 3 4;g 8 8;b 13 -179;");
  ff_editor_delete_selected (self->editor);
  assert_locations (self, "f 3 4;");

  ff_game_undo (self->game);
  g_assert_cmpuint (ff_editor_count_selected (self->editor), ==, 3);
  ff_game_undo (self->game);
  assert_locations (self, "p 2 4;f 3 4;g 6 8;b 11 -179;");
  ff_game_undo (self->game);
  g_assert_false (ff_game_can_undo (self->game));
}

static void
add_at (const Fixture *self, double lat, double lon)
{
  ff_editor_set_marker (self->editor, (FfGpsLocation){ lat, lon });
  ff_editor_add_at_marker (self->editor);
}

static guint
count (const Fixture *self, FfKind kind)
{
  return ff_scene_count (ff_editor_get_scene (self->editor), kind);
}

/* @expected has the location and then the corner. */
static void
assert_box (const Fixture *self, const char *expected)
{
  const FfItem *box = selected (self);
  g_autofree char *corners = g_strdup_printf ("%.17g %.17g, %.17g %.17g", box->location.lat,
                                              box->location.lon, box->corner.lat, box->corner.lon);

  g_assert_cmpstr (corners, ==, expected);
}

static void
test_a_second_player_moves_the_first (Fixture *self, gconstpointer data)
{
  ff_editor_set_tool (self->editor, FF_KIND_PLAYER);
  add_at (self, 1, 1);
  add_at (self, 2, 2);
  add_at (self, 2, 2);
  g_assert_null (ff_editor_get_marker (self->editor));
  g_assert_cmpuint (count (self, FF_KIND_PLAYER), ==, 1);
  g_assert_cmpfloat (selected (self)->location.lat, ==, 2);

  ff_game_undo (self->game);
  g_assert_cmpfloat (selected (self)->location.lat, ==, 1);
  ff_game_undo (self->game);
  g_assert_cmpuint (count (self, FF_KIND_PLAYER), ==, 0);
}

static void
test_a_ghost_is_as_fast_as_the_last (Fixture *self, gconstpointer data)
{
  FfItem slow;

  ff_editor_set_tool (self->editor, FF_KIND_GHOST);
  add_at (self, 1, 1);
  g_assert_cmpfloat (selected (self)->speed, ==, 10);

  slow = *selected (self);
  slow.speed = 4;
  ff_editor_replace_selected (self->editor, &slow);
  add_at (self, 2, 2);
  g_assert_cmpstr (selected (self)->id, ==, "1");
  g_assert_cmpfloat (selected (self)->speed, ==, 4);
}

static void
test_a_box_takes_two_corners_in_any_order (Fixture *self, gconstpointer data)
{
  ff_editor_set_tool (self->editor, FF_KIND_BOX);
  add_at (self, 5, -179);
  g_assert_false (ff_game_is_modified (self->game));
  add_at (self, 3, 178);
  assert_box (self, "3 178, 5 -179");
  g_assert_null (ff_editor_get_first_corner (self->editor));

  ff_game_undo (self->game);
  g_assert_cmpuint (count (self, FF_KIND_BOX), ==, 1);
  g_assert_false (ff_game_can_undo (self->game));
}

static void
count_call (guint *n_calls)
{
  ++*n_calls;
}

static void
test_an_unfinished_box_changes_nothing (Fixture *self, gconstpointer data)
{
  guint n_refusals = 0;

  g_signal_connect_swapped (self->editor, "refused", G_CALLBACK (count_call), &n_refusals);
  ff_editor_set_tool (self->editor, FF_KIND_BOX);
  add_at (self, 5, 5);
  add_at (self, 5, 6);
  g_assert_cmpuint (n_refusals, ==, 1);
  g_assert_cmpfloat (ff_editor_get_first_corner (self->editor)->lon, ==, 5);

  ff_editor_cancel_box (self->editor);
  add_at (self, 7, 7);
  ff_editor_set_tool (self->editor, FF_KIND_GHOST);
  g_assert_null (ff_editor_get_first_corner (self->editor));
  g_assert_false (ff_game_is_modified (self->game));
}

static void
test_edges_are_dragged_even_past_each_other (Fixture *self, gconstpointer data)
{
  ff_editor_select (self->editor, &(FfSlot){ FF_KIND_BOX, 0 });
  ff_editor_drag_edges (self->editor, FF_EDGE_EAST, (FfGpsLocation){ 50, -179 });
  assert_box (self, "10 179, 11 -179");
  ff_editor_end_drag (self->editor, TRUE);
  ff_editor_drag_edges (self->editor, FF_EDGE_NORTH, (FfGpsLocation){ 10, 0 });
  ff_editor_end_drag (self->editor, FALSE);
  g_assert_false (ff_game_is_modified (self->game));

  ff_editor_drag_edges (self->editor, FF_EDGE_NORTH | FF_EDGE_WEST, (FfGpsLocation){ 8, 170 });
  ff_editor_end_drag (self->editor, FALSE);
  assert_box (self, "8 170, 10 179.5");
  ff_editor_drag_selected (self->editor, (FfGpsLocation){ 9, 170 });
  ff_editor_end_drag (self->editor, FALSE);
  assert_box (self, "9 170, 11 179.5");
}

static void
test_nudges_of_edges_are_one_step (Fixture *self, gconstpointer data)
{
  ff_editor_select (self->editor, &(FfSlot){ FF_KIND_BOX, 0 });
  ff_editor_nudge_edges (self->editor, FF_EDGE_SOUTH, (FfGpsLocation){ 9, 0 });
  ff_editor_nudge_edges (self->editor, FF_EDGE_SOUTH, (FfGpsLocation){ 8, 0 });
  assert_box (self, "8 179, 11 179.5");
  ff_game_undo (self->game);
  assert_box (self, "10 179, 11 179.5");
}

static void
assert_accepted (char *cause)
{
  g_assert_cmpstr (cause, ==, NULL);
}

static void
assert_refused (char *cause)
{
  g_assert_nonnull (cause);
  g_free (cause);
}

static void
test_a_name_is_trimmed_and_never_empty (Fixture *self, gconstpointer data)
{
  assert_accepted (ff_editor_rename_selected (self->editor, "\u00a0 Old  Oak\t"));
  assert_accepted (ff_editor_rename_selected (self->editor, " "));
  g_assert_cmpstr (selected (self)->id, ==, "Old  Oak");
  ff_game_undo (self->game);
  g_assert_cmpstr (selected (self)->id, ==, "p");
}

static void
test_the_longest_name_is_read_back (Fixture *self, gconstpointer data)
{
  g_autofree char *name = g_strnfill (4097, '"');
  g_autofree char *saved = NULL;
  g_autoptr (FfPacmanGame) copy = NULL;

  name[1] = '=';
  assert_refused (ff_editor_rename_selected (self->editor, name));
  assert_accepted (ff_editor_rename_selected (self->editor, name + 1));
  saved = ff_test_write (self->game);
  copy = ff_test_load (saved);
  g_assert_cmpstr (ff_scene_get (ff_pacman_game_get_scene (copy), FF_KIND_PACMAN, 0)->id, ==,
                   name + 1);
}

static void
test_a_field_is_set_for_all_in_one_step (Fixture *self, gconstpointer data)
{
  const FfSelection *selection = ff_editor_get_selection (self->editor);

  ff_editor_toggle_selected (self->editor, (FfSlot){ FF_KIND_FRUIT, 1 });
  for (FfField field = 0; field < FF_N_FIELDS; field++)
    g_assert_cmpint (ff_selection_has_field (selection, field), ==, field == FF_FIELD_ALT);

  assert_refused (ff_editor_set_field (self->editor, FF_FIELD_ALT, "high"));
  g_assert_false (ff_game_can_undo (self->game));
  assert_accepted (ff_editor_set_field (self->editor, FF_FIELD_ALT, "7,5"));
  g_assert_false (
      ff_selection_is_mixed (selection, ff_editor_get_scene (self->editor), FF_FIELD_ALT));
  g_assert_cmpfloat (selected (self)->location.alt, ==, 7.5);

  ff_game_undo (self->game);
  g_assert_true (
      ff_selection_is_mixed (selection, ff_editor_get_scene (self->editor), FF_FIELD_ALT));
  g_assert_false (ff_game_can_undo (self->game));
}

static void
test_only_pacmen_share_a_position (Fixture *self, gconstpointer data)
{
  const FfSelection *selection = ff_editor_get_selection (self->editor);
  g_autofree char *text = NULL;

  ff_editor_add (self->editor, FF_KIND_PACMAN, (FfGpsLocation){ 7, 8 });
  ff_editor_select_kind (self->editor, FF_KIND_FRUIT);
  g_assert_false (ff_selection_has_field (selection, FF_FIELD_LAT));

  ff_editor_start_pacmen_at (self->editor, (FfGpsLocation){ -3.5, 4 });
  g_assert_true (ff_selection_has_field (selection, FF_FIELD_LAT));
  ff_editor_toggle_selected (self->editor, (FfSlot){ FF_KIND_BOX, 0 });
  text = ff_selection_to_text (selection, ff_editor_get_scene (self->editor));
  g_assert_cmpstr (text, ==, "-3.5, 4\tp\n-3.5, 4\t0\n");
}

static void
test_the_rules_leave_the_selection_alone (Fixture *self, gconstpointer data)
{
  const FfSlot fruit[] = { { FF_KIND_FRUIT, 0 }, { FF_KIND_FRUIT, 1 } };

  ff_editor_select_many (self->editor, fruit, 2);
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 3, 5 });
  ff_pacman_game_set_rules (FF_PACMAN_GAME (self->game), &(FfRouteRules){ .returns = TRUE });
  g_assert_cmpuint (ff_editor_count_selected (self->editor), ==, 2);

  /* This nudge must not take the rules' step of undo for its own. */
  ff_editor_nudge_selected (self->editor, (FfGpsLocation){ 3, 6 });
  g_assert_true (ff_scene_get_rules (ff_editor_get_scene (self->editor))->returns);
}

static void
test_many_new_items_are_left_unselected (Fixture *self, gconstpointer data)
{
  static const FfGpsLocation locations[FF_SELECTION_MAX_RINGS + 1];
  FfPacmanGame *game = FF_PACMAN_GAME (self->game);

  ff_pacman_game_add (game, FF_KIND_FRUIT, locations, 40);
  g_assert_cmpuint (ff_editor_count_selected (self->editor), ==, 40);
  ff_pacman_game_add (game, FF_KIND_FRUIT, locations, G_N_ELEMENTS (locations));
  g_assert_cmpuint (ff_editor_count_selected (self->editor), ==, 0);

  ff_editor_select_kind (self->editor, FF_KIND_FRUIT);
  assert_accepted (ff_editor_set_field (self->editor, FF_FIELD_WEIGHT, "3"));
  g_assert_cmpuint (ff_editor_count_selected (self->editor), ==, 42 + G_N_ELEMENTS (locations));
}

#define add(name) g_test_add ("/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  add (selection_goes_round);
  add (selection_follows_undo);
  add (nudges_are_one_step);
  add (a_drag_counts_when_dropped);
  add (a_group_moves_and_goes_in_single_steps);
  add (the_marker_adds_once);
  add (a_second_player_moves_the_first);
  add (a_ghost_is_as_fast_as_the_last);
  add (a_box_takes_two_corners_in_any_order);
  add (an_unfinished_box_changes_nothing);
  add (edges_are_dragged_even_past_each_other);
  add (nudges_of_edges_are_one_step);
  add (a_name_is_trimmed_and_never_empty);
  add (the_longest_name_is_read_back);
  add (a_field_is_set_for_all_in_one_step);
  add (only_pacmen_share_a_position);
  add (the_rules_leave_the_selection_alone);
  add (many_new_items_are_left_unselected);
  return g_test_run ();
}
