/* Makes the deals of a window test the same in every run. The program picks a deal's number with
 * g_random_int_range(), and the linker's --wrap sends its calls here, but not those of the
 * libraries. The seed comes from FIVEFOLD_DEAL_SEED. Main thread only. */

#include <glib.h>

gint32 __wrap_g_random_int_range (gint32 begin, gint32 end);

gint32
__wrap_g_random_int_range (gint32 begin, gint32 end)
{
  static GRand *generator;

  if (generator == NULL)
    generator = g_rand_new_with_seed (g_str_hash (g_getenv ("FIVEFOLD_DEAL_SEED")));
  return g_rand_int_range (generator, begin, end);
}
