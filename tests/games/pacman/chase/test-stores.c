/* The top ten of an arena, and the chase under way. */

#include "engine/ff-storage.h"
#include "ff-test.h"
#include "games/pacman/chase/ff-chase-resume.h"
#include "games/pacman/chase/ff-chase-scores.h"

#define START ((FfGpsLocation){ 10, 20, 0 })
#define NORTH 0
#define WEST 270

/* One fruit, five steps north of the start, and a box one step west. Each call makes another arena,
 * so that no test sees the files of another. */
static FfArena *
new_arena (void)
{
  static int serial;
  g_autofree char *text = g_strdup_printf (FF_HEADER "\nF,0,10.0001,20,0,5\n"
                                                     "B,0,9.9999,19.9999,0,10.00001,19.99999,0,1\n"
                                                     "B,1,10.0002,20,0,10.0003,20.%06d,0,1\n",
                                           ++serial);
  g_autoptr (FfPacmanGame) game = ff_test_load (text);

  return ff_arena_new (ff_pacman_game_get_scene (game), NULL);
}

/* The game scores 104.5, less 1.1 for each bump. */
static FfChaseRecording *
play (FfArena *arena, int n_bumps, int n_steps)
{
  FfChaseRecording *recording = ff_chase_recording_new (arena, START);

  for (int i = 0; i < n_bumps + n_steps; i++)
    ff_chase_recording_tick (recording, i < n_bumps ? WEST : NORTH);
  return recording;
}

