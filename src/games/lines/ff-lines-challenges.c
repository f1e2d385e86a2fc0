#include "games/lines/ff-lines-challenges.h"

#include <glib/gi18n.h>

#define N_COLORS 5
#define MAX_MOVES 9

/* In rising order of their moves, and then of the steps that the search takes. Scores refer to a
 * challenge by its number, so none may change. */
static const struct
{
  int n_moves;
  FfLinesGoal goal;
  int target;
  const char *rows[FF_LINES_SIDE];
} CHALLENGES[FF_LINES_N_CHALLENGES] = {
  { 1,
    FF_LINES_GOAL_LENGTH,
    7,
    {
        ".........",
        "...1.....",
        "...1.....",
        ".........",
        "1..1.....",
        "...1.....",
        "...1.....",
        "...1.....",
        ".........",
    } },
  { 1,
    FF_LINES_GOAL_LINES,
    2,
    {
        "33....5..",
        ".42..5.5.",
        "...5...3.",
        ".3....54.",
        "....2...3",
        "..222.2.3",
        "..3...2..",
        "4.....32.",
        "..4...1.2",
    } },
  { 2,
    FF_LINES_GOAL_COLOR,
    1,
    {
        ".........",
        ".........",
        ".........",
        ".........",
        ".........",
        ".....1...",
        "....1....",
        "...1.....",
        "..111....",
    } },
  { 2,
    FF_LINES_GOAL_LINES,
    3,
    {
        ".........",
        "....3....",
        "....3....",
        "..3..3333",
        "....33.3.",
        "....3.3..",
        ".........",
        "........3",
        ".........",
    } },
  { 2,
    FF_LINES_GOAL_LINES,
    2,
    {
        ".5.3...2.",
        ".5.122134",
        "542.51...",
        "1111..3.4",
        ".3.1545..",
        "3.1......",
        "4..3522..",
        "...3455..",
        ".......3.",
    } },
  { 2,
    FF_LINES_GOAL_LINES,
    2,
    {
        ".........",
        ".........",
        "......35.",
        ".......5.",
        "..5.555.5",
        ".......5.",
        ".......5.",
        ".........",
        ".........",
    } },
  { 2,
    FF_LINES_GOAL_CLEAR,
    0,
    {
        ".........",
        ".........",
        ".........",
        "....3333.",
        ".........",
        ".....3...",
        "......3..",
        "3......3.",
        "........3",
    } },
  { 2,
    FF_LINES_GOAL_LENGTH,
    7,
    {
        "5.....2.5",
        ".34..1...",
        "..4......",
        "254..2...",
        "1..2..23.",
        "3.4321..2",
        "..4...523",
        "2.443..21",
        "5.2.21...",
    } },
  { 3,
    FF_LINES_GOAL_LENGTH,
    9,
    {
        "2........",
        "2........",
        "2........",
        "..2......",
        "2........",
        "2........",
        "2........",
        "2........",
        ".2.......",
    } },
  { 3,
    FF_LINES_GOAL_CLEAR,
    0,
    {
        ".........",
        "..1......",
        "..1......",
        "..1......",
        "3.1......",
        ".33......",
        "..1......",
        ".....3...",
        "....3..1.",
    } },
  { 3,
    FF_LINES_GOAL_LINES,
    3,
    {
        "1...445..",
        ".5.5.522.",
        ".1......4",
        "2315..351",
        "..3155.1.",
        "3.22151..",
        "..4314111",
        "5...134..",
        "44.......",
    } },
  { 3,
    FF_LINES_GOAL_LENGTH,
    8,
    {
        "25...3...",
        ".52..1..3",
        "45.141..4",
        "5413.4444",
        "15232.3..",
        ".5....1..",
        ".5..2....",
        "45224.41.",
        "..1..2...",
    } },
  { 3,
    FF_LINES_GOAL_CLEAR,
    0,
    {
        "3333.....",
        ".........",
        ".........",
        ".........",
        ".........",
        "...3.....",
        ".........",
        ".334333..",
        "...444.4.",
    } },
  { 3,
    FF_LINES_GOAL_COLOR,
    3,
    {
        "42.4.1135",
        "..4......",
        "...15323.",
        "....31.23",
        ".453.5...",
        "423222.13",
        "2..2.1113",
        "....4.5.3",
        "41.3.55.1",
    } },
  { 4,
    FF_LINES_GOAL_LENGTH,
    9,
    {
        "351.144.1",
        ".3451234.",
        "...22....",
        "414..445.",
        ".325.1..2",
        ".2...34..",
        ".34..132.",
        "2......35",
        "151.425.3",
    } },
  { 4,
    FF_LINES_GOAL_LINES,
    2,
    {
        "511.3...3",
        "5.334.11.",
        ".5...4554",
        "53...4...",
        "314123...",
        "2242....4",
        "2.2..3.51",
        "22.43.413",
        ".21...4.1",
    } },
  { 4,
    FF_LINES_GOAL_LINES,
    4,
    {
        ".........",
        "......1..",
        ".....1...",
        "1...1....",
        ".111.....",
        "11..1.1..",
        "..1......",
        "1.1.1....",
        ".11......",
    } },
  { 4,
    FF_LINES_GOAL_LINES,
    3,
    {
        ".........",
        "...5.....",
        "5...5....",
        ".5..5....",
        "....5....",
        "...5.5...",
        "..5555...",
        "....5....",
        ".........",
    } },
  { 4,
    FF_LINES_GOAL_CLEAR,
    0,
    {
        "3........",
        ".........",
        "11..5.555",
        ".1..35.15",
        "..1315.1.",
        "..3..5.1.",
        "..1.151..",
        "31...1.1.",
        "1........",
    } },
  { 4,
    FF_LINES_GOAL_COLOR,
    4,
    {
        ".431.3.4.",
        "...13....",
        "1442.4...",
        ".43.44...",
        ".1.42.2..",
        "224....3.",
        "5.54213.5",
        ".5.12.31.",
        "21....1..",
    } },
};

