/* The kernel that evaluates with the value network (ff-same-network.h), for up to five colours.
 *
 * The colours are ranked by their counts. The first two are worth saving for one large move each,
 * and the others are the minor colours. Most inputs count the cells that match a pattern, either
 * on the board or on what would be left if some of its balls were removed. An evaluation costs
 * one population count for each input, and one multiplication for each weight. */

#include "games/samegame/ff-same-kernel-bitboard.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

typedef gint16 SignedSet __attribute__ ((vector_size (SET_SIZE)));

#define N_COLORS 5
#define MAX_MOVES (FF_KERNEL_SIDE * FF_KERNEL_SIDE / 2)
#define N_NUMBERS 10 /* the inputs that come from the colours' counts alone */
#define N_PATTERNS (FF_SAME_N_INPUTS - N_NUMBERS)

#define STEPS_PER_MOVE 4  /* so that a step takes about as long as in the linear kernel */
#define PRUNING_MARGIN 24 /* in points */
#define PRUNING_PERIOD 8  /* each move clears the marks in one of so many columns */

/* Projections */

/* Removes all balls but those in @kept and lets the rest fall, without closing empty columns. This
 * is the parallel-suffix compress of Hacker's Delight, on every column at once. */
static inline FfSameBitboard
keep_only (const FfSameBitboard *board, Set kept)
{
  FfSameBitboard after = { { board->planes[0] & kept, board->planes[1] & kept,
                             board->planes[2] & kept } };
  Set gaps = ~kept << 1;

#pragma GCC unroll 4
  for (int fall = 1; fall < FF_KERNEL_SIDE; fall *= 2)
    {
      Set odd = gaps ^ gaps << 1;

      odd ^= odd << 2;
      odd ^= odd << 4;
      odd ^= odd << 8;
      gaps &= ~odd;
      for (int plane = 0; plane < N_PLANES; plane++)
        after.planes[plane] = (after.planes[plane] & ~odd) | (after.planes[plane] & odd) >> fall;
    }
  return after;
}

/* The cells of the set, and all above them. */
static inline Set
fill_up (Set set)
{
  return set | -set;
}

/* All ones in each column where @a is less than @b. GCC would compile a comparison of vectors that
 * are wider than the processor's into one for each column. */
static inline Set
is_less (Set a, Set b)
{
  return (Set) ((SignedSet) (a - b) >> 15);
}

/* The whole of each column that has a cell of the set. */
static inline Set
fill_columns (Set set)
{
  return (Set) ((SignedSet) fill_up (set) >> 15);
}

static inline Set
get_balls (const FfSameBitboard *board)
{
  return board->planes[0] | board->planes[1] | board->planes[2];
}

/* Returns each column's count in place of its cells. */
static inline Set
count_columns (Set set)
{
  set -= set >> 1 & 0x5555;
  set = (set & 0x3333) + (set >> 2 & 0x3333);
  return ((set + (set >> 4)) & 0x0f0f) * 0x0101 >> 8;
}

static inline Set
get_sides (Set set)
{
  return move_left (set) | move_right (set);
}

/* Inputs */

/* A board whose colours are numbered 5, 6, 1, 2, 3 by rank, and some sets of its balls. */
typedef struct
{
  FfSameBitboard board;
  Set first, second, minor;
  Set stacked, beside; /* on, and to the right of, a ball of the same colour */
  Set alone, isolated; /* in no group, and not near one of its colour either */
} View;

G_ALWAYS_INLINE static inline View
get_view (FfSameBitboard board)
{
  const Set *planes = board.planes, balls = get_balls (&board);
  const FfSameBitboard shifted = { { move_right (planes[0]), move_right (planes[1]),
                                     move_right (planes[2]) } };
  const Set stacked = match (&board, &board, 1), beside = match (&board, &shifted, 0);
  const Set alone = balls & ~(stacked | stacked >> 1 | beside | move_left (beside));

  return (View){ board,
                 planes[2] & planes[0],
                 planes[2] & planes[1],
                 balls & ~planes[2],
                 stacked,
                 beside,
                 alone,
                 alone & ~find_near_pairs (&board, &shifted) };
}

