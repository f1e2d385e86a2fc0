#include "games/pacman/planner/ff-select.h"

#include "base/ff-random.h"

void
ff_select_least (FfKeyed *items, int n_items, int n_least)
{
  FfRandom random = { 0 };
  int first = 0, last = n_items - 1;

  while (first < n_least && n_least <= last)
    {
      const double pivot = items[first + ff_random_pick (&random, last - first + 1)].key;
      int low = first, high = last;

      while (low <= high)
        {
          while (items[low].key < pivot)
            low++;
          while (items[high].key > pivot)
            high--;
          if (low <= high)
            {
              const FfKeyed item = items[low];

              items[low++] = items[high];
              items[high--] = item;
            }
        }

      if (n_least <= high)
        last = high;
      else
        first = low;
    }
}
