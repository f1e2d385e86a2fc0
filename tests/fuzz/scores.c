/* The top tens, Grids' tally, and the results. */

#include "fuzz.h"

#include "catalog/ff-catalog.h"
#include "engine/board/ff-board-game.h"
#include "engine/results/ff-results.h"
#include "engine/scores/ff-scores.h"
#include "games/grids/ff-tally.h"

static gboolean
first_line_has (const FfSource *source, const char *word)
{
  return g_strstr_len (source->text->str, (gssize) strcspn (source->text->str, "\n"), word) != NULL;
}

/* Of the game that the file names, or else of the first. */
static const FfRules *
find_rules (const FfSource *source)
{
  guint found = 0;
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    if (first_line_has (source, ff_board_game_type_get_rules (type)->name))
      found = i;

  return ff_board_game_type_get_rules (ff_catalog_get_board_game (found));
}

static const FfScoreFormat *
find_format (const FfSource *source, const FfRules *rules)
{
  if (first_line_has (source, "results"))
    return &FF_RESULTS_FORMAT;
  return ff_rules_has_two_players (rules) ? &FF_TALLY_FORMAT : &FF_SCORES_FORMAT;
}

static GBytes *
rewrite (FfSource *source, GError **error)
{
  const FfRules *rules = find_rules (source);
  const FfScoreFormat *format = find_format (source, rules);
  gpointer scores = ff_score_format_read (format, rules, source, error);
  GBytes *written = scores != NULL ? ff_score_format_write (format, rules, scores, error) : NULL;

  g_clear_pointer (&scores, format->free_scores);
  return written;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  ff_fuzz_round_trip (data, size, rewrite);
  return 0;
}