static void
settle (void)
{
  ff_storage_drain ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static GFile *
get_file (const char *folder, FfArena *arena)
{
  g_autofree char *name = g_strdup_printf ("%s/%s.csv", folder, ff_arena_get_id (arena));

  return ff_storage_get_file (g_get_user_data_dir (), name);
}

static void
store (const char *folder, FfArena *arena, const char *text)
{
  g_autoptr (GFile) file = get_file (folder, arena);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (ff_storage_write (file, bytes, NULL));
}

static void
assert_file (const char *folder, FfArena *arena, const char *suffix, const char *expected)
{
  g_autoptr (GFile) file = get_file (folder, arena);
  g_autofree char *path = g_strconcat (g_file_peek_path (file), suffix, NULL);
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

/* Scores */

static void
on_error (FfChaseScores *scores, const char *message, GString *errors)
{
  g_string_append_printf (errors, "%s\n", message);
}

static FfChaseScores *
open_scores (FfArena *arena, GString *errors)
{
  FfChaseScores *scores = ff_chase_scores_new (arena);

  if (errors != NULL)
    g_signal_connect (scores, "error", G_CALLBACK (on_error), errors);
  return scores;
}

/* Returns the game's rank once it has been written. */
static guint
add_game (FfChaseScores *scores, FfArena *arena, int n_bumps, int slowdown)
{
  g_autoptr (FfChaseRecording) recording = play (arena, n_bumps, 5);

  ff_chase_scores_add (scores, recording, slowdown);
  settle ();
  return ff_chase_scores_get_rank (scores, recording);
}

/* @expected is like "104.5 100.1/2", with any slowdown after a slash. */
static void
assert_scores (FfChaseScores *scores, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const FfChaseEntry *entry;

  for (guint rank = 1; (entry = ff_chase_scores_get (scores, rank)) != NULL; rank++)
    {
      g_string_append_printf (text, "%s%g", rank > 1 ? " " : "", entry->points);
      if (entry->slowdown != 1)
        g_string_append_printf (text, "/%d", entry->slowdown);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_stored_scores (FfArena *arena, const char *expected)
{
  g_autoptr (FfChaseScores) scores = ff_chase_scores_new (arena);

  settle ();
  assert_scores (scores, expected);
}

static void
assert_best_path (FfChaseScores *scores, const FfChaseRecording *recording)
{
  g_autoptr (GArray) path = ff_chase_scores_get_best_path (scores);

  g_assert_cmpuint (path->len, ==, ff_chase_recording_get_state (recording)->tick + 1);
  for (int tick = 1; tick < (int) path->len; tick++)
    g_assert_cmpmem (&g_array_index (path, FfMover, tick), sizeof (FfMover),
                     &ff_chase_recording_get_snapshot (recording, tick)->player, sizeof (FfMover));
}

static void
test_the_ten_best_are_kept_in_order (void)
{
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfArena) other = new_arena ();
  g_autoptr (FfChaseScores) scores = ff_chase_scores_new (arena);

  g_assert_false (ff_chase_scores_has_best (scores));
  g_assert_null (ff_chase_scores_get_best_path (scores));
  g_assert_cmpuint (add_game (scores, arena, 105, 1), ==, 1);
  g_assert_cmpuint (add_game (scores, arena, 5, 4), ==, 1);
  g_assert_cmpuint (add_game (scores, arena, 5, 1), ==, 1);
  g_assert_cmpuint (add_game (scores, arena, 5, 2), ==, 2);
  g_assert_cmpuint (add_game (scores, arena, 5, 1), ==, 2);
  assert_stored_scores (arena, "99 99 99/2 99/4 -11");

  for (int i = 0; i < 6; i++)
    g_assert_cmpuint (add_game (scores, arena, 15, 1), ==, 5 + i);
  g_assert_cmpuint (add_game (scores, arena, 15, 1), ==, 0);
  assert_stored_scores (arena, "99 99 99/2 99/4 88 88 88 88 88 88");
  assert_stored_scores (other, "");
}

static void
test_a_game_is_entered_once (void)
{
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfChaseScores) scores = ff_chase_scores_new (arena);
  g_autoptr (FfChaseRecording) recording = play (arena, 0, 5);

  ff_chase_scores_add (scores, recording, 1);
  ff_chase_scores_add (scores, recording, 1);
  ff_chase_scores_set_scale (scores, (FfStarScale){ 100 });
  assert_stored_scores (arena, "104.5");
}

static void
test_the_best_path_is_where_the_player_was (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfChaseScores) scores = ff_chase_scores_new (arena);
  g_autoptr (FfChaseScores) reopened = NULL;
  g_autoptr (FfChaseRecording) recording = play (arena, 1, 0);

  while (!ff_chase_is_over (ff_chase_recording_get_state (recording)))
    ff_chase_recording_tick (recording, g_rand_double_range (random, 60, 280));
  g_assert_cmpint (ff_chase_recording_get_state (recording)->tick, ==, FF_CHASE_MAX_TICKS);

  add_game (scores, arena, 990, 1);
  ff_chase_scores_add (scores, recording, 1);
  g_assert_cmpuint (add_game (scores, arena, 980, 1), ==, 2);
  g_clear_object (&scores);

  reopened = ff_chase_scores_new (arena);
  settle ();
  assert_best_path (reopened, recording);
}

static void
test_a_game_added_before_the_file_is_read_joins_it (void)
{
  g_autoptr (FfArena) arena = new_arena ();
  g_autofree char *fixture = ff_test_read_fixture ("chase-scores-1.csv");
  g_autoptr (FfChaseRecording) recording = play (arena, 5, 5);
  g_autoptr (FfChaseScores) scores = NULL;

  store ("chase-scores", arena, fixture);
  scores = ff_chase_scores_new (arena);
  ff_chase_scores_add (scores, recording, 1);
  g_assert_cmpuint (ff_chase_scores_get_rank (scores, recording), ==, 0);
  settle ();
  g_assert_cmpuint (ff_chase_scores_get_rank (scores, recording), ==, 2);
  assert_stored_scores (arena, "102.3/2 99 60 -12.25/4");
}

static void
count_call (guint *count)
{
  (*count)++;
}

static void
test_two_objects_of_one_arena_agree (void)
{
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfChaseScores) one = ff_chase_scores_new (arena);
  g_autoptr (FfChaseScores) other = ff_chase_scores_new (arena);
  g_autoptr (FfChaseRecording) best = play (arena, 0, 5);
  guint n_changes = 0;

  ff_chase_scores_add (one, best, 1);
  g_assert_cmpuint (add_game (other, arena, 5, 1), ==, 2);
  assert_scores (one, "104.5 99");
  assert_best_path (other, best);

  g_signal_connect_swapped (other, "changed", G_CALLBACK (count_call), &n_changes);
  ff_chase_scores_set_scale (one, (FfStarScale){ 104.5 });
  settle ();
  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_cmpint (ff_chase_scores_get_stars (other), ==, 3);
}

