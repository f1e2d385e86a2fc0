#include "pages/pipes/ff-pipes-board.h"

#include "games/pipes/ff-pipes-solver.h"
#include "games/pipes/no-leaks/ff-no-leaks-reason.h"
#include "pages/pipes/ff-piece-art.h"
#include "pages/pipes/ff-pipes-renderer.h"
#include "sound/ff-sound.h"
#include "widgets/ff-announce.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

typedef struct
{
  int click_move;
  FfPipesRenderer still, animation;
} FfPipesBoardPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (FfPipesBoard, ff_pipes_board, FF_TYPE_BOARD)

enum
{
  PROP_CLICK_MOVE = 1,
};

static FfPipesBoardPrivate *
get_private (gpointer self)
{
  return ff_pipes_board_get_instance_private (self);
}

/* Playing */

static void
ff_pipes_board_activate (FfBoard *board, FfCell cell)
{
  int kind = ff_board_is_using_keys (board) ? FF_PIPES_TURN : get_private (board)->click_move;

  ff_board_play (board, (FfMove){ kind, { cell } });
}

static void
ff_pipes_board_activate_secondary (FfBoard *board, FfCell cell)
{
  ff_board_play (board, (FfMove){ FF_PIPES_TURN_BACK, { cell } });
}

static void
ff_pipes_board_activate_middle (FfBoard *board, FfCell cell)
{
  ff_board_play (board, (FfMove){ FF_PIPES_LOCK, { cell } });
}

/* Status and accessible labels */

static char *
ff_pipes_board_describe_cell (FfBoard *board, FfCell cell)
{
  static const char *const sides[FF_N_SIDES] = { N_ ("right"), N_ ("down"), N_ ("left"),
                                                 N_ ("up") };
  const FfPipesState *state = &get_private (board)->still.after;
  const int index = ff_position_get_index (&state->position.base, cell);
  const FfPiece piece = state->position.pieces[index];
  const guint open_ends = ff_pipes_is_no_leaks (&state->position)
                              ? ff_pipes_get_open_ends (&state->position, index)
                              : 0;
  GString *text = g_string_new (ff_piece_get_name (piece));

  for (int side = 0; side < FF_N_SIDES && piece != FF_PIECE_SINK; side++)
    if (ff_sides_have (open_ends, side))
      /* Translators: read aloud for a pipe that meets no other, such as "curve, right (open)". */
      g_string_append_printf (text, _ (", %s (open)"), _ (sides[side]));
    else if (ff_sides_have (ff_pipes_get_openings (&state->position, index), side))
      /* Translators: read aloud, such as "curve, right, down, full of water, locked". */
      g_string_append_printf (text, _ (", %s"), _ (sides[side]));

  if (piece != FF_PIECE_TAP)
    g_string_append_printf (text, _ (", %s"),
                            state->flow.steps[index] != FF_PIPES_DRY ? _ ("full of water")
                                                                     : _ ("dry"));
  if (state->position.locks[index])
    g_string_append_printf (text, _ (", %s"), _ ("locked"));
  return g_string_free (text, FALSE);
}

static char *
describe_no_leaks_status (const FfPipesState *state)
{
  const int n_cells = ff_position_count_cells (&state->position.base);
  const int n_open = ff_pipes_count_open_ends (&state->position);

  /* Translators: the last number counts the ends of pipes that meet no other pipe. */
  return g_strdup_printf (ngettext ("Water reaches %d of %d pieces. %d end is open.",
                                    "Water reaches %d of %d pieces. %d ends are open.", n_open),
                          state->flow.n_wet, n_cells, n_open);
}

static char *
describe_sinks (const FfPipesFlow *flow)
{
  return g_strdup_printf (
      ngettext ("Water reaches %d of %d sink.", "Water reaches %d of %d sinks.", flow->n_sinks),
      flow->n_fed, flow->n_sinks);
}

