#include "pages/samegame/ff-same-solver-score.h"

#include "pages/samegame/ff-same-replay-window.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfSameSolverScore
{
  FfSolverSummary parent_instance;

  GtkLabel *caption;
  GtkLabel *score;
  GtkWidget *watch;
};

G_DEFINE_FINAL_TYPE (FfSameSolverScore, ff_same_solver_score, FF_TYPE_SOLVER_SUMMARY)

static void
ff_same_solver_score_show (FfSolverSummary *solver_summary,
                           FfBoardGame *game,
                           const FfSolution *solution)
{
  FfSameSolverScore *self = FF_SAME_SOLVER_SCORE (solver_summary);
  g_autofree char *score =
      solution != NULL ? g_strdup_printf ("%'d", solution->score) : g_strdup ("…");
  g_autofree char *spoken = g_strjoin (" ", gtk_label_get_label (self->caption), score, NULL);

  gtk_label_set_label (self->score, score);
  ff_widget_set_accessible_label (self->score, spoken);
  gtk_widget_set_sensitive (self->watch, solution != NULL);
}

static void
on_watch (FfSameSolverScore *self)
{
  FfBoardGame *game = ff_solver_summary_get_game (FF_SOLVER_SUMMARY (self));

  ff_board_game_set_deal_shown (game);
  ff_same_replay_window_present (ff_widget_get_window (self), game,
                                 ff_solver_summary_get_solution (FF_SOLVER_SUMMARY (self)));
}

static void
ff_same_solver_score_class_init (FfSameSolverScoreClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FF_SOLVER_SUMMARY_CLASS (klass)->show = ff_same_solver_score_show;

  ff_widget_class_set_template (widget_class, "samegame-solver-score");
  gtk_widget_class_bind_template_child (widget_class, FfSameSolverScore, caption);
  gtk_widget_class_bind_template_child (widget_class, FfSameSolverScore, score);
  gtk_widget_class_bind_template_child (widget_class, FfSameSolverScore, watch);
  gtk_widget_class_bind_template_callback (widget_class, on_watch);
}

static void
ff_same_solver_score_init (FfSameSolverScore *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