static void
test_scores_of_version_1_open (void)
{
  g_autoptr (FfArena) arena = new_arena ();
  g_autofree char *fixture = ff_test_read_fixture ("chase-scores-1.csv");
  g_autoptr (FfChaseRecording) best = play (arena, 2, 2);
  g_autoptr (FfChaseScores) scores = NULL;

  store ("chase-scores", arena, fixture);
  scores = ff_chase_scores_new (arena);
  settle ();
  assert_scores (scores, "102.3/2 60 -12.25/4");
  g_assert_cmpint (ff_chase_scores_get (scores, 1)->time, ==, 1781536000);
  g_assert_cmpfloat (ff_chase_scores_get_scale (scores)->bot_score, ==, 104.5);

  ff_chase_recording_tick (best, 359.875);
  ff_chase_recording_tick (best, NORTH);
  ff_chase_recording_tick (best, NORTH);
  assert_best_path (scores, best);
}

static void
test_damaged_scores_are_set_aside_by_a_write (void)
{
  const char *out_of_order = "Fivefold,chase-scores,1\nscore,1,2026-01-01T00:00:00Z,full,1\n"
                             "score,2,2026-01-01T00:00:00Z,full,2\nstart,1,2,0\nend\n";
  const char *const texts[] = {
    "",
    "Fivefold,lines-scores,1\nend\n",
    "Fivefold,chase-scores,1\nbot,nan\nend\n",
    "Fivefold,chase-scores,1\nbot,10",
    "Fivefold,chase-scores,1\nscore,1,2026-01-01T00:00:00Z,full,1\nstart,1,2,2\nmove,1,0\nend\n",
    out_of_order,
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FfArena) arena = new_arena ();
      g_autoptr (GString) errors = g_string_new (NULL);
      g_autoptr (FfChaseScores) scores = NULL;

      store ("chase-scores", arena, texts[i]);
      scores = open_scores (arena, errors);
      settle ();
      assert_file ("chase-scores", arena, "", texts[i]);

      g_assert_cmpuint (add_game (scores, arena, 0, 1), ==, 1);
      ff_assert_contains (errors->str, "set aside");
      assert_file ("chase-scores", arena, ".damaged-1", texts[i]);
      assert_stored_scores (arena, "104.5");
    }
}

static void
test_newer_scores_are_left_alone (void)
{
  const char *text = "Fivefold,chase-scores,2\nmedal,gold\nend\n";
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (GString) errors = g_string_new (NULL);
  g_autoptr (FfChaseScores) scores = NULL;

  store ("chase-scores", arena, text);
  scores = open_scores (arena, errors);
  ff_chase_scores_set_scale (scores, (FfStarScale){ 110 });
  settle ();
  ff_assert_contains (errors->str, "Could not read");
  g_assert_null (strstr (errors->str, "Could not keep"));

  add_game (scores, arena, 0, 1);
  ff_assert_contains (errors->str, "Could not keep");
  g_assert_cmpint (ff_chase_scores_get_stars (scores), ==, 3);
  assert_file ("chase-scores", arena, "", text);
}

static void
test_a_score_that_could_not_be_written_goes_with_the_next (void)
{
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (GFile) file = get_file ("chase-scores", arena);
  g_autoptr (GString) errors = g_string_new (NULL);
  g_autoptr (FfChaseScores) scores = open_scores (arena, errors);

  settle ();
  g_assert_true (g_file_make_directory_with_parents (file, NULL, NULL));
  g_assert_cmpuint (add_game (scores, arena, 0, 1), ==, 1);
  ff_assert_contains (errors->str, "Could not keep");

  g_assert_true (g_file_delete (file, NULL, NULL));
  add_game (scores, arena, 5, 1);
  assert_stored_scores (arena, "104.5 99");
}

