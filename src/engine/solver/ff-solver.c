#include "engine/solver/ff-solver.h"

FfSolution *
ff_solver_run (const FfRules *rules,
               const FfPosition *position,
               int solver_mode,
               const FfSearchLimits *limits,
               FfWork *work)
{
  g_return_val_if_fail (rules->solve != NULL && !rules->is_over (position), NULL);

  return rules->solve (position, solver_mode, limits, work);
}