static char *
ff_pipes_board_describe_status (FfBoard *board)
{
  const FfPipesFlow *flow = &get_private (board)->still.after.flow;

  if (ff_pipes_is_no_leaks (&get_private (board)->still.after.position))
    return describe_no_leaks_status (&get_private (board)->still.after);
  if (flow->n_sinks == 1)
    return g_strdup (_ ("Turn pieces to fill the sink. Leaks do no harm."));
  if (flow->n_fed == 0)
    return g_strdup (_ ("Lead water to every sink. Leaks do no harm."));
  return describe_sinks (flow);
}

/* The reason comes first, because a narrow window cuts the status short, and the mark on the board
 * shows the rest. */
static char *
describe_hint_with_reason (FfMove move, const char *reason)
{
  const int row = move.cells[0].row + 1, column = move.cells[0].column + 1;

  if (move.kind == FF_PIPES_LOCK)
    return g_strdup_printf (_ ("Hint: %s. Unlock row %d, column %d."), reason, row, column);
  if (move.kind == FF_PIPES_TURN_BACK)
    return g_strdup_printf (_ ("Hint: %s. Turn row %d, column %d back."), reason, row, column);
  /* Translators: %s is a reason, such as "this straight cannot point at the wall". */
  return g_strdup_printf (_ ("Hint: %s. Turn row %d, column %d clockwise."), reason, row, column);
}

static char *
ff_pipes_board_describe_hint (FfBoard *board, FfMove move)
{
  const int row = move.cells[0].row + 1, column = move.cells[0].column + 1;
  const FfPipesPosition *position = FF_PIPES_POSITION (ff_board_get_position (board));
  const int index = ff_position_get_index (&position->base, move.cells[0]);
  FfNoLeaksReason reason;

  if (ff_pipes_is_no_leaks (position) && ff_no_leaks_explain (position, index, &reason))
    {
      g_autofree char *words = ff_no_leaks_describe_reason (&reason, position->pieces[index]);

      return describe_hint_with_reason (move, words);
    }

  if (move.kind == FF_PIPES_LOCK)
    return g_strdup_printf (_ ("Hint: unlock row %d, column %d."), row, column);
  if (move.kind == FF_PIPES_TURN_BACK)
    return g_strdup_printf (_ ("Hint: turn row %d, column %d back."), row, column);
  return g_strdup_printf (_ ("Hint: turn row %d, column %d clockwise."), row, column);
}

static FfSolverMode
ff_pipes_board_get_solver_mode (FfBoard *board)
{
  return (FfSolverMode){ FF_PIPES_WITH_REASONS };
}

/* Announcements */

static void
ff_pipes_board_announce_state (FfBoard *board)
{
  const FfPipesState *state = &get_private (board)->still.after;
  const int n_turns = state->position.base.score;
  g_autofree char *water = ff_pipes_is_no_leaks (&state->position)
                               ? describe_no_leaks_status (state)
                               : describe_sinks (&state->flow);

  ff_announce (board, water);
  ff_announce_printf (board, ngettext ("%'d turn", "%'d turns", n_turns), n_turns);
}

static void
ff_pipes_board_announce_move (FfBoard *board, const FfTransition *transition)
{
  g_autofree char *piece = ff_pipes_board_describe_cell (board, transition->move.cells[0]);

  ff_announce (board, piece);
  if (transition->move.kind != FF_PIPES_LOCK)
    FF_BOARD_GET_CLASS (board)->announce_state (board);
}

/* Drawing */

static void
ff_pipes_board_reset (FfBoard *board)
{
  const FfPosition *position = ff_board_get_position (board);

  ff_pipes_renderer_init (&get_private (board)->still, position, position);
}

static double
ff_pipes_board_prepare_animation (FfBoard *board, const FfTransition *transition)
{
  ff_pipes_renderer_init (&get_private (board)->animation, transition->before, transition->after);
  return get_private (board)->animation.seconds;
}

