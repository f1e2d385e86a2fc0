#include "engine/solver/ff-solver-task.h"

struct _FfSolverTask
{
  GObject parent_instance;

  FfBoardGame *game; /* held here because the GTask's data may be freed on the worker thread */
  FfWork *work;
  FfSolution *solution;
};

G_DEFINE_FINAL_TYPE (FfSolverTask, ff_solver_task, G_TYPE_OBJECT)

static guint solved_signal;

typedef struct
{
  const FfRules *rules;
  FfPosition *position;
  int solver_mode;
  FfSearchLimits limits;
} Request;

static void
request_free (gpointer data)
{
  g_free (((Request *) data)->position);
  g_free (data);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *work)
{
  const Request *request = data;

  g_task_return_pointer (task,
                         ff_rules_solve (request->rules, request->position, request->solver_mode,
                                         &request->limits, FF_WORK (work)),
                         (GDestroyNotify) ff_solution_free);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Request *request = g_task_get_task_data (G_TASK (result));
  g_autoptr (FfSolution) solution = g_task_propagate_pointer (G_TASK (result), NULL);
  FfSolverTask *self = user_data;
  FfSolutionCache *cache;

  /* The search was cancelled, and @self may have been freed. */
  if (solution == NULL)
    return;

  /* The cache may know a better continuation than the search found. */
  cache = ff_board_game_get_solution_cache (self->game);
  ff_solution_cache_add (cache, request->position, solution);
  self->solution = ff_solution_cache_look_up (cache, request->position);
  if (self->solution == NULL)
    self->solution = g_steal_pointer (&solution);
  g_signal_emit (self, solved_signal, 0);
}

static void
start_search (FfSolverTask *self, FfBoardGame *game, const FfPosition *position, int solver_mode)
{
  const FfRules *rules = ff_board_game_get_rules (game);
  const Request request = { rules, ff_rules_copy (rules, position), solver_mode,
                            ff_rules_get_solver_limits (rules) };
  g_autoptr (GTask) task = NULL;

  self->game = g_object_ref (game);
  self->work = ff_work_new ();
  task = ff_work_new_task (self->work, NULL, on_solved, self);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, solve_in_thread);
}

void
ff_solver_task_solve (FfSolverTask *self,
                      FfBoardGame *game,
                      const FfPosition *position,
                      int solver_mode)
{
  g_return_if_fail (FF_IS_SOLVER_TASK (self));
  g_return_if_fail (!ff_board_game_get_rules (game)->is_over (position));

  ff_solver_task_cancel (self);
  self->solution = ff_solution_cache_look_up (ff_board_game_get_solution_cache (game), position);
  if (self->solution != NULL)
    g_signal_emit (self, solved_signal, 0);
  else
    start_search (self, game, position, solver_mode);
}

void
ff_solver_task_cancel (FfSolverTask *self)
{
  g_return_if_fail (FF_IS_SOLVER_TASK (self));

  g_cancellable_cancel (G_CANCELLABLE (self->work));
  g_clear_object (&self->work);
  g_clear_object (&self->game);
  g_clear_pointer (&self->solution, ff_solution_free);
}

const FfSolution *
ff_solver_task_get_solution (FfSolverTask *self)
{
  g_return_val_if_fail (FF_IS_SOLVER_TASK (self), NULL);

  return self->solution;
}

static void
ff_solver_task_dispose (GObject *object)
{
  ff_solver_task_cancel (FF_SOLVER_TASK (object));

  G_OBJECT_CLASS (ff_solver_task_parent_class)->dispose (object);
}

static void
ff_solver_task_class_init (FfSolverTaskClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ff_solver_task_dispose;

  solved_signal = g_signal_new ("solved", FF_TYPE_SOLVER_TASK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
ff_solver_task_init (FfSolverTask *self)
{
}

FfSolverTask *
ff_solver_task_new (void)
{
  return g_object_new (FF_TYPE_SOLVER_TASK, NULL);
}
