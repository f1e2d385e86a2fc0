#include "pages/pipes/ff-par.h"

#include "games/pipes/ff-pipes-scores.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/scores/ff-stars.h"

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
ff_par_show (FfSolverSummary *solver_summary, FfBoardGame *game, const FfSolution *solution)
{
  FfPar *self = FF_PAR (solver_summary);
  g_autofree char *text = describe (solution);
  const gboolean has_par = solution != NULL && solution->is_complete;
  const gboolean is_unsolvable = solution != NULL && !has_par && solution->is_optimal;
  const gboolean has_stars = has_par && ff_board_game_is_over (game) &&
                             ff_record_is_eligible (ff_board_game_get_record (game));

  gtk_label_set_label (self->label, text);
  ff_widget_set_css_class (GTK_WIDGET (self->label), "error", is_unsolvable);
  gtk_widget_set_visible (self->stars, has_stars);
  if (has_stars)
    ff_stars_award (
        FF_STARS (self->stars),
        ff_pipes_count_stars (ff_board_game_get_position (game)->score, solution->score),
        FF_MAX_STARS);
  else
    ff_stars_set (FF_STARS (self->stars), 0, 0);
}

static void
ff_par_class_init (FfParClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FF_SOLVER_SUMMARY_CLASS (klass)->show = ff_par_show;

  g_type_ensure (FF_TYPE_STARS);
  ff_widget_class_set_template (widget_class, "par");
  gtk_widget_class_bind_template_child (widget_class, FfPar, label);
  gtk_widget_class_bind_template_child (widget_class, FfPar, stars);
}

static void
ff_par_init (FfPar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