static FfOptions
get_options (int number)
{
  g_return_val_if_fail (number >= 1 && number <= FF_LINES_N_CHALLENGES, FF_LINES_CLASSIC);

  return (FfOptions){ {
      [FF_LINES_COLORS] = N_COLORS,
      [FF_LINES_MOVES] = CHALLENGES[number - 1].n_moves,
      [FF_LINES_CHALLENGE] = number,
      [FF_LINES_GOAL] = CHALLENGES[number - 1].goal,
      [FF_LINES_TARGET] = CHALLENGES[number - 1].target,
  } };
}

static char *
describe_removal (int color, int n_moves)
{
  switch (color)
    {
    case 1:
      return g_strdup_printf (ngettext ("Remove every red circle in %d move.",
                                        "Remove every red circle within %d moves.", n_moves),
                              n_moves);
    case 2:
      return g_strdup_printf (ngettext ("Remove every blue square in %d move.",
                                        "Remove every blue square within %d moves.", n_moves),
                              n_moves);
    case 3:
      return g_strdup_printf (ngettext ("Remove every yellow triangle in %d move.",
                                        "Remove every yellow triangle within %d moves.", n_moves),
                              n_moves);
    case 4:
      return g_strdup_printf (ngettext ("Remove every green diamond in %d move.",
                                        "Remove every green diamond within %d moves.", n_moves),
                              n_moves);
    default:
      return g_strdup_printf (ngettext ("Remove every purple star in %d move.",
                                        "Remove every purple star within %d moves.", n_moves),
                              n_moves);
    }
}

static char *
describe_goal (const FfOptions *options)
{
  const int n_moves = options->values[FF_LINES_MOVES], target = options->values[FF_LINES_TARGET];

  switch (options->values[FF_LINES_GOAL])
    {
    case FF_LINES_GOAL_LINES:
      /* Translators: the number of lines is 2, 3 or 4. */
      return g_strdup_printf (ngettext ("Make %d lines at once in %d move.",
                                        "Make %d lines at once within %d moves.", n_moves),
                              target, n_moves);
    case FF_LINES_GOAL_LENGTH:
      return g_strdup_printf (
          ngettext ("Make a line of %d in %d move.", "Make a line of %d within %d moves.", n_moves),
          target, n_moves);
    case FF_LINES_GOAL_COLOR:
      return describe_removal (target, n_moves);
    default:
      return g_strdup_printf (
          ngettext ("Clear the board in %d move.", "Clear the board within %d moves.", n_moves),
          n_moves);
    }
}

const FfPuzzleSet FF_LINES_CHALLENGES = {
  .title = N_ ("Challenges"),
  .next_label = N_ ("Next Challenge"),
  .n_puzzles = FF_LINES_N_CHALLENGES,
  .option = FF_LINES_CHALLENGE,
  .get_options = get_options,
  .describe_goal = describe_goal,
};

const char *
ff_lines_challenges_check_options (const FfOptions *options)
{
  static const struct
  {
    int min, max;
  } targets[] = {
    [FF_LINES_GOAL_NONE] = { 0, 0 },
    [FF_LINES_GOAL_LINES] = { 2, G_N_ELEMENTS (FF_LINES_DIRECTIONS) },
    [FF_LINES_GOAL_LENGTH] = { FF_LINES_SHORTEST, FF_LINES_SIDE },
    [FF_LINES_GOAL_COLOR] = { 1, N_COLORS },
    [FF_LINES_GOAL_CLEAR] = { 0, 0 },
  };
  const int goal = options->values[FF_LINES_GOAL], target = options->values[FF_LINES_TARGET];
  const int n_moves = options->values[FF_LINES_MOVES];

  if (ff_lines_is_challenge (options) != (goal != FF_LINES_GOAL_NONE))
    return _ ("A challenge needs a goal, and no other game has one.");
  if (ff_lines_is_challenge (options) && (n_moves < 1 || n_moves > MAX_MOVES))
    return _ ("A challenge needs a limit of 1 to 9 moves.");
  if (target < targets[goal].min || target > targets[goal].max)
    return _ ("The target does not fit the goal.");
  return NULL;
}

void
ff_lines_challenges_deal (FfLinesPosition *position)
{
  const char *const *rows = CHALLENGES[position->base.options.values[FF_LINES_CHALLENGE] - 1].rows;

  position->base.seed = 0;
  ff_lines_set_up (position);
  for (int row = 0; row < FF_LINES_SIDE; row++)
    for (int column = 0; column < FF_LINES_SIDE; column++)
      position->balls.at[row][column] = rows[row][column] == '.' ? 0 : rows[row][column] - '0';
}