static void
ff_pipes_board_play_sounds (FfBoard *board, const FfTransition *transition)
{
  const FfPipesRenderer *renderer = &get_private (board)->animation;
  const gboolean is_turn =
      transition->move.kind == FF_PIPES_TURN || transition->move.kind == FF_PIPES_TURN_BACK;

  ff_sound_play (is_turn ? FF_EFFECT_TURN : FF_EFFECT_PLACE, 0);
  if (renderer->seconds > FF_PIPES_TURN_SECONDS)
    ff_sound_play (FF_EFFECT_WATER, FF_PIPES_TURN_SECONDS);
  if (ff_board_is_over (board))
    ff_sound_play (FF_EFFECT_WIN, renderer->seconds);
}

static void
ff_pipes_board_draw (FfBoard *board, const FfDrawContext *context)
{
  FfPipesBoardPrivate *priv = get_private (board);
  double time;

  if (ff_board_get_move_time (board, &time) && priv->animation.seconds > 0)
    ff_pipes_renderer_draw (&priv->animation, context, time);
  else
    ff_pipes_renderer_draw (&priv->still, context, INFINITY);
}

/* An arrow around the piece in the direction to turn it, which leaves the piece visible. */
static void
ff_pipes_board_trace_hint (FfBoard *board, const FfDrawContext *context, FfMove move)
{
  const FfPoint centre = ff_draw_context_locate (context, move.cells[0]);
  const double radius = 0.5 * context->view->scale;
  const double way = move.kind == FF_PIPES_TURN ? 1 : -1, end = -G_PI_2 + way * G_PI_2;

  if (move.kind == FF_PIPES_LOCK)
    {
      ff_board_trace_cell_outline (context, move.cells[0]);
      return;
    }

  cairo_new_sub_path (context->cr);
  (way > 0 ? cairo_arc : cairo_arc_negative) (context->cr, centre.x, centre.y, radius,
                                              end - way * 1.6 * G_PI, end);
  ff_paint_arrowhead (context->cr, end + way * 0.45 * G_PI, 0.4 * radius);
}

/* The widget */

static void
ff_pipes_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CLICK_MOVE)
    g_value_set_int (value, get_private (object)->click_move);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_pipes_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CLICK_MOVE)
    get_private (object)->click_move = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_pipes_board_class_init (FfPipesBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  FfBoardClass *board_class = FF_BOARD_CLASS (klass);

  object_class->get_property = ff_pipes_board_get_property;
  object_class->set_property = ff_pipes_board_set_property;
  board_class->draw_sprite = ff_piece_draw_sprite;
  board_class->game_over_status = N_ ("The board is solved.");
  board_class->reset = ff_pipes_board_reset;
  board_class->prepare_animation = ff_pipes_board_prepare_animation;
  board_class->play_sounds = ff_pipes_board_play_sounds;
  board_class->draw = ff_pipes_board_draw;
  board_class->describe_cell = ff_pipes_board_describe_cell;
  board_class->describe_status = ff_pipes_board_describe_status;
  board_class->describe_hint = ff_pipes_board_describe_hint;
  board_class->announce_move = ff_pipes_board_announce_move;
  board_class->announce_state = ff_pipes_board_announce_state;
  board_class->get_solver_mode = ff_pipes_board_get_solver_mode;
  board_class->trace_hint = ff_pipes_board_trace_hint;
  board_class->activate = ff_pipes_board_activate;
  ff_board_class_add_buttons (board_class, ff_pipes_board_activate_secondary,
                              ff_pipes_board_activate_middle);

  g_object_class_install_property (object_class, PROP_CLICK_MOVE,
                                   g_param_spec_int ("click-move", NULL, NULL, FF_PIPES_TURN,
                                                     FF_PIPES_LOCK, FF_PIPES_TURN,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
ff_pipes_board_init (FfPipesBoard *self)
{
  static const FfKey keys[] = {
    { "BackSpace|<Shift>space|<Shift>Return|<Shift>KP_Enter", "board.activate-secondary",
      N_ ("Turn Back") },
    { "l|<Control>space", "board.activate-middle", N_ ("Lock or Unlock") },
    { NULL },
  };

  ff_keys_add (self, N_ ("Pipes"), FF_KEYS_WITH_FOCUS, keys);
}
