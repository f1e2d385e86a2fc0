#include "config.h"

#include "games/samegame/ff-same-kernel.h"

const FfSameKernel *
ff_same_kernel_choose (const FfSamePosition *position, const FfSameEvaluator *evaluator)
{
  const gboolean is_small = MAX (position->base.columns, position->base.rows) <= FF_SAME_SMALL_SIDE;

#if FF_HAVE_X86_KERNELS
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2") &&
      g_getenv ("FIVEFOLD_PORTABLE") == NULL)
    {
      if (evaluator->network != NULL)
        return &FF_SAME_KERNEL_NETWORK_X86;
      return is_small ? &FF_SAME_KERNEL_SMALL_X86 : &FF_SAME_KERNEL_LARGE_X86;
    }
#endif

  if (evaluator->network != NULL)
    return &FF_SAME_KERNEL_NETWORK;
  return is_small ? &FF_SAME_KERNEL_SMALL : &FF_SAME_KERNEL_LARGE;
}
