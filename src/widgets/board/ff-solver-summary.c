#include "widgets/board/ff-solver-summary.h"

typedef struct
{
  FfBoardGame *game;
  GSignalGroup *target_signals; /* without a target until the widget is mapped */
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
  FF_SOLVER_SUMMARY_GET_CLASS (self)->show (self, get_private (self)->game,
                                            ff_solver_summary_get_solution (self));
}

static void
update (FfSolverSummary *self)
{
  FfSolverSummaryPrivate *priv = get_private (self);

  if (priv->game == NULL)
    return;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_group_set_target (priv->target_signals, ff_board_game_get_target (priv->game));
  show_solution (self);
}

void
ff_solver_summary_show (FfSolverSummary *self, FfBoardGame *game)
{
  FfSolverSummaryPrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_SOLVER_SUMMARY (self));

  if (g_set_object (&priv->game, game))
    g_signal_group_set_target (priv->target_signals, NULL);
  update (self);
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

  g_autoptr (FfTarget) target = g_signal_group_dup_target (get_private (self)->target_signals);

  return target != NULL ? ff_target_get_solution (target) : NULL;
}

static void
ff_solver_summary_dispose (GObject *object)
{
  g_clear_object (&get_private (object)->target_signals);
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
  get_private (self)->target_signals = g_signal_group_new (FF_TYPE_TARGET);
  g_signal_group_connect_swapped (get_private (self)->target_signals, "found",
                                  G_CALLBACK (show_solution), self);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}
