/* All that the engine knows of a board game. From it come history, saves and scores. */
#pragma once

#include "engine/ff-advice.h"
#include "engine/ff-form.h"

/* A kind of move. */
typedef struct
{
  const char *name; /* in saves */
  int n_cells;
} FfVerb;

typedef struct
{
  const char *name; /* in saves, file names and settings */
  gsize position_size;

  /* Both end with a NULL name. */
  const FfOption *options;
  const FfVerb *verbs;

  /* Fills in a position that has only its options and seed. It has a move, if such a board can. */
  void (*deal) (FfPosition *position);

  /* The same from a save's rows, and those rows. NULL if every deal is alike. */
  void (*read_start) (FfPosition *position, FfForm *form);
  void (*write_start) (const FfPosition *position, GString *csv);

  /* Says what is wrong with a move between cells of the board, or returns NULL. */
  const char *(*object_to) (const FfPosition *position, FfMove move);
  void (*play) (FfPosition *position, FfMove move);
  gboolean (*is_over) (const FfPosition *position);

  /* For hints. It runs on another thread. */
  FfAdvise advise;

  /* What players call these options, or that table of the top ten. */
  char *(*name_rule_set) (const FfOptions *options);

  /* Optional: a top ten that is other than the highest scores of each rule set. */
  gboolean fewest_is_best;
  const FfOption *table_keys; /* the options, and then more */
  FfOptions (*find_table) (const FfPosition *position);
} FfRules;

/* Free these with g_free(). */
FfPosition *ff_rules_deal (const FfRules *self, FfOptions options, guint32 seed);
FfPosition *ff_rules_copy (const FfRules *self, const FfPosition *position);

/* Says what is wrong with any move at all, or returns NULL if it can be played. */
const char *ff_rules_object_to (const FfRules *self, const FfPosition *position, FfMove move);

gboolean ff_rules_is_better (const FfRules *self, int score, int other);

/* What tells the tables of the top ten apart, and its values for the one that a game belongs in. */
const FfOption *ff_rules_get_table_keys (const FfRules *self);
FfOptions ff_rules_find_table (const FfRules *self, const FfPosition *position);

/* Whether a table is that of a whole rule set, with no key beyond the options. */
gboolean ff_rules_is_rule_set (const FfRules *self, const FfOptions *table);