/* Each add_*() function appends sets to @out, and returns the new end. */
static inline Set *
add_contacts (Set *out, const View *view, Set balls)
{
  *out++ = balls & view->stacked;
  *out++ = balls & view->beside;
  *out++ = balls & view->alone;
  return out;
}

/* With the contacts, these tell how many groups a colour forms (its Euler number), and across how
 * many pairs of columns it is joined. */
static inline Set *
add_connections (Set *out, const View *view, Set balls)
{
  const Set beside = balls & view->beside;

  out = add_contacts (out, view, balls);
  *out++ = beside & beside << 1;
  *out++ = fill_columns (beside) & 1;
  return out;
}

/* Which columns have each colour, and the balls that have none of their colour within reach. */
static inline Set *
add_spread (Set *out, const Set *colors)
{
  Set stranded[N_COLORS], only[N_COLORS], ends[N_COLORS], columns[N_COLORS];

  for (int i = 0; i < N_COLORS; i++)
    {
      columns[i] = fill_columns (colors[i]);
      ends[i] = columns[i] & ~move_right (columns[i]) & 1;
      only[i] = colors[i] & ~fill_columns (colors[i] & (colors[i] - 1));
      stranded[i] = only[i] & ~get_sides (columns[i]);
      *out++ = columns[i] & 1;
      *out++ = ends[i];
    }
  *out++ = stranded[0];
  *out++ = stranded[1];
  *out++ = stranded[2] | stranded[3] | stranded[4];
  *out++ = only[0];
  *out++ = only[1];
  *out++ = ~columns[0] & colors[1];
  *out++ = ~columns[0] & (colors[2] | colors[3] | colors[4]);
  *out++ = ~columns[1] & colors[0];
  *out++ = (columns[0] | columns[1]) & 1;
  *out++ = (columns[2] | columns[3] | columns[4]) & 1;
  return out;
}

/* How high the balls lie, and what lies under what. */
static inline Set *
add_heights (Set *out, const View *view)
{
  const Set balls = view->first | view->second | view->minor, lone = view->minor & view->alone;
  const Set edges = ~(move_left (fill_columns (balls)) & move_right (fill_columns (balls)));

  *out++ = balls & 1;
  *out++ = balls & 0xff00;
  *out++ = balls ^ move_right (balls);
  *out++ = view->first & 0x1;
  *out++ = view->first & 0xf;
  *out++ = view->second & 0x1;
  *out++ = view->second & 0xf;
  *out++ = view->minor & 0x3;
  *out++ = lone & 0x1;
  *out++ = lone & 0x7;
  *out++ = lone & 0x3f;
  *out++ = lone & edges;
  *out++ = lone & ~get_sides (balls);
  *out++ = view->second & view->alone & 0x7;
  *out++ = view->first & edges;
  *out++ = view->second & edges;
  *out++ = view->minor & fill_down (view->first);
  *out++ = view->minor & fill_down (view->second);
  *out++ = view->second & fill_down (view->first);
  *out++ = view->first & fill_down (view->second);
  return out;
}

/* For each column, a set whose size grows with what a colour would lose if it were cut between that
 * column and the one before: the lesser of its counts on the two sides. */
static inline Set
weigh_cuts (Set balls, int total)
{
  const Set counts = count_columns (balls), none = { 0 };
  Words sums = (Words) counts, carries;
  Set left, right, loss;

  sums += sums << 16;
  sums += sums << 32;
  carries = sums >> 48;
  carries |= carries << 16;
  carries |= carries << 32;
  carries = __builtin_shufflevector (carries, (Words){ 0 }, 4, 0, 1, 2);
  carries += __builtin_shufflevector (carries, (Words){ 0 }, 4, 0, 1, 2);
  carries += __builtin_shufflevector (carries, (Words){ 0 }, 4, 4, 0, 1);
  left = (Set) (sums + carries) - counts;
  right = (Column) total - left;
  loss = right + ((left - right) & is_less (left, right));
  return (is_less (none, loss) & 0x1) | (is_less (none + 2, loss) & 0x2) |
         (is_less (none + 5, loss) & 0xc) | (is_less (none + 11, loss) & 0x30);
}

