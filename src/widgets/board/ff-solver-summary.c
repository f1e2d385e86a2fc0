#include "widgets/board/ff-solver-summary.h"

#include "engine/solver/ff-solver-task.h"

typedef struct
{
  FfBoardGame *game;
  FfSolverTask *solver_task;
  gboolean has_started;
} FfSolverSummaryPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfSolverSummary, ff_solver_summary, ADW_TYPE_BIN)

static FfSolverSummaryPrivate *
get_private (gpointer self)
{
  return ff_solver_summary_get_instance_private (self);
}

static void
show_solution (FfSolverSummary *self)
{
  FfSolverSummaryPrivate *priv = get_private (self);

  FF_SOLVER_SUMMARY_GET_CLASS (self)->show (self, priv->game,
                                            ff_solver_task_get_solution (priv->solver_task));
}

static void
solve_if_mapped (FfSolverSummary *self)
{
  FfSolverSummaryPrivate *priv = get_private (self);

  if (priv->game == NULL || priv->has_started || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  priv->has_started = TRUE;
  ff_solver_task_solve_deal (priv->solver_task, priv->game);
}

void
ff_solver_summary_show (FfSolverSummary *self, FfBoardGame *game)
{
  FfSolverSummaryPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_SOLVER_SUMMARY (self));

  if (g_set_object (&priv->game, game))
    {
      ff_solver_task_cancel (priv->solver_task);
      priv->has_started = FALSE;
    }

  solve_if_mapped (self);
  show_solution (self);
}

FfBoardGame *
ff_solver_summary_get_game (FfSolverSummary *self)
{
  g_return_val_if_fail (FF_IS_SOLVER_SUMMARY (self), NULL);

  return get_private (self)->game;
}

const FfSolution *
ff_solver_summary_get_solution (FfSolverSummary *self)
{
  g_return_val_if_fail (FF_IS_SOLVER_SUMMARY (self), NULL);

  return ff_solver_task_get_solution (get_private (self)->solver_task);
}

static void
ff_solver_summary_dispose (GObject *object)
{
  g_clear_object (&get_private (object)->solver_task);
  g_clear_object (&get_private (object)->game);

  G_OBJECT_CLASS (ff_solver_summary_parent_class)->dispose (object);
}

static void
ff_solver_summary_class_init (FfSolverSummaryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ff_solver_summary_dispose;
}

static void
ff_solver_summary_init (FfSolverSummary *self)
{
  get_private (self)->solver_task = ff_solver_task_new ();
  g_signal_connect_swapped (get_private (self)->solver_task, "solved", G_CALLBACK (show_solution),
                            self);
  g_signal_connect (self, "map", G_CALLBACK (solve_if_mapped), NULL);
}
