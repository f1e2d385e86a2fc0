/* Which labels a frame has, and where. The linker routes their painting through this file. */

#include "ff-test.h"

#include "base/ff-random.h"
#include "games/pacman/planner/ff-greedy-planner.h"
#include "geo/ff-mercator.h"
#include "imagery/ff-image-paint.h"
#include "pages/pacman/render/ff-label-cache.h"
#include "pages/pacman/render/ff-map-renderer.h"
#include "pages/pacman/render/ff-projection.h"

typedef struct
{
  char text[64];
  FfRect rect;
} Painted;

static GHashTable *texts; /* of each FfLabel */
static GArray *painted;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__typeof__ (ff_label_cache_get) __real_ff_label_cache_get, __wrap_ff_label_cache_get;
__typeof__ (ff_label_cache_paint) __real_ff_label_cache_paint, __wrap_ff_label_cache_paint;

FfLabel *
__wrap_ff_label_cache_get (FfLabelCache *cache, const char *text, FfLabelStyle style)
{
  FfLabel *label = __real_ff_label_cache_get (cache, text, style);

  g_hash_table_insert (texts, label, g_strdup_printf (style.is_badge ? "(%s)" : "%s", text));
  return label;
}

void
__wrap_ff_label_cache_paint (FfLabelCache *cache, FfLabel *label, cairo_t *cr, FfPoint at)
{
  const FfPoint size = ff_label_get_size (label);
  Painted entry = { .rect = { at.x, at.y, size.x, size.y } };

  g_strlcpy (entry.text, g_hash_table_lookup (texts, label), sizeof entry.text);
  g_array_append_val (painted, entry);
  __real_ff_label_cache_paint (cache, label, cr, at);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static FfPlan *
load_plan (const char *text, FfRouteRules rules)
{
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  g_autoptr (FfScene) scene =
      ff_scene_make_writable (ff_scene_ref (ff_pacman_game_get_scene (game)));

  ff_scene_set_rules (scene, &rules);
  return ff_greedy_plan (scene, NULL, NULL);
}

/* A thousandth of a degree is 139 pixels, and the view is about 0.006° by 0.004°. */
static FfMapFrame
make_frame (FfPlan *plan, double time)
{
  const FfView view = { ff_mercator_project ((FfGpsLocation){ 0.002, 0.002 }), 5e7, 800, 600 };

  return ff_map_frame_make (&view, ff_plan_get_scene (plan), plan, time);
}

/* Returns the labels of the last frame, as an array of Painted. */
static GArray *
draw_until_complete (const FfMapFrame *frame, FfMapStyle style, guint *n_frames)
{
  g_autoptr (FfMapRenderer) renderer = ff_map_renderer_new ();
  g_autoptr (cairo_surface_t) image = ff_view_new_image (&frame->view, CAIRO_FORMAT_RGB24, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);

  texts = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  painted = g_array_new (FALSE, FALSE, sizeof (Painted));
  for (*n_frames = 1; !ff_map_renderer_draw (renderer, frame, &style, cr, layout); ++*n_frames)
    g_array_set_size (painted, 0);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_hash_table_unref (texts);
  return g_steal_pointer (&painted);
}

static GArray *
draw (const FfMapFrame *frame, gboolean is_for_export)
{
  guint n_frames;

  return draw_until_complete (
      frame, (FfMapStyle){ .scale_factor = 1, .is_for_export = is_for_export }, &n_frames);
}

/* A badge is in brackets. */
static void
assert_labels (const FfMapFrame *frame, const char *expected)
{
  g_autoptr (GArray) labels = draw (frame, FALSE);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf (all, i > 0 ? " %s" : "%s", g_array_index (labels, Painted, i).text);
  g_assert_cmpstr (all->str, ==, expected);
}

static void
test_automatic_numbers_are_not_names (void)
{
  static const char *const cases[][2] = {
    { "0 1 2 3", "" },
    { "0 1 4 5", "" },
    { "31 32 33 34", "31 32 33 34" },
    { "1 2 3 4", "1 2 3 4" },
    { "Oak 0 31 1", "Oak 31" },
    { "0 <b> 99999999999 1a", "<b> 99999999999 1a" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) ids = g_strsplit (cases[i][0], " ", -1);
      g_autofree char *text = g_strdup_printf (
          "P,p,1,1\nF,%s,0.001,0.001\nF,%s,0.001,0.003\nF,%s,0.003,0.001\nF,%s,0.003,0.003", ids[0],
          ids[1], ids[2], ids[3]);
      g_autoptr (FfPlan) plan = load_plan (text, (FfRouteRules){ 0 });
      g_auto (FfMapFrame) before = make_frame (plan, FF_BEFORE_RUN);

      assert_labels (&before, cases[i][1]);
    }
}

static void
test_no_number_in_an_arena_is_a_name (void)
{
  g_autoptr (FfPlan) plan =
      load_plan ("P,p,1,1\nG,0,1,1\nF,12,0.001,0.001\nF,Oak,0.003,0.003", (FfRouteRules){ 0 });
  g_auto (FfMapFrame) frame = make_frame (plan, FF_BEFORE_RUN);

  assert_labels (&frame, "Oak");
}

static void
test_a_visited_stop_keeps_its_name (void)
{
  g_autoptr (FfPlan) plan =
      load_plan ("P,Anna,0.002,0.002\nF,Oak,0.001,0.001\nF,Well,0.003,0.004", (FfRouteRules){ 0 });
  g_auto (FfMapFrame) frame = make_frame (plan, ff_plan_get_time (plan));

  assert_labels (&frame, "(Anna) Oak Well");
}

static void
test_pacmen_on_one_spot_share_a_label (void)
{
  g_autoptr (FfPlan) plan =
      load_plan ("P,Anna,0.002,0.002\nP,Eve,0.001,0.001\nP,Ben,0.002,0.002\n"
                 "P,Maximiliane Mustermann,0.002,0.002\nP,Dan,0.002,0.00201\nF,0,0.003,0.003",
                 (FfRouteRules){ 0 });
  g_auto (FfMapFrame) frame = make_frame (plan, FF_BEFORE_RUN);

  assert_labels (&frame, "(Anna, Ben +2) (Eve)");
}

/* The route has corners, ends of stays and a return. Its second and third meals are on one spot. */
static void
test_only_the_selected_pacmans_meals_are_numbered (void)
{
  g_autoptr (FfPlan) plan =
      load_plan ("P,a,0.001,0,0,1,0\nP,b,1,1\nF,0,0.001,0.002\nF,1,0.001,0.004\nF,2,0.001,0.004\n"
                 "F,3,0.0035,0.004\nB,x,0.0005,0.0008,0,0.0015,0.0012",
                 (FfRouteRules){ TRUE, 10, TRUE });
  g_auto (FfMapFrame) frame = make_frame (plan, FF_BEFORE_RUN);
  g_autoptr (GArray) slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));
  FfSelection selection = { slots, { FF_KIND_PACMAN, 0 } };

  assert_labels (&frame, "(a)");
  g_array_append_val (slots, selection.primary);
  frame.selection = &selection;
  assert_labels (&frame, "(a) (1) (2–3) (4)");
  selection.primary.index = g_array_index (slots, FfSlot, 0).index = 1;
  assert_labels (&frame, "(a)");
}