/* The weights of the cuts that part @balls. */
static inline Set
find_cuts (const View *view, Set balls, Set weights)
{
  return weights & ~fill_columns (balls & view->beside);
}

/* What keeps the first two colours apart, most of all the columns that lack them. */
static inline Set *
add_gaps (Set *out, const View *view, const Set *weights)
{
  const Set first = view->first, columns = fill_columns (first), balls = get_balls (&view->board);
  const Set inside = balls & ~columns & fill_columns (weights[0]),
            under = columns & ~fill_up (first);
  const Set near = move_right (first | first << 1 | first >> 1);

  *out++ = find_cuts (view, first, weights[0]);
  *out++ = find_cuts (view, view->second, weights[1]);
  *out++ = weights[0] & ~columns;
  *out++ = weights[1] & ~fill_columns (view->second);
  *out++ = weights[0] & ~fill_columns (first & near);
  *out++ = inside;
  *out++ = inside & fill_columns (weights[0] & 0x4);
  *out++ = inside & view->alone;
  *out++ = under;
  *out++ = (under ^ move_right (under)) & columns & move_right (columns);
  return out;
}

/* The balls whose neighbours cannot change through any of the moves in @movable. */
static inline Set
find_fixed (Set movable)
{
  return ~fill_up (movable >> 1 | get_sides (movable));
}

static inline Set *
add_board (Set *out, const View *view, const Set *colors)
{
  const Set fixed = view->alone & find_fixed (view->minor & ~view->alone);

  out = add_connections (out, view, view->first);
  out = add_connections (out, view, view->second);
  out = add_contacts (out, view, view->minor);
  out = add_contacts (out, view, colors[2]);
  *out++ = view->alone & colors[3];
  *out++ = view->isolated & view->first;
  *out++ = view->isolated & view->second;
  *out++ = view->isolated & view->minor;
  *out++ = fixed & view->first;
  *out++ = fixed & view->second;
  *out++ = fixed & view->minor;
  *out++ = view->alone & view->minor & find_fixed ((view->minor | view->second) & ~view->alone);
  return add_heights (add_spread (out, colors), view);
}

/* The board after all groups of the minor colours are removed at once, and again, and again. */
static inline Set *
add_cascade (Set *out, const View *start, const Set *weights)
{
  View view = get_view (keep_only (&start->board, start->board.planes[2] | start->alone));

  *out++ = find_cuts (&view, view.first, weights[0]);
  out = add_connections (out, &view, view.first);
  out = add_contacts (out, &view, view.second);
  out = add_contacts (out, &view, view.minor);
  *out++ = view.minor & view.isolated;

  view = get_view (keep_only (&view.board, view.board.planes[2] | view.alone));
  *out++ = find_cuts (&view, view.first, weights[0]);
  out = add_connections (out, &view, view.first);
  out = add_contacts (out, &view, view.second);
  *out++ = view.minor;
  *out++ = view.minor & view.alone;
  *out++ = view.minor & view.alone & 0x7;
  *out++ = view.minor & view.isolated;

  /* And then without the groups of the first two colours too. */
  view = get_view (keep_only (&view.board, view.alone));
  *out++ = view.minor & view.alone;
  *out++ = view.second & view.alone;
  return out;
}

