#include "games/pipes/ff-pipes-scores.h"

#include "games/pipes/ff-pipes-position.h"

#include <glib/gi18n.h>

static const char *const DIFFICULTIES[] = { "none", "easy", "medium", "hard", NULL };
static const char *const FLAGS[] = { "no", "yes", NULL };

#define OPTIONS                                                                                    \
  [FF_PIPES_DIFFICULTY] = { "difficulty", .words = DIFFICULTIES },                                 \
  [FF_PIPES_NO_LEAKS] = { "noleaks", FF_PIPES_MIN_SIDE, FF_PIPES_MAX_SIDE, .is_optional = TRUE },  \
  [FF_PIPES_WRAPS] = { "wraps", .words = FLAGS, .is_optional = TRUE }

const FfOption FF_PIPES_OPTIONS[] = { OPTIONS, { NULL } };

/* A level's table is keyed by its number and the fingerprint of its pieces. So its scores survive
 * renaming or extending its file, and two copies of it in one set are solved separately. A level of
 * endless play has the number 0. Version 1 kept all endless levels of one difficulty in one table,
 * with the fingerprint 0. A board of No Leaks has the number 0 and the fingerprint of its deal. */
enum
{
  KEY_NUMBER = FF_PIPES_N_OPTIONS,
  KEY_FINGERPRINT,
};

const FfOption FF_PIPES_TABLE_KEYS[] = {
  OPTIONS,
  [KEY_NUMBER] = { "level", 0, FF_PIPES_MAX_NUMBER },
  [KEY_FINGERPRINT] = { "fingerprint", 0, FF_LEVEL_MAX_FINGERPRINT },
  { NULL },
};

static FfOptions
find_level_table (const FfLevel *level, int number)
{
  const int fingerprint = ff_level_get_fingerprint (level);

  return (FfOptions){ { [KEY_NUMBER] = number, [KEY_FINGERPRINT] = fingerprint } };
}

FfOptions
ff_pipes_find_table (const FfRules *rules, const FfPosition *position)
{
  const FfPipesPosition *self = FF_PIPES_POSITION (position);
  FfOptions table = position->options;
  FfLevel level;

  if (ff_pipes_is_no_leaks (self))
    {
      table.values[KEY_FINGERPRINT] = ff_rules_get_fingerprint (rules, position);
      return table;
    }

  level = ff_pipes_get_level (self);
  table = find_level_table (&level, self->number);
  table.values[FF_PIPES_DIFFICULTY] = position->options.values[FF_PIPES_DIFFICULTY];
  return table;
}

static char *
name_rule_set (const FfOptions *options)
{
  static const char *const names[] = {
    [FF_PIPES_UNRATED] = N_ ("Levels"),
    [FF_PIPES_EASY] = N_ ("Easy"),
    [FF_PIPES_MEDIUM] = N_ ("Medium"),
    [FF_PIPES_HARD] = N_ ("Hard"),
  };
  const int side = options->values[FF_PIPES_NO_LEAKS];

  if (side == 0)
    return g_strdup (_ (names[options->values[FF_PIPES_DIFFICULTY]]));
  return g_strdup_printf (options->values[FF_PIPES_WRAPS] ? _ ("No Leaks %d×%d, Wrapping")
                                                          : _ ("No Leaks %d×%d"),
                          side, side);
}

char *
ff_pipes_name_table (const FfOptions *table)
{
  g_autofree char *rule_set = name_rule_set (table);

  if (table->values[KEY_NUMBER] > 0)
    return g_strdup_printf (_ ("Level %d"), table->values[KEY_NUMBER]);
  if (table->values[KEY_FINGERPRINT] != 0)
    /* Translators: the scores for one level of endless play, such as "Easy, this level". */
    return g_strdup_printf (_ ("%s, this level"), rule_set);
  return g_steal_pointer (&rule_set);
}

const FfScore *
ff_pipes_get_best_score (const FfScores *scores, FfLevelSet *set, int number)
{
  FfLevel level = ff_level_set_get (set, number);
  FfOptions table = find_level_table (&level, number);
  const FfScore *best = ff_scores_get (scores, &table, 1);

  return best != NULL ? best : ff_scores_get_unranked (scores, &table, 1);
}

/* Iterates over the tables, because a set may have millions of levels. */
int
ff_pipes_count_solved (const FfScores *scores, FfLevelSet *set)
{
  g_autoptr (GArray) tables = ff_scores_list_tables (scores);
  int count = 0;

  for (guint i = 0; i < tables->len; i++)
    {
      const int *keys = g_array_index (tables, FfOptions, i).values;
      FfLevel level;

      if (keys[KEY_NUMBER] < 1 || keys[KEY_NUMBER] > ff_level_set_count (set))
        continue;
      level = ff_level_set_get (set, keys[KEY_NUMBER]);
      count += keys[KEY_FINGERPRINT] == ff_level_get_fingerprint (&level);
    }

  return count;
}

int
ff_pipes_count_stars (int turns, int par)
{
  const int tolerance = MAX (par / 2, 2);

  return FF_MAX_STARS - (turns > par) - (turns > par + tolerance);
}
