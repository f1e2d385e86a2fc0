#include "engine/solver/ff-solution-cache.h"

#include "engine/solver/ff-move-cursor.h"

/* An entry holds only the next move. Invariant: the position after that move ends the game, or has
 * an entry whose score is no worse. Adding and looking up cost one hash look-up for each move of
 * the line. */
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
  g_autoptr (FfMoveCursor) cursor = ff_move_cursor_new (self->rules, position, solution->moves);

  for (; solution->is_complete && cursor->index < solution->moves->len;
       ff_move_cursor_next (cursor))
    {
      const Entry entry = { g_array_index (solution->moves, FfMove, cursor->index), solution->score,
                            solution->is_optimal };
      const Entry *old = find_entry (self, cursor->position);

      if (old != NULL && !ff_rules_is_better (self->rules, entry.score, old->score))
        break;

      g_hash_table_insert (self->entries,
                           g_bytes_new (cursor->position, self->rules->position_size),
                           g_memdup2 (&entry, sizeof entry));
    }
}

FfSolution *
ff_solution_cache_look_up (FfSolutionCache *self, const FfPosition *position)
{
  const Entry *entry = find_entry (self, position);
  g_autoptr (FfMoveCursor) cursor = NULL;
  FfSolution *solution;

  if (entry == NULL)
    return NULL;

  solution = ff_solution_new ();
  solution->is_complete = TRUE;
  solution->is_optimal = entry->is_optimal;
  cursor = ff_move_cursor_new (self->rules, position, solution->moves);
  for (; entry != NULL; entry = find_entry (self, cursor->position))
    {
      g_array_append_val (solution->moves, entry->move);
      ff_move_cursor_next (cursor);
    }

  solution->score = cursor->position->score;
  return solution;
}