/* Named fruit, scattered over a square of @side degrees round the view's centre. */
static FfPlan *
scatter (guint seed, int n_fruit, double side)
{
  g_autoptr (GString) text = g_string_new ("P,p,0.002,0.002\n");
  FfRandom random = ff_random_start (seed, 0);

  for (int i = 0; i < n_fruit; i++)
    {
      const double lat = 0.002 + side * (ff_random_fraction (&random) - 0.5);
      const double lon = 0.002 + side * (ff_random_fraction (&random) - 0.5);

      g_string_append_printf (text, "F,n%d%s,%.0fe-8,%.0fe-8\n", i, i % 3 ? "" : " by the oak",
                              lat * 1e8, lon * 1e8);
    }

  return load_plan (text->str, (FfRouteRules){ 0 });
}

static FfRect
grow (FfRect rect, double by)
{
  return (FfRect){ rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by };
}

static gboolean
overlap (FfRect a, FfRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void
assert_apart (const FfMapFrame *frame, const GArray *labels)
{
  const FfRect scale_bar = { 670, 550, 120, 20 };

  for (guint i = 0; i < labels->len; i++)
    {
      /* Room is kept in cells of two pixels. */
      const FfRect rect = grow (g_array_index (labels, Painted, i).rect, -1);

      g_assert_false (overlap (rect, scale_bar));
      for (guint j = 0; j < i; j++)
        g_assert_false (overlap (rect, grow (g_array_index (labels, Painted, j).rect, -1)));
      for (guint j = 0; j < ff_scene_count (frame->scene, FF_KIND_FRUIT) && i > 0; j++)
        g_assert_false (ff_rect_contains (
            grow (rect, 4), ff_map_frame_locate (frame, (FfSlot){ FF_KIND_FRUIT, j })));
    }
}

static void
test_labels_cover_nothing (void)
{
  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (FfPlan) plan = scatter (seed, 200, 0.006);
      g_auto (FfMapFrame) frame = make_frame (plan, FF_BEFORE_RUN);
      g_autoptr (GArray) labels = draw (&frame, seed % 2);

      g_assert_cmpuint (labels->len, >, 60);
      assert_apart (&frame, labels);
    }
}