static void
test_stars_are_measured_against_the_bot (void)
{
  const double cases[][4] = {
    /* the bot's score, and what earns 1, 2 and 3 stars */
    { 100, 30, 60, 85 }, { 64.1, 20, 39, 55 },   { 3, -4, -1, 2 },
    { 0, -7, -4, -1 },   { -40, -68, -56, -46 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int n_stars = 1; n_stars <= FF_CHASE_MAX_STARS; n_stars++)
      {
        const FfStarScale scale = { cases[i][0] };
        const double needed = cases[i][n_stars];

        g_assert_cmpfloat (ff_chase_stars_get_threshold (n_stars, scale), ==, needed);
        g_assert_cmpint (ff_chase_stars_count (needed - 1e-9, scale), ==, n_stars);
        g_assert_cmpint (ff_chase_stars_count (needed - 0.1, scale), ==, n_stars - 1);
      }
}

static void
test_doing_nothing_earns_no_star (void)
{
  g_autoptr (FfPacmanGame) game = ff_test_load ("P,0,0,0,0,10,1\nF,0,0,0.0009");
  g_autoptr (FfArena) arena = ff_arena_new (ff_pacman_game_get_scene (game), NULL);
  g_autoptr (FfChaseScores) scores = ff_chase_scores_new (arena);
  g_autoptr (FfChaseScores) reopened = NULL;
  const FfStarScale scale = { 101, ff_chase_find_idle_score (arena) };

  g_assert_cmpfloat (scale.idle_score, ==, 89.9); /* 100 steps to within 1 m, and a tick to eat */
  g_assert_cmpint (ff_chase_stars_count (scale.idle_score, scale), ==, 0);
  g_assert_cmpfloat (ff_chase_stars_get_threshold (1, scale), ==, 94);

  ff_chase_scores_set_scale (scores, scale);
  reopened = ff_chase_scores_new (arena);
  while (ff_chase_scores_get_scale (reopened) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpfloat (ff_chase_scores_get_scale (reopened)->idle_score, ==, 89.9);
}

static void
test_stars_use_the_greatest_score_of_the_bot (void)
{
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfChaseScores) scores = ff_chase_scores_new (arena);

  add_game (scores, arena, 0, 1);
  g_assert_cmpint (ff_chase_scores_get_stars (scores), ==, 0);
  ff_chase_scores_set_scale (scores, (FfStarScale){ 150 });
  ff_chase_scores_set_scale (scores, (FfStarScale){ 100 });
  g_assert_cmpint (ff_chase_scores_get_stars (scores), ==, 2);
  settle ();
}

/* The chase under way */

static FfChaseRecording *
load (FfArena *arena, FfChaseAids *aids, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ff_chase_resume_load_async (ff_arena_get_scene (arena), NULL, ff_test_store_result, &result);
  ff_test_wait (&result);
  return ff_chase_resume_load_finish (result, aids, error);
}

/* @expected is NULL if no chase should be stored. */
static void
assert_resumes (FfArena *arena, const FfChaseRecording *expected, FfChaseAids expected_aids)
{
  g_autoptr (GError) error = NULL;
  FfChaseAids aids = { 0 };
  g_autoptr (FfChaseRecording) loaded = load (arena, &aids, &error);
  const FfChase *a, *b;

  g_assert_no_error (error);
  g_assert_cmpint (loaded != NULL, ==, expected != NULL);
  if (expected == NULL)
    return;

  a = ff_chase_recording_get_state (loaded);
  b = ff_chase_recording_get_state (expected);
  g_assert_cmpint (a->tick, ==, b->tick);
  g_assert_cmpint (a->score.n_bumps, ==, b->score.n_bumps);
  g_assert_cmpmem (&a->player, sizeof a->player, &b->player, sizeof b->player);
  g_assert_cmpmem (&aids, sizeof aids, &expected_aids, sizeof aids);
}

static void
test_each_arena_resumes_its_latest_chase (void)
{
  const FfChaseAids none = { 1, FALSE }, both = { 2, TRUE };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfArena) other = new_arena ();
  g_autoptr (FfChaseRecording) recording = play (arena, 1, 0);
  g_autoptr (FfChaseRecording) unstarted = play (other, 0, 0);

  assert_resumes (arena, NULL, none);
  for (int tick = 2; tick < FF_CHASE_MAX_TICKS; tick++)
    {
      ff_chase_recording_tick (recording, g_rand_double_range (random, 60, 280));
      if (tick % 333 == 0)
        ff_chase_resume_save (recording, both);
    }
  assert_resumes (other, NULL, none);
  ff_chase_resume_save (unstarted, none);
  assert_resumes (arena, recording, both);

  ff_chase_resume_delete (arena);
  assert_resumes (arena, NULL, none);
  assert_resumes (other, unstarted, none);
}

