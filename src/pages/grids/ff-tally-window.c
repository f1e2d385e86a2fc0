#include "pages/grids/ff-tally-window.h"

#include "config.h"

#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

/* A list box makes a widget for every row. The file keeps those that are older. */
#define MOST_ROWS 100

struct _FfTallyWindow
{
  FfSheet parent_instance;

  GtkStack *stack;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (FfTallyWindow, ff_tally_window, FF_TYPE_SHEET)

static char *
describe_details (const FfRules *rules, const FfRivalry *rivalry)
{
  g_autofree char *rule_set = rules->name_rule_set (&rivalry->options);
  GString *details = g_string_new (rule_set);

  if (rivalry->draws > 0)
    g_string_append_printf (details, ngettext (" · %'d draw", " · %'d draws", rivalry->draws),
                            rivalry->draws);
  if (rivalry->n_helped > 0)
    g_string_append_printf (details,
                            ngettext (" · %'d with help", " · %'d with help", rivalry->n_helped),
                            rivalry->n_helped);
  return g_string_free (details, FALSE);
}

static void
add_row (FfTallyWindow *self, const FfRules *rules, const FfRivalry *rivalry)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (FF_RESOURCE_PATH "/tally-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  g_autofree char *details = describe_details (rules, rivalry);
  g_autofree char *spoken =
      g_strdup_printf (_ ("%s %'d, %s %'d. %s"), rivalry->names[0], rivalry->wins[0],
                       rivalry->names[1], rivalry->wins[1], details);

  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "first")), rivalry->names[0]);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "second")), rivalry->names[1]);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "details")), details);
  ff_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "first_wins")), "%'d",
                   rivalry->wins[0]);
  ff_label_printf (GTK_LABEL (gtk_builder_get_object (builder, "second_wins")), "%'d",
                   rivalry->wins[1]);

  ff_widget_set_spoken_name (row, spoken);
  gtk_list_box_append (self->list, row);
}

static void
ff_tally_window_class_init (FfTallyWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
ff_tally_window_present (GtkWindow *parent, const FfRules *rules, const FfTally *tally)
{
  FfTallyWindow *self = g_object_new (FF_TYPE_TALLY_WINDOW, NULL);
  const GList *link = ff_tally_list (tally);

  gtk_stack_set_visible_child_name (self->stack, link != NULL ? "table" : "empty");
  link = g_list_last ((GList *) link);
  for (int i = 0; link != NULL && i < MOST_ROWS; i++, link = link->prev)
    add_row (self, rules, link->data);

  ff_window_present_over (GTK_WINDOW (self), parent, 400, 420);
}