/* The board without the minor colours, without the first, without the second, and without both. */
static inline Set *
add_projections (Set *out, const View *start, const Set *weights)
{
  View view = get_view (keep_only (&start->board, ~start->minor));

  *out++ = find_cuts (&view, view.first, weights[0]);
  out = add_connections (out, &view, view.first);
  *out++ = find_cuts (&view, view.second, weights[1]);
  out = add_connections (out, &view, view.second);

  view = get_view (keep_only (&start->board, ~start->first));
  *out++ = find_cuts (&view, view.second, weights[1]);
  out = add_connections (out, &view, view.second);
  out = add_contacts (out, &view, view.minor);
  *out++ = view.minor & view.isolated;

  view = get_view (keep_only (&start->board, ~start->second));
  *out++ = find_cuts (&view, view.first, weights[0]);
  *out++ = view.first & view.stacked;
  *out++ = fill_columns (view.first & view.beside) & 1;
  *out++ = view.minor & view.alone;

  view = get_view (keep_only (&start->board, start->minor));
  out = add_contacts (out, &view, view.minor);
  *out++ = view.minor & view.isolated;
  *out++ = view.minor ^ move_right (view.minor);
  *out++ = view.minor & 0xfff0;
  return out;
}

/* Fills in the colours' balls, commonest first, and the first N_NUMBERS inputs. */
static inline void
rank_colors (const FfSameBitboard *board, const FfSameColorBias *bias, Set *colors, gint16 *inputs)
{
  int counts[N_COLORS], biased[N_COLORS], n_single = 0, n_scarce = 0;

#pragma GCC unroll 5
  for (int i = 0; i < N_COLORS; i++)
    {
      counts[i] = count (get_color (board, i + 1));
      biased[i] = counts[i] * (FF_SAME_BIAS_UNIT + bias->parts[i]);
    }

#pragma GCC unroll 5
  for (int i = 0; i < N_COLORS; i++)
    {
      int rank = 0;

      for (int j = 0; j < N_COLORS; j++)
        rank += biased[j] + (j < i) > biased[i];
      colors[rank] = get_color (board, i + 1);
      inputs[rank] = counts[i];
      n_single += counts[i] == 1;
      n_scarce += counts[i] == 2 || counts[i] == 3;
    }

  for (int i = 0; i < 3; i++)
    inputs[N_COLORS + i] = inputs[i] * inputs[i] / 32;
  inputs[N_COLORS + 3] = 8 * (n_single > 0);
  inputs[N_COLORS + 4] = 4 * n_scarce;
}

