#include "pages/pipes/ff-par.h"

#include "games/pipes/ff-pipes-scores.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfPar
{
  FfSolverSummary parent_instance;

  GtkLabel *label;
  GtkWidget *stars;
};

G_DEFINE_FINAL_TYPE (FfPar, ff_par, FF_TYPE_SOLVER_SUMMARY)

static char *
describe (const FfSolution *solution)
{
  if (solution == NULL)
    return g_strdup (_ ("Par …"));
  if (solution->is_complete)
    return g_strdup_printf (solution->is_optimal ? _ ("Par %d") : _ ("Par %d, not proven"),
                            solution->score);
  return g_strdup (solution->is_optimal ? _ ("Cannot be solved") : _ ("Par unknown"));
}

static void
show_stars (FfPar *self, int n_stars)
{
  g_autofree char *spoken = g_strdup_printf (ngettext ("%d star of %d", "%d stars of %d", n_stars),
                                             n_stars, FF_PIPES_MAX_STARS);
  GtkWidget *star = gtk_widget_get_first_child (self->stars);

  for (int i = 0; star != NULL; i++, star = gtk_widget_get_next_sibling (star))
    {
      ff_widget_set_css_class (star, "earned", i < n_stars);
      gtk_image_set_from_icon_name (GTK_IMAGE (star),
                                    i < n_stars ? "ff-star-symbolic" : "ff-star-outline-symbolic");
    }
  ff_widget_set_accessible_label (self->stars, spoken);
  gtk_widget_set_tooltip_text (self->stars, spoken);
}

static void
ff_par_show (FfSolverSummary *solver_summary, FfBoardGame *game, const FfSolution *solution)
{
  FfPar *self = FF_PAR (solver_summary);
  g_autofree char *text = describe (solution);
  const gboolean has_par = solution != NULL && solution->is_complete;
  const gboolean is_unsolvable = solution != NULL && !has_par && solution->is_optimal;

  gtk_label_set_label (self->label, text);
  ff_widget_set_css_class (GTK_WIDGET (self->label), "error", is_unsolvable);
  gtk_widget_set_visible (self->stars, has_par && ff_board_game_is_over (game) &&
                                           ff_record_is_eligible (ff_board_game_get_record (game)));
  if (has_par)
    show_stars (self,
                ff_pipes_count_stars (ff_board_game_get_position (game)->score, solution->score));
}

static void
ff_par_class_init (FfParClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FF_SOLVER_SUMMARY_CLASS (klass)->show = ff_par_show;

  ff_widget_class_set_template (widget_class, "par");
  gtk_widget_class_bind_template_child (widget_class, FfPar, label);
  gtk_widget_class_bind_template_child (widget_class, FfPar, stars);
}

static void
ff_par_init (FfPar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < FF_PIPES_MAX_STARS; i++)
    gtk_box_append (GTK_BOX (self->stars),
                    g_object_new (GTK_TYPE_IMAGE, "icon-name", "ff-star-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}
