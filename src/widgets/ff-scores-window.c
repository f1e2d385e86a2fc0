#include "widgets/ff-scores-window.h"

#include "config.h"

#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

struct _FfScoresWindow
{
  FfSheet parent_instance;

  GtkDropDown *chooser;
  GtkStringList *names;
  GtkStack *stack;
  GtkListBox *list;
  GtkWidget *legend;

  FfScores *scores;
  GArray *rule_sets; /* of FfOptions, as in the chooser */
  FfScore latest;
};

G_DEFINE_FINAL_TYPE (FfScoresWindow, ff_scores_window, FF_TYPE_SHEET)

static char *
format_date (gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time);

  /* Translators: the date of a score, such as "5 Jun 2025". See g_date_time_format(). */
  return g_date_time_format (date, _ ("%-e %b %Y"));
}

static void
add_row (FfScoresWindow *self, guint place, const FfScore *score)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FF_RESOURCE_PATH "/score-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  g_autofree char *date = format_date (score->time);
  g_autofree char *spoken =
      g_strdup_printf (score->helped ? _ ("%u. %s, %'d, %s, with help") : _ ("%u. %s, %'d, %s"),
                       place, score->name, score->points, date);

  ff_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "place")), "%u", place);
  ff_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "points")), "%'d", score->points);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "name")), score->name);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "date")), date);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "helped")), score->helped);

  ff_widget_set_css_class (
      row, "latest", score->time == self->latest.time && score->points == self->latest.points);
  ff_widget_set_spoken_name (row, spoken);
  gtk_list_box_append (self->list, row);
}

static void
show_table (FfScoresWindow *self)
{
  guint chosen = gtk_drop_down_get_selected (self->chooser);
  const FfOptions *options = &g_array_index (self->rule_sets, FfOptions, chosen);
  gboolean any_helped = FALSE;
  const FfScore *score;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint place = 1; (score = ff_scores_get (self->scores, options, place)) != NULL; place++)
    {
      add_row (self, place, score);
      any_helped |= score->helped;
    }

  gtk_widget_set_visible (self->legend, any_helped);
  gtk_stack_set_visible_child_name (
      self->stack, ff_scores_get (self->scores, options, 1) != NULL ? "table" : "empty");
}

static void
ff_scores_window_finalize (GObject *object)
{
  FfScoresWindow *self = FF_SCORES_WINDOW (object);

  g_clear_pointer (&self->scores, ff_scores_free);
  g_clear_pointer (&self->rule_sets, g_array_unref);

  G_OBJECT_CLASS (ff_scores_window_parent_class)->finalize (object);
}

static void
ff_scores_window_class_init (FfScoresWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_scores_window_finalize;

  ff_widget_class_set_template (widget_class, "scores-window");
  gtk_widget_class_bind_template_child (widget_class, FfScoresWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, FfScoresWindow, names);
  gtk_widget_class_bind_template_child (widget_class, FfScoresWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, FfScoresWindow, list);
  gtk_widget_class_bind_template_child (widget_class, FfScoresWindow, legend);
}

static void
ff_scores_window_init (FfScoresWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The present table comes first, whether or not it has a score. Of the rest, only those of whole
 * rule sets are listed: there may be thousands of others. */
static GArray *
list_tables (const FfRules *rules, const FfScores *scores, const FfOptions *present)
{
  g_autoptr (GArray) all = ff_scores_list_tables (scores);
  GArray *list = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FfOptions)), present, 1);

  for (guint i = 0; i < all->len; i++)
    {
      const FfOptions *table = &g_array_index (all, FfOptions, i);

      if (!ff_options_equal (table, present) && ff_rules_is_rule_set (rules, table))
        g_array_append_vals (list, table, 1);
    }

  return list;
}

void
ff_scores_window_present (GtkWindow *parent,
                          const FfRules *rules,
                          FfScores *scores,
                          const FfOptions *options,
                          const FfScore *latest)
{
  FfScoresWindow *self = g_object_new (FF_TYPE_SCORES_WINDOW, NULL);

  self->scores = scores;
  self->rule_sets = list_tables (rules, scores, options);
  if (latest != NULL)
    self->latest = *latest;

  for (guint i = 0; i < self->rule_sets->len; i++)
    gtk_string_list_take (self->names,
                          rules->name_rule_set (&g_array_index (self->rule_sets, FfOptions, i)));

  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  show_table (self);
  ff_window_present_over (GTK_WINDOW (self), parent, 440, 470);
}
