#include "pages/grids/ff-tally-window.h"

#include "config.h"

#include "pages/grids/ff-grids-names.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

/* A list box makes a widget for every row, so only the latest entries are listed. The file keeps
 * them all. */
#define MAX_ROWS 100

struct _FfTallyWindow
{
  FfScoresWindow parent_instance;

  GtkStack *stack;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (FfTallyWindow, ff_tally_window, FF_TYPE_SCORES_WINDOW)

static char *
describe_details (const FfTallyEntry *entry)
{
  const FfRules *rules = ff_board_game_type_get_rules (FF_TYPE_GRIDS_GAME);
  g_autofree char *rule_set = rules->name_rule_set (&entry->options);
  GString *details = g_string_new (rule_set);

  if (entry->draws > 0)
    g_string_append_printf (details, ngettext (" · %'d draw", " · %'d draws", entry->draws),
                            entry->draws);
  if (entry->n_helped > 0)
    g_string_append_printf (details,
                            ngettext (" · %'d with help", " · %'d with help", entry->n_helped),
                            entry->n_helped);
  return g_string_free (details, FALSE);
}

static void
add_row (FfTallyWindow *self, const FfTallyEntry *entry)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FF_RESOURCE_PATH "/tally-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  const FfGridsNames names = ff_grids_names_new (entry->players);
  g_autofree char *details = describe_details (entry);
  g_autofree char *spoken =
      g_strdup_printf (_ ("%s %'d, %s %'d. %s"), names.plain[0], entry->wins[0], names.plain[1],
                       entry->wins[1], details);

  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "first")), names.plain[0]);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "second")), names.plain[1]);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "details")), details);
  ff_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "first_wins")), "%'d",
                   entry->wins[0]);
  ff_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "second_wins")), "%'d",
                   entry->wins[1]);
  gtk_grid_attach (GTK_GRID (gtk_builder_get_object (builder, "grid")),
                   ff_scores_window_new_delete_button (FF_SCORES_WINDOW (self), entry, spoken), 2,
                   0, 1, 3);

  ff_widget_set_accessible_label (row, spoken);
  gtk_list_box_append (self->list, row);
}

static void
ff_tally_window_show_report (FfScoresWindow *window, FfScoreReport *report)
{
  FfTallyWindow *self = FF_TALLY_WINDOW (window);
  const GList *link = g_list_last ((GList *) ff_tally_list (report->scores));

  gtk_stack_set_visible_child_name (self->stack, link != NULL ? "table" : "empty");
  ff_list_box_clear (self->list);
  for (int i = 0; link != NULL && i < MAX_ROWS; i++, link = link->prev)
    add_row (self, link->data);
}

static void
ff_tally_window_class_init (FfTallyWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FF_SCORES_WINDOW_CLASS (klass)->format = &FF_TALLY_FORMAT;
  FF_SCORES_WINDOW_CLASS (klass)->show_report = ff_tally_window_show_report;

  ff_widget_class_set_template (widget_class, "tally-window");
  gtk_widget_class_bind_template_child (widget_class, FfTallyWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, FfTallyWindow, list);
}

static void
ff_tally_window_init (FfTallyWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_tally_window_present (FfScoreboard *scoreboard, FfScoreReport *report)
{
  FfTallyWindow *self = g_object_new (FF_TYPE_TALLY_WINDOW, NULL);

  ff_tally_window_show_report (FF_SCORES_WINDOW (self), report);
  ff_scores_window_present (FF_SCORES_WINDOW (self), scoreboard, 400, 420);
}
