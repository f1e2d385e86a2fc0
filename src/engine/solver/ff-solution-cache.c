#include "engine/solver/ff-solution-cache.h"

/* Only the next move: the position after it has a note too, and one that is no worse. */
typedef struct
{
  FfMove move;
  int score;
  gboolean is_optimal;
} Note;

struct _FfSolutionCache
{
  const FfRules *rules;
  GHashTable *notes; /* by the bytes of their positions */
};

FfSolutionCache *
ff_solution_cache_new (const FfRules *rules)
{
  FfSolutionCache *self = g_new0 (FfSolutionCache, 1);

  self->rules = rules;
  self->notes =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  return self;
}

void
ff_solution_cache_free (FfSolutionCache *self)
{
  g_hash_table_unref (self->notes);
  g_free (self);
}

static const Note *
find_note (FfSolutionCache *self, const FfPosition *position)
{
  g_autoptr (GBytes) key = g_bytes_new_static (position, self->rules->position_size);

  return g_hash_table_lookup (self->notes, key);
}

void
ff_solution_cache_add (FfSolutionCache *self,
                       const FfPosition *position,
                       const FfSolution *solution)
{
  g_autofree FfPosition *now = ff_rules_copy (self->rules, position);

  for (guint i = 0; i < solution->moves->len && solution->is_complete; i++)
    {
      const Note note = { g_array_index (solution->moves, FfMove, i), solution->score,
                          solution->is_optimal };
      const Note *old = find_note (self, now);

      if (old != NULL && !ff_rules_is_better (self->rules, note.score, old->score))
        break;

      g_hash_table_insert (self->notes, g_bytes_new (now, self->rules->position_size),
                           g_memdup2 (&note, sizeof note));
      self->rules->play (now, note.move);
    }
}

FfSolution *
ff_solution_cache_look_up (FfSolutionCache *self, const FfPosition *position)
{
  g_autofree FfPosition *now = ff_rules_copy (self->rules, position);
  const Note *note = find_note (self, now);
  FfSolution *solution;

  if (note == NULL)
    return NULL;

  solution = ff_solution_new ();
  solution->is_complete = TRUE;
  solution->is_optimal = note->is_optimal;
  for (; note != NULL; note = find_note (self, now))
    {
      g_array_append_val (solution->moves, note->move);
      self->rules->play (now, note->move);
    }

  solution->score = now->score;
  return solution;
}
