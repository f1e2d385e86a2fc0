#include "engine/solver/ff-solution-cache.h"

/* Only the next move: the position after it has a note too, and one that is no worse. */
typedef struct
{
  FfMove move;
  int score;
  gboolean is_optimal;
} Entry;

struct _FfSolutionCache
{
  const FfRules *rules;
  GHashTable *entries; /* by the bytes of their positions */
};

FfSolutionCache *
ff_solution_cache_new (const FfRules *rules)
{
  FfSolutionCache *self = g_new0 (FfSolutionCache, 1);

  self->rules = rules;
  self->entries =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  return self;
}

void
ff_solution_cache_free (FfSolutionCache *self)
{
  g_hash_table_unref (self->entries);
  g_free (self);
}

static const Entry *
find_entry (FfSolutionCache *self, const FfPosition *position)
{
  g_autoptr (GBytes) key = g_bytes_new_static (position, self->rules->position_size);

  return g_hash_table_lookup (self->entries, key);
}

void
ff_solution_cache_add (FfSolutionCache *self,
                       const FfPosition *position,
                       const FfSolution *solution)
{
  g_autofree FfPosition *now = ff_rules_copy (self->rules, position);

  for (guint i = 0; i < solution->moves->len && solution->is_complete; i++)
    {
      const Entry entry = { g_array_index (solution->moves, FfMove, i), solution->score,
                            solution->is_optimal };
      const Entry *old = find_entry (self, now);

      if (old != NULL && !ff_rules_is_better (self->rules, entry.score, old->score))
        break;

      g_hash_table_insert (self->entries, g_bytes_new (now, self->rules->position_size),
                           g_memdup2 (&entry, sizeof entry));
      self->rules->play (now, entry.move);
    }
}

FfSolution *
ff_solution_cache_look_up (FfSolutionCache *self, const FfPosition *position)
{
  g_autofree FfPosition *now = ff_rules_copy (self->rules, position);
  const Entry *entry = find_entry (self, now);
  FfSolution *solution;

  if (entry == NULL)
    return NULL;

  solution = ff_solution_new ();
  solution->is_complete = TRUE;
  solution->is_optimal = entry->is_optimal;
  for (; entry != NULL; entry = find_entry (self, now))
    {
      g_array_append_val (solution->moves, entry->move);
      self->rules->play (now, entry->move);
    }

  solution->score = now->score;
  return solution;
}
