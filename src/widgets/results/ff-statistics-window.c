#include "widgets/results/ff-statistics-window.h"

#include "engine/results/ff-statistics.h"
#include "engine/scores/ff-scores.h"
#include "widgets/ff-drop-down.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-chart.h"
#include "widgets/results/ff-result-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_CHARTED 60 /* games */
#define MAX_SPOKEN 10

struct _FfStatisticsWindow
{
  FfResultsWindow parent_instance;

  GtkDropDown *chooser;
  GtkStringList *names;
  GtkStack *stack;
  GtkLabel *played, *won, *best, *median;
  GtkLabel *won_caption;
  FfChart *chart;
  GtkWidget *legend;

  FfOptions selected;
  GArray *rule_sets; /* of FfOptions, as in the chooser. NULL while that is being filled */
};

G_DEFINE_FINAL_TYPE (FfStatisticsWindow, ff_statistics_window, FF_TYPE_RESULTS_WINDOW)

/* Takes @text. A screen reader gets it with the caption, which is the label before it. */
static void
show_figure (GtkLabel *label, char *text)
{
  GtkLabel *caption = GTK_LABEL (gtk_widget_get_prev_sibling (GTK_WIDGET (label)));
  g_autofree char *spoken = g_strjoin (" ", gtk_label_get_label (caption), text, NULL);

  gtk_label_set_label (label, text);
  ff_widget_set_accessible_label (label, spoken);
  g_free (text);
}

/* A median that lies between two results is rounded. */
static char *
format_figure (const FfRules *rules, const FfStatistics *statistics, double value)
{
  const int rounded = (int) round (value);

  if (!statistics->has_best)
    return g_strdup ("–");
  return rules->lower_is_better ? ff_format_over_par (rounded) : ff_format_result (rules, rounded);
}

static void
describe_chart (FfStatisticsWindow *self,
                const FfRules *rules,
                const FfResult *games,
                guint n_games)
{
  g_autoptr (GString) spoken = g_string_new (_ ("Chart of results. The latest:"));

  for (guint i = 0; i < MIN (n_games, MAX_SPOKEN); i++)
    {
      g_autofree char *result = ff_describe_result (rules, &games[n_games - 1 - i]);

      g_string_append_printf (spoken, " %s.", result);
    }
  ff_widget_set_accessible_label (self->chart, spoken->str);
}

static void
show_chart (FfStatisticsWindow *self, const FfRules *rules, GArray *finished)
{
  const guint n_games = MIN (finished->len, MAX_CHARTED);
  const FfResult *games = &g_array_index (finished, FfResult, finished->len - n_games);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FfChartPoint));
  g_autofree char *first = ff_format_date (games[0].time);
  g_autofree char *last = ff_format_date (games[n_games - 1].time);

  for (guint i = 0; i < n_games; i++)
    {
      const FfChartPoint point = { { games[i].result,
                                     games[i].has_target ? (double) games[i].target : NAN },
                                   games[i].helped ? FF_CHART_RING : FF_CHART_DOT };

      g_array_append_val (points, point);
      if (games[i].helped)
        gtk_widget_set_visible (self->legend, TRUE);
    }

  ff_chart_set_data (self->chart, points,
                     &(FfChartLabels){ { _ ("You"), _ ("The Solver") }, first, last });
  describe_chart (self, rules, games, n_games);
}

static void
show_selected (FfStatisticsWindow *self)
{
  const FfResults *results = ff_results_window_get_results (FF_RESULTS_WINDOW (self));
  g_autoptr (FfStatistics) statistics = ff_statistics_new (results, &self->selected);

  gtk_stack_set_visible_child_name (self->stack, statistics->n_played > 0 ? "figures" : "empty");
  show_figure (self->played, g_strdup_printf ("%'u", statistics->n_played));
  show_figure (self->won, g_strdup_printf ("%'u", statistics->n_won));
  show_figure (self->best, format_figure (results->rules, statistics, statistics->best));
  show_figure (self->median, format_figure (results->rules, statistics, statistics->median));

  /* An endless game cannot be won. */
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->won)),
                          !ff_rules_is_endless (results->rules, &self->selected));
  gtk_widget_set_visible (self->legend, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), statistics->finished->len > 0);
  if (statistics->finished->len > 0)
    show_chart (self, results->rules, statistics->finished);
}

static void
on_chosen (FfStatisticsWindow *self)
{
  if (self->rule_sets == NULL)
    return;

  self->selected =
      g_array_index (self->rule_sets, FfOptions, gtk_drop_down_get_selected (self->chooser));
  show_selected (self);
}

static void
ff_statistics_window_show_results (FfResultsWindow *window, const FfResults *results)
{
  FfStatisticsWindow *self = FF_STATISTICS_WINDOW (window);
  GArray *rule_sets = ff_statistics_list_rule_sets (results, &self->selected);
  const FfRules *rules = results->rules;

  g_clear_pointer (&self->rule_sets, g_array_unref);
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          NULL);
  for (guint i = 0; i < rule_sets->len; i++)
    {
      const FfOptions *options = &g_array_index (rule_sets, FfOptions, i);

      gtk_string_list_take (self->names, ff_rules_get_puzzle (rules, options) > 0
                                             ? g_strdup (_ (rules->puzzles->title))
                                             : rules->name_rule_set (options));
    }

  gtk_drop_down_set_selected (self->chooser, 0);
  self->rule_sets = rule_sets;
  show_selected (self);
}

static void
ff_statistics_window_set_up (FfResultsWindow *window, FfBoardGame *game)
{
  FfStatisticsWindow *self = FF_STATISTICS_WINDOW (window);
  const FfRecord *record = ff_board_game_get_record (game);

  self->selected = record->start->options;
  if (record->rules->won_caption != NULL)
    gtk_label_set_label (self->won_caption, _ (record->rules->won_caption));
}

static void
ff_statistics_window_finalize (GObject *object)
{
  g_clear_pointer (&FF_STATISTICS_WINDOW (object)->rule_sets, g_array_unref);

  G_OBJECT_CLASS (ff_statistics_window_parent_class)->finalize (object);
}

static void
ff_statistics_window_class_init (FfStatisticsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfResultsWindowClass *window_class = FF_RESULTS_WINDOW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_statistics_window_finalize;
  window_class->width = 560;
  window_class->height = 420;
  window_class->set_up = ff_statistics_window_set_up;
  window_class->show_results = ff_statistics_window_show_results;

  g_type_ensure (FF_TYPE_CHART);
  ff_widget_class_set_template (widget_class, "statistics-window");
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, names);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, played);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, won);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, won_caption);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, best);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, median);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, chart);
  gtk_widget_class_bind_template_child (widget_class, FfStatisticsWindow, legend);
}

static void
ff_statistics_window_init (FfStatisticsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_drop_down_ellipsize_when_narrow (self->chooser);
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
}