/* The count of each quarter of the set. */
static inline Words
count_quarters (Set set)
{
#ifdef __AVX2__
  const __m256i table =
      _mm256_broadcastsi128_si256 (_mm_setr_epi8 (0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i low = _mm256_shuffle_epi8 (table, (__m256i) (set & 0x0f0f));
  const __m256i high = _mm256_shuffle_epi8 (table, (__m256i) (set >> 4 & 0x0f0f));

  return (Words) _mm256_sad_epu8 (_mm256_add_epi8 (low, high), _mm256_setzero_si256 ());
#else
  Words words = (Words) count_columns (set);

  words += words >> 32;
  return (words + (words >> 16)) & 0xff;
#endif
}

/* Counts four sets at once, in the four 16-bit fields of a word. */
static inline void
count_four (const Set *sets, gint16 *counts)
{
  const Words words = count_quarters (sets[0]) | count_quarters (sets[1]) << 16 |
                      count_quarters (sets[2]) << 32 | count_quarters (sets[3]) << 48;
  const Words halves = words + __builtin_shufflevector (words, words, 2, 3, 0, 1);
  const guint64 sums = halves[0] + halves[1];

  memcpy (counts, &sums, sizeof sums);
}

/* Returns FALSE if the game is over. */
static gboolean
compute_inputs (const FfSameBitboard *board,
                const FfSameColorBias *bias,
                Set *colors,
                gint16 *inputs)
{
  Set patterns[N_PATTERNS] __attribute__ ((aligned (SET_SIZE))), *end;
  Set weights[2];
  View view;

  rank_colors (board, bias, colors, inputs);
  view =
      get_view ((FfSameBitboard){ { colors[0] | colors[2] | colors[4],
                                    colors[1] | colors[3] | colors[4], colors[0] | colors[1] } });
  for (int i = 0; i < 2; i++)
    weights[i] = weigh_cuts (colors[i], inputs[i]);
  end = add_cascade (patterns, &view, weights);
  end = add_projections (end, &view, weights);
  end = add_board (end, &view, colors);
  end = add_gaps (end, &view, weights);
  g_assert (end == patterns + N_PATTERNS);

  /* The last four overlap those before them. */
  for (int i = 0; i < N_PATTERNS - 4; i += 4)
    count_four (patterns + i, inputs + N_NUMBERS + i);
  count_four (end - 4, inputs + FF_SAME_N_INPUTS - 4);
  return !is_empty (view.stacked | view.beside);
}

static void
get_inputs (const FfSameBitboard *board, gint16 *inputs)
{
  Set colors[N_COLORS];

  compute_inputs (board, &(FfSameColorBias){ 0 }, colors, inputs);
}

/* The network */

#ifdef __AVX2__
#define N_LANES 8
#else
#define N_LANES 4
#endif

/* Sums wrap round, so every build agrees even if one overflows. */
typedef guint32 Sums __attribute__ ((vector_size (4 * N_LANES), aligned (4), may_alias));
typedef gint32 SignedSums __attribute__ ((vector_size (4 * N_LANES)));

/* Multiplies two inputs by their weights in each of N_LANES units. */
static inline Sums
multiply_pair (const gint16 *inputs, const gint16 *weights)
{
#ifdef __AVX2__
  return (Sums) _mm256_madd_epi16 (_mm256_broadcastd_epi32 (_mm_loadu_si32 (inputs)),
                                   _mm256_loadu_si256 ((const __m256i *) weights));
#elif defined(__SSE2__)
  return (Sums) _mm_madd_epi16 (_mm_shuffle_epi32 (_mm_loadu_si32 (inputs), 0),
                                _mm_loadu_si128 ((const __m128i *) weights));
#else
  const Sums pairs = *(const Sums *) weights;

  return (Sums) (((SignedSums) (pairs << 16) >> 16) * inputs[0] +
                 ((SignedSums) pairs >> 16) * inputs[1]);
#endif
}

G_ALWAYS_INLINE static inline void
run_layer (const gint16 *inputs,
           int n_inputs,
           const gint16 *weights,
           const gint32 *biases,
           int shift,
           gint16 *units,
           int n_units)
{
  Sums sums[FF_SAME_N_FIRST / N_LANES];
  gint32 values[FF_SAME_N_FIRST];

  for (int j = 0; j < n_units / N_LANES; j++)
    sums[j] = ((const Sums *) biases)[j];
#pragma GCC unroll 2
  for (int i = 0; i < n_inputs; i += 2)
#pragma GCC unroll 16
    for (int j = 0; j < n_units / N_LANES; j++)
      sums[j] += multiply_pair (inputs + i, weights + i * n_units + 2 * N_LANES * j);
  for (int j = 0; j < n_units / N_LANES; j++)
    ((Sums *) values)[j] = sums[j];
  for (int j = 0; j < n_units; j++)
    units[j] = CLAMP (values[j] >> shift, 0, G_MAXINT16);
}

G_GNUC_NO_INLINE static int
run_network (const FfSameNetwork *network, const gint16 *inputs)
{
  gint16 first[FF_SAME_N_FIRST], second[FF_SAME_N_SECOND];
  guint32 sum = network->output_bias;

  run_layer (inputs, FF_SAME_N_INPUTS, network->first_weights, network->first_biases,
             FF_SAME_WEIGHT_BITS - FF_SAME_UNIT_BITS, first, FF_SAME_N_FIRST);
  run_layer (first, FF_SAME_N_FIRST, network->second_weights, network->second_biases,
             FF_SAME_WEIGHT_BITS, second, FF_SAME_N_SECOND);
  for (int i = 0; i < FF_SAME_N_SECOND; i++)
    sum += second[i] * network->output_weights[i];
  return ff_same_network_get_baseline (inputs) +
         (gint32) sum / ((1 << (FF_SAME_WEIGHT_BITS + FF_SAME_UNIT_BITS)) / FF_SAME_OUTPUT_POINTS);
}

/* Moves */

static void
evaluate (const FfSameBitboard *board, const FfSameEvaluator *evaluator, FfSameChild *child)
{
  gint16 inputs[FF_SAME_N_INPUTS];
  Set colors[N_COLORS];

  child->estimate = compute_inputs (board, &evaluator->bias, colors, inputs)
                        ? run_network (evaluator->network, inputs)
                        : FF_SAME_OVER;
  child->bucket_hash = hash_bottom_rows (colors[0], evaluator);
}

/* Forward pruning. A move that is far worse than the best one is likely to stay so while the
 * cells around it do not change. So a board carries the balls of such moves, which its
 * descendants do not try. A move clears the marks on and beside the cells that it changes, and in a
 * few other columns, so that none lasts long. */
typedef struct
{
  FfSameBitboard board;
  Set pruned;
} MarkedBoard;

static void
pack_marked (const FfSamePosition *position, FfSameBitboard *board)
{
  pack (position, board);
  ((MarkedBoard *) board)->pruned = (Set){ 0 };
}

static int
play_marked (const FfSameBitboard *board, FfSameBitCell seed_cell, FfSameBitboard *after)
{
  const int size = play (board, seed_cell, after);
  const Set changed = (board->planes[0] ^ after->planes[0]) |
                      (board->planes[1] ^ after->planes[1]) | (board->planes[2] ^ after->planes[2]);
  const Column phase = count (get_balls (after));
  const Set expired = (Set) (((get_column_numbers () + phase) & (PRUNING_PERIOD - 1)) == 0);
  const Set stale = fill_up (changed | get_sides (changed)) | expired;

  ((MarkedBoard *) after)->pruned = ((const MarkedBoard *) board)->pruned & ~stale;
  return size;
}

/* Lists the moves that have a ball outside @pruned, and returns how many there are. */
static int
list_moves (const FfSameBitboard *board, Set pruned, Set *groups, FfSameChild *children)
{
  int n = 0;

  for (int color = 1; color <= N_COLORS; color++)
    {
      const Set balls = get_color (board, color);

      for (Set rest = balls & get_around (balls) & ~pruned; !is_empty (rest); n++)
        {
          groups[n] = find_group (balls, find_first (rest));
          children[n] = (FfSameChild){ find_first (groups[n]), count (groups[n]) };
          rest &= ~groups[n];
        }
    }
  return n;
}

static int
expand (FfSameBitboard *board, const FfSameEvaluator *evaluator, FfSameChild *children)
{
  Set *pruned = &((MarkedBoard *) board)->pruned, groups[MAX_MOVES];
  FfSameBitboard boards[MAX_MOVES];
  int values[MAX_MOVES], best = G_MININT / 2, n;

  while ((n = list_moves (board, *pruned, groups, children)) == 0 && !is_empty (*pruned))
    *pruned = (Set){ 0 };

  for (int i = 0; i < n; i++)
    remove_group (board, groups[i], children[i].seed_cell.column, &boards[i]);
  for (int i = 0; i < n; i++)
    {
      evaluate (&boards[i], evaluator, &children[i]);
      values[i] = ff_same_score_move (evaluator->options, children[i].size, 0) +
                  (children[i].estimate == FF_SAME_OVER ? 0 : children[i].estimate);
      best = MAX (best, values[i]);
    }
  for (int i = 0; i < n; i++)
    *pruned = values[i] < best - PRUNING_MARGIN ? *pruned | groups[i] : *pruned & ~groups[i];
  return n;
}

const FfSameKernel FF_KERNEL_NAME = { sizeof (MarkedBoard), STEPS_PER_MOVE, pack_marked,
                                      play_marked,          expand,         get_inputs };