static void
test_a_chase_that_is_over_is_not_resumed (void)
{
  const FfChaseAids aids = { 1, FALSE };
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfChaseRecording) recording = play (arena, 0, 4);

  ff_chase_resume_save (recording, aids);
  ff_chase_recording_tick (recording, NORTH);
  ff_chase_resume_save (recording, aids);
  assert_resumes (arena, NULL, aids);
}

static void
test_a_chase_of_version_1_is_written_by_a_quit_and_opens (void)
{
  const FfChaseAids aids = { 4, TRUE };
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfChaseRecording) recording = play (arena, 1, 1);
  g_autofree char *fixture = ff_test_read_fixture ("chase-resume-1.csv");

  ff_chase_recording_tick (recording, 12.375);
  ff_chase_resume_save (recording, aids);
  ff_storage_drain ();
  assert_file ("chase-resume", arena, "", fixture);
  assert_resumes (arena, recording, aids);
}

static void
test_a_chase_that_cannot_be_resumed_is_kept (void)
{
#define TOP "Fivefold,chase-resume,1\nspeed,full\ncomputer,no\n"
  const char *const cases[][3] = {
    { TOP "start,10,20,2\nmove,1,0\n", ".csv:5: The file is cut short", ".damaged-1" },
    { TOP "start,10,20,1\nmove,1,west\nend\n", ".csv:5: “west”", ".damaged-1" },
    { TOP "start,11,20,0\nend\n", "does not fit", ".damaged-1" },
    { TOP "start,10.0001,20,2\nmove,1,0\nmove,2,0\nend\n", "does not fit", ".damaged-1" },
    { "Fivefold,chase-resume,2\n", ".csv:1:", "" },
  };
#undef TOP

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FfArena) arena = new_arena ();
      g_autoptr (GError) error = NULL;

      store ("chase-resume", arena, cases[i][0]);
      g_assert_null (load (arena, NULL, &error));
      ff_assert_contains (error->message, cases[i][1]);
      assert_file ("chase-resume", arena, cases[i][2], cases[i][0]);
    }
}

static void
test_a_cancelled_load_keeps_the_chase (void)
{
  const FfChaseAids aids = { 1, FALSE };
  g_autoptr (FfArena) arena = new_arena ();
  g_autoptr (FfChaseRecording) recording = play (arena, 500, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  ff_chase_resume_save (recording, aids);
  ff_chase_resume_load_async (ff_arena_get_scene (arena), cancellable, ff_test_store_result,
                              &result);
  g_cancellable_cancel (cancellable);
  ff_test_wait (&result);
  g_assert_null (ff_chase_resume_load_finish (result, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_resumes (arena, recording, aids);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (the_ten_best_are_kept_in_order);
  ff_test_add (a_game_is_entered_once);
  ff_test_add (the_best_path_is_where_the_player_was);
  ff_test_add (a_game_added_before_the_file_is_read_joins_it);
  ff_test_add (two_objects_of_one_arena_agree);
  ff_test_add (scores_of_version_1_open);
  ff_test_add (damaged_scores_are_set_aside_by_a_write);
  ff_test_add (newer_scores_are_left_alone);
  ff_test_add (a_score_that_could_not_be_written_goes_with_the_next);
  ff_test_add (stars_are_measured_against_the_bot);
  ff_test_add (doing_nothing_earns_no_star);
  ff_test_add (stars_use_the_greatest_score_of_the_bot);
  ff_test_add (each_arena_resumes_its_latest_chase);
  ff_test_add (a_chase_that_is_over_is_not_resumed);
  ff_test_add (a_chase_of_version_1_is_written_by_a_quit_and_opens);
  ff_test_add (a_chase_that_cannot_be_resumed_is_kept);
  ff_test_add (a_cancelled_load_keeps_the_chase);
  return g_test_run ();
}
