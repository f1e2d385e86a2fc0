#include "engine/ff-rules.h"

#include <glib/gi18n.h>

FfPosition *
ff_rules_deal (const FfRules *self, FfOptions options, guint32 seed)
{
  FfPosition *position = g_malloc0 (self->position_size);

  *position = (FfPosition){ .options = options, .has_seed = TRUE, .seed = seed };
  self->deal (position);
  return position;
}

FfPosition *
ff_rules_copy (const FfRules *self, const FfPosition *position)
{
  return g_memdup2 (position, self->position_size);
}

const char *
ff_rules_object_to (const FfRules *self, const FfPosition *position, FfMove move)
{
  if (self->is_over (position))
    return _ ("The game is over.");

  for (int i = 0; i < self->verbs[move.verb].n_cells; i++)
    if (!ff_position_contains (position, move.cells[i]))
      return _ ("That cell is not on the board.");

  return self->object_to (position, move);
}

gboolean
ff_rules_is_better (const FfRules *self, int score, int other)
{
  return self->fewest_is_best ? score < other : score > other;
}

const FfOption *
ff_rules_get_table_keys (const FfRules *self)
{
  return self->table_keys != NULL ? self->table_keys : self->options;
}

FfOptions
ff_rules_find_table (const FfRules *self, const FfPosition *position)
{
  return self->find_table != NULL ? self->find_table (position) : position->options;
}

gboolean
ff_rules_is_rule_set (const FfRules *self, const FfOptions *table)
{
  FfOptions options = { 0 };

  for (int i = 0; self->options[i].name != NULL; i++)
    options.values[i] = table->values[i];

  return ff_options_equal (&options, table);
}
