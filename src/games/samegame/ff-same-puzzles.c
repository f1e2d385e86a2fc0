#include "games/samegame/ff-same-puzzles.h"

#include <glib/gi18n.h>

/* More than the groups of any puzzle can score, so the best game always clears the board. */
#define BONUS 1000

/* In falling order of the chance that random play clears them. Saves and scores refer to a puzzle
 * by its number, so none may change. */
static const struct
{
  int n_colors;
  const char *rows; /* from the top, with a space between them */
} PUZZLES[FF_SAME_N_PUZZLES] = {
  { 2, "2122 2112 1111" },
  { 2, "1212 1212 1221" },
  { 2, "2112 1221 2111" },
  { 3, "2111 2333 3113 2213" },
  { 3, "1221 3311 2323 2123" },
  { 3, "1221 1313 1213 2331" },
  { 3, "31222 12131 33312 21122" },
  { 3, "13221 12311 13232 12132" },
  { 3, "21321 21121 12313 32323" },
  { 3, "23211 12333 23121 32211 13223" },
  { 3, "22122 13122 31311 13133 23222" },
  { 3, "21133 22313 12231 31122 23121" },
  { 3, "122113 121323 231331 231123 222312" },
  { 3, "233112 311311 132213 231231 133133" },
  { 3, "123133 221322 323231 311332 333331" },
  { 4, "111343 341442 122311 232434 241233" },
  { 4, "312222 134121 241144 142342 113311" },
  { 4, "222214 214231 222134 414314 431322" },
  { 4, "313122 131111 111442 431241 413314 411322" },
  { 4, "434213 133143 412234 432333 323114 124311" },
  { 4, "211143 141124 232113 432423 323323 242144" },
  { 4, "4112323 2114121 4212431 1322413 2243433 2244333" },
  { 4, "1344321 4144214 3214214 2412221 4434123 1333131" },
  { 4, "4432314 4143413 2232222 4132224 4344341 1132432" },
  { 5, "5145435 5211341 3234242 5341141 1215223 3514225" },
  { 5, "2234352 3222342 2344355 1245514 4442552 3411131" },
  { 5, "3451421 5124455 2324553 5232555 2432121 4225315" },
  { 5, "4351514 1232253 2412541 4525533 3211212 2314114 5252111" },
  { 5, "2151225 3451343 1231255 5221155 4231134 1215453 1131245" },
  { 5, "3412323 1451241 5115444 1212243 5114253 3231235 4422211" },
};

static FfOptions
get_options (int number)
{
  g_return_val_if_fail (number >= 1 && number <= FF_SAME_N_PUZZLES, FF_SAME_CLASSIC);

  const char *rows = PUZZLES[number - 1].rows;
  const int n_columns = (int) strcspn (rows, " ");

  return (FfOptions){ {
      [FF_SAME_COLUMNS] = n_columns,
      [FF_SAME_ROWS] = ((int) strlen (rows) + 1) / (n_columns + 1),
      [FF_SAME_COLORS] = PUZZLES[number - 1].n_colors,
      [FF_SAME_SCORING] = FF_SAME_SCORING_CLASSIC,
      [FF_SAME_BONUS] = BONUS,
      [FF_SAME_PUZZLE] = number,
  } };
}

static char *
describe_goal (const FfOptions *options)
{
  return g_strdup (_ ("Clear the board."));
}

const FfPuzzleSet FF_SAME_PUZZLES = {
  .title = N_ ("Puzzles"),
  .next_label = N_ ("Next Puzzle"),
  .n_puzzles = FF_SAME_N_PUZZLES,
  .option = FF_SAME_PUZZLE,
  .get_options = get_options,
  .describe_goal = describe_goal,
};

void
ff_same_puzzles_deal (FfSamePosition *position)
{
  const int number = position->base.options.values[FF_SAME_PUZZLE];
  const FfOptions options = get_options (number);
  guint8 *ball = position->balls;

  position->base.seed = 0;
  position->base.columns = options.values[FF_SAME_COLUMNS];
  position->base.rows = options.values[FF_SAME_ROWS];
  for (const char *digit = PUZZLES[number - 1].rows; *digit != '\0'; digit++)
    if (*digit != ' ')
      *ball++ = g_ascii_digit_value (*digit);
}
