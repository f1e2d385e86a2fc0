#include "pages/pipes/levels/ff-level-card.h"

#include "widgets/ff-card-grid.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfLevelCard
{
  GtkBox parent_instance;

  GtkLabel *number;
  GtkWidget *tick;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (FfLevelCard, ff_level_card, GTK_TYPE_BOX)

static void
ff_level_card_class_init (FfLevelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "level-card");
  gtk_widget_class_bind_template_child (widget_class, FfLevelCard, number);
  gtk_widget_class_bind_template_child (widget_class, FfLevelCard, tick);
  gtk_widget_class_bind_template_child (widget_class, FfLevelCard, detail);
}

static void
ff_level_card_init (FfLevelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_best (const FfScore *best)
{
  if (best->par == 0)
    return g_strdup_printf (ngettext ("%'d turn", "%'d turns", best->points), best->points);
  return ff_score_format_points (best);
}

void
ff_level_card_show (FfLevelCard *self, int number, const FfLevel *level, const FfScore *best)
{
  g_return_if_fail (FF_IS_LEVEL_CARD (self));

  const gboolean is_solved = best != NULL;
  g_autofree char *detail =
      is_solved ? describe_best (best) : g_strdup_printf (_ ("%d×%d"), level->columns, level->rows);
  g_autofree char *spoken = g_strdup_printf (
      is_solved ? _ ("Level %d, solved: %s") : _ ("Level %d, %s, not solved"), number, detail);

  ff_label_printf (self->number, "%d", number);
  gtk_label_set_label (self->detail, detail);
  gtk_widget_set_visible (self->tick, is_solved);
  ff_widget_set_css_class (GTK_WIDGET (self), "success", is_solved);
  ff_widget_set_css_class (GTK_WIDGET (self->detail), "dim-label", !is_solved);
  ff_card_grid_label_card (self, spoken);
}
