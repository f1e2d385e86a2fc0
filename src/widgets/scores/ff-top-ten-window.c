#include "widgets/scores/ff-top-ten-window.h"

#include "config.h"

#include "widgets/ff-drop-down.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-result-text.h"

#include <glib/gi18n.h>

struct _FfTopTenWindow
{
  FfScoresWindow parent_instance;

  GtkWidget *breakpoints;
  GtkDropDown *chooser;
  GtkStringList *names;
  GtkStack *stack;
  GtkListBox *list;
  GtkListBox *old_list;
  GtkWidget *legend;

  FfScores *scores;
  GArray *rule_sets; /* of FfOptions, as in the chooser */
  FfScore latest;
};

G_DEFINE_FINAL_TYPE (FfTopTenWindow, ff_top_ten_window, FF_TYPE_SCORES_WINDOW)

static void
add_row (FfTopTenWindow *self, GtkListBox *list, guint rank, const FfScore *score)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FF_RESOURCE_PATH "/score-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  GtkLabel *points_label = GTK_LABEL (gtk_builder_get_object (builder, "points"));
  g_autofree char *date = ff_format_date (score->time);
  g_autofree char *points = ff_score_format_points (score);
  g_autofree char *spoken =
      g_strdup_printf (score->helped ? _ ("%u. %s, %s, %s, with help") : _ ("%u. %s, %s, %s"), rank,
                       score->name, points, date);

  ff_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "rank")), "%u", rank);
  gtk_label_set_label (points_label, points);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "name")), score->name);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "date")), date);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "helped")), score->helped);
  gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "box")),
                  ff_scores_window_new_delete_button (FF_SCORES_WINDOW (self), score, spoken));

  g_object_bind_property (self->breakpoints, "orientation",
                          gtk_builder_get_object (builder, "player"), "orientation",
                          G_BINDING_SYNC_CREATE);
  ff_widget_set_css_class (row, "latest", ff_score_is_same (score, &self->latest));
  ff_widget_set_accessible_label (row, spoken);
  gtk_list_box_append (list, row);
  if (score->helped)
    gtk_widget_set_visible (self->legend, TRUE);
}

/* Returns whether the list has any row. */
static gboolean
fill_list (FfTopTenWindow *self,
           GtkListBox *list,
           const FfScore *(*get) (const FfScores *scores, const FfOptions *options, guint rank))
{
  guint chosen = gtk_drop_down_get_selected (self->chooser);
  const FfOptions *options = &g_array_index (self->rule_sets, FfOptions, chosen);
  const FfScore *score;
  guint rank;

  ff_list_box_clear (list);
  for (rank = 1; (score = get (self->scores, options, rank)) != NULL; rank++)
    add_row (self, list, rank, score);

  gtk_widget_set_visible (GTK_WIDGET (list), rank > 1);
  return rank > 1;
}

static void
show_table (FfTopTenWindow *self)
{
  gboolean has_ranked, has_old;

  gtk_widget_set_visible (self->legend, FALSE);
  has_ranked = fill_list (self, self->list, ff_scores_get);
  has_old = fill_list (self, self->old_list, ff_scores_get_unranked);
  gtk_stack_set_visible_child_name (self->stack, has_ranked || has_old ? "table" : "empty");
}

static void
ff_top_ten_window_show_report (FfScoresWindow *window, FfScoreReport *report)
{
  FfTopTenWindow *self = FF_TOP_TEN_WINDOW (window);

  ff_scores_free (self->scores);
  self->scores = g_steal_pointer (&report->scores);
  show_table (self);
}

static void
ff_top_ten_window_finalize (GObject *object)
{
  FfTopTenWindow *self = FF_TOP_TEN_WINDOW (object);

  g_clear_pointer (&self->scores, ff_scores_free);
  g_clear_pointer (&self->rule_sets, g_array_unref);

  G_OBJECT_CLASS (ff_top_ten_window_parent_class)->finalize (object);
}

static void
ff_top_ten_window_class_init (FfTopTenWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_top_ten_window_finalize;
  FF_SCORES_WINDOW_CLASS (klass)->format = &FF_SCORES_FORMAT;
  FF_SCORES_WINDOW_CLASS (klass)->show_report = ff_top_ten_window_show_report;

  ff_widget_class_set_template (widget_class, "top-ten-window");
  gtk_widget_class_bind_template_child (widget_class, FfTopTenWindow, breakpoints);
  gtk_widget_class_bind_template_child (widget_class, FfTopTenWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, FfTopTenWindow, names);
  gtk_widget_class_bind_template_child (widget_class, FfTopTenWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, FfTopTenWindow, list);
  gtk_widget_class_bind_template_child (widget_class, FfTopTenWindow, old_list);
  gtk_widget_class_bind_template_child (widget_class, FfTopTenWindow, legend);
}

static void
ff_top_ten_window_init (FfTopTenWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_drop_down_ellipsize_when_narrow (self->chooser);
}

/* The current table comes first, even if it is empty. Of the others, only those of whole rule sets
 * are listed, because there may be thousands for single levels and positions. */
static GArray *
list_tables (const FfRules *rules, const FfScores *scores, const FfOptions *current)
{
  g_autoptr (GArray) all = ff_scores_list_tables (scores);
  GArray *list = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FfOptions)), current, 1);

  for (guint i = 0; i < all->len; i++)
    {
      const FfOptions *table = &g_array_index (all, FfOptions, i);

      if (!ff_options_equal (table, current) && ff_rules_is_rule_set (rules, table))
        g_array_append_vals (list, table, 1);
    }

  return list;
}

static char *
name_table (const FfRules *rules, const FfOptions *table)
{
  if (table->values[FF_TABLE_POSITION] != 0)
    return g_strdup (_ ("This Position"));
  return rules->name_rule_set (table);
}

void
ff_top_ten_window_present (FfScoreboard *scoreboard,
                           FfScores *scores,
                           const FfOptions *options,
                           const FfScore *latest)
{
  FfTopTenWindow *self = g_object_new (FF_TYPE_TOP_TEN_WINDOW, NULL);
  const FfRules *rules = ff_board_game_get_rules (ff_scoreboard_get_game (scoreboard));

  self->scores = scores;
  self->rule_sets = list_tables (rules, scores, options);
  if (latest != NULL)
    self->latest = *latest;

  for (guint i = 0; i < self->rule_sets->len; i++)
    gtk_string_list_take (self->names,
                          name_table (rules, &g_array_index (self->rule_sets, FfOptions, i)));

  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  show_table (self);
  ff_scores_window_present (FF_SCORES_WINDOW (self), scoreboard, 480, 470);
}