static void
test_labels_stay_put_while_panning (void)
{
  g_autoptr (FfPlan) plan = scatter (1, 600, 0.012);
  g_auto (FfMapFrame) frame = make_frame (plan, FF_BEFORE_RUN);
  g_autoptr (GArray) before = draw (&frame, FALSE);
  const double step = 23.3;

  for (int n = 1; n <= 5; n++)
    {
      g_autoptr (GArray) after = NULL;
      guint n_kept = 0;

      frame.view.centre.x += step / frame.view.scale;
      after = draw (&frame, FALSE);
      for (guint i = 0; i < before->len; i++)
        for (guint j = 0; j < after->len; j++)
          {
            const Painted *a = &g_array_index (before, Painted, i);
            const Painted *b = &g_array_index (after, Painted, j);

            if (!g_str_equal (a->text, b->text))
              continue;
            g_assert_cmpfloat_with_epsilon (b->rect.x, a->rect.x - n * step, 0.01);
            g_assert_cmpfloat_with_epsilon (b->rect.y, a->rect.y, 0.01);
            n_kept++;
          }
      g_assert_cmpuint (n_kept, >, before->len * 3 / 4);
    }
}

static void
test_dense_fruit_has_no_names (void)
{
  g_autoptr (FfPlan) plan = scatter (1, 3000, 0.004);
  g_auto (FfMapFrame) frame = make_frame (plan, FF_BEFORE_RUN);

  assert_labels (&frame, "(p)");
}

/* Each stop is some metres from the last, and all lie within 40 pixels. */
static void
test_a_sheet_numbers_crowded_stops (void)
{
  g_autoptr (GString) text = g_string_new ("P,p,0.001,0.001,0,1,0\n");
  g_autoptr (FfPlan) plan = NULL;
  g_autoptr (GArray) labels = NULL;
  g_auto (FfMapFrame) frame = { 0 };

  for (int i = 0; i < 16; i++)
    g_string_append_printf (text, "F,%d,0.002%03d,0.002%03d\n", i, i / 4 * 90, i % 4 * 90);
  plan = load_plan (text->str, (FfRouteRules){ 0 });
  frame = make_frame (plan, FF_BEFORE_RUN);
  frame.is_sheet = TRUE;
  labels = draw (&frame, TRUE);

  g_assert_cmpuint (labels->len, ==, 16);
  assert_apart (&frame, labels);
}

static void
test_many_names_arrive_over_several_frames (void)
{
  g_autoptr (GString) text = g_string_new ("P,p,1,1\n");
  g_autoptr (FfPlan) plan = NULL;
  g_auto (FfMapFrame) frame = { 0 };
  g_autoptr (GArray) at_once = NULL;
  g_autoptr (GArray) last = NULL;
  guint n_frames;

  for (int i = 0; i < 144; i++)
    g_string_append_printf (text, "F,n%d,%de-5,%de-5\n", i, 30 * (i / 12), 42 * (i % 12));
  plan = load_plan (text->str, (FfRouteRules){ 0 });
  frame = make_frame (plan, FF_BEFORE_RUN);
  at_once = draw (&frame, FALSE);
  last = draw_until_complete (&frame, (FfMapStyle){ .scale_factor = 1, .is_incremental = TRUE },
                              &n_frames);

  g_assert_cmpuint (n_frames, >, 1);
  g_assert_cmpmem (last->data, last->len * sizeof (Painted), at_once->data,
                   at_once->len * sizeof (Painted));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (automatic_numbers_are_not_names);
  ff_test_add (no_number_in_an_arena_is_a_name);
  ff_test_add (a_visited_stop_keeps_its_name);
  ff_test_add (pacmen_on_one_spot_share_a_label);
  ff_test_add (only_the_selected_pacmans_meals_are_numbered);
  ff_test_add (labels_cover_nothing);
  ff_test_add (labels_stay_put_while_panning);
  ff_test_add (dense_fruit_has_no_names);
  ff_test_add (a_sheet_numbers_crowded_stops);
  ff_test_add (many_names_arrive_over_several_frames);
  return g_test_run ();
}
