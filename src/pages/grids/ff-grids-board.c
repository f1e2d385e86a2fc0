#include "pages/grids/ff-grids-board.h"

#include "pages/grids/ff-grids-renderer.h"
#include "sound/ff-sound.h"
#include "widgets/board/ff-ball.h"
#include "widgets/ff-announce.h"

#include <glib/gi18n.h>

struct _FfGridsBoard
{
  FfBoard parent_instance;

  FfGridsNames names;
  FfGridsPosition animated; /* the position after the animated move, also during undo */
};

G_DEFINE_FINAL_TYPE (FfGridsBoard, ff_grids_board, FF_TYPE_BOARD)

static const FfGridsPosition *
get_position (FfBoard *board)
{
  return FF_GRIDS_POSITION (ff_board_get_position (board));
}

static const char *
get_name (FfBoard *board, FfGridsPlayer player)
{
  return ff_grids_names_get (&FF_GRIDS_BOARD (board)->names, player);
}

static void
ff_grids_board_activate (FfBoard *board, FfCell cell)
{
  ff_board_play (board, (FfMove){ FF_GRIDS_PICK, { cell } });
}

static FfSolverMode
ff_grids_board_get_solver_mode (FfBoard *board)
{
  const FfGridsPlayer mover = ff_grids_get_mover (get_position (board));
  const FfGridsStrength strength = FF_GRIDS_BOARD (board)->names.strengths[mover == FF_GRIDS_BLUE];

  if (mover == FF_GRIDS_NOBODY || strength == FF_GRIDS_PERSON)
    return (FfSolverMode){ FF_GRIDS_HARD };
  return (FfSolverMode){ strength, TRUE };
}

static char *
describe_dot (FfBoard *board, FfCell dot)
{
  const FfGridsPosition *position = get_position (board);
  FfGridsPlayer owner = ff_grids_get_dot (position, dot);
  int n_wins = ff_grids_find_wins (position, dot, NULL);

  if (owner == FF_GRIDS_HOLE)
    /* Translators: a place on the board that has no dot. */
    return g_strdup (_ ("hole"));
  if (owner == FF_GRIDS_NEUTRAL)
    /* Translators: a dot that belongs to neither player. */
    return g_strdup (_ ("taken from the start"));
  if (owner != FF_GRIDS_NOBODY)
    /* Translators: a dot, such as "red circle of Ann". */
    return g_strdup_printf (ff_cell_equal (dot, position->last) ? _ ("%s of %s, last move")
                                                                : _ ("%s of %s"),
                            ff_ball_get_name (owner), get_name (board, owner));
  if (n_wins > 0)
    return g_strdup_printf (ngettext ("free, wins %d square", "free, wins %d squares", n_wins),
                            n_wins);
  return g_strdup (_ ("free"));
}

static char *
ff_grids_board_describe_cell (FfBoard *board, FfCell cell)
{
  g_autofree char *dot = describe_dot (board, cell);
  FfGridsPlayer owner = ff_grids_get_square (get_position (board), cell);

  if (owner == FF_GRIDS_NOBODY)
    return g_steal_pointer (&dot);
  return g_strdup_printf (_ ("%s; %s has the square at its lower right"), dot,
                          get_name (board, owner));
}

static char *
ff_grids_board_describe_status (FfBoard *board)
{
  const FfGridsPosition *position = get_position (board);
  const char *mover = get_name (board, ff_grids_get_mover (position));
  FfCell target;
  int n_wins =
      ff_board_get_target (board, &target) ? ff_grids_find_wins (position, target, NULL) : 0;

  if (ff_grids_awaits_swap (position))
    return g_strdup (_ ("The first game of the match is over."));
  if (ff_board_get_solver_mode (board).is_computer_turn)
    return g_strdup_printf (_ ("%s is thinking…"), mover);
  if (n_wins > 0)
    return g_strdup_printf (ngettext ("%s’s turn. This dot wins %d square.",
                                      "%s’s turn. This dot wins %d squares.", n_wins),
                            mover, n_wins);
  return g_strdup_printf (_ ("%s’s turn. The fourth corner wins a square."), mover);
}

static char *
ff_grids_board_describe_hint (FfBoard *board, FfMove move)
{
  if (move.kind == FF_GRIDS_SWAP)
    return g_strdup (_ ("Hint: start the second game."));
  return g_strdup_printf (_ ("Hint: pick the dot at row %d, column %d."), move.cells[0].row + 1,
                          move.cells[0].column + 1);
}

static void
announce_squares (FfBoard *board)
{
  const FfGridsCount count = ff_grids_count_all (get_position (board));

  /* Translators: each player's squares, such as "Ann 3, Hard Bot 5." */
  ff_announce_printf (board, _ ("%s %d, %s %d."), get_name (board, FF_GRIDS_RED), count.red,
                      get_name (board, FF_GRIDS_BLUE), count.blue);
}

static void
announce_turn (FfBoard *board)
{
  const FfGridsPosition *position = get_position (board);

  if (ff_grids_awaits_swap (position))
    ff_announce (board, _ ("The first game of the match is over."));
  else if (!ff_grids_is_over (position))
    ff_announce_printf (board, _ ("%s’s turn."), get_name (board, ff_grids_get_mover (position)));
}

static void
ff_grids_board_announce_state (FfBoard *board)
{
  const FfGridsPosition *position = get_position (board);
  const int n_free = position->n_free;

  announce_squares (board);
  if (position->n_picked > 0 && n_free > 0)
    ff_announce_printf (board, _ ("Last move: row %d, column %d."), position->last.row + 1,
                        position->last.column + 1);
  if (n_free > 0)
    ff_announce_printf (board, ngettext ("%d free dot.", "%d free dots.", n_free), n_free);
  announce_turn (board);
}

/* A bot replies within a second, so its turn is not announced. Two bots outrun speech. */
static void
ff_grids_board_announce_move (FfBoard *board, const FfTransition *transition)
{
  const FfGridsStrength *strengths = FF_GRIDS_BOARD (board)->names.strengths;
  const FfGridsPlayer mover = ff_grids_get_mover (FF_GRIDS_POSITION (transition->before));
  const FfCell dot = transition->move.cells[0];
  const int n_won = transition->after->score - transition->before->score;

  if (strengths[0] != FF_GRIDS_PERSON && strengths[1] != FF_GRIDS_PERSON)
    return;

  if (transition->move.kind == FF_GRIDS_SWAP)
    ff_announce (board, _ ("The second game begins."));
  else
    /* Translators: a player's move, such as "Ann: row 3, column 5." */
    ff_announce_printf (board, _ ("%s: row %d, column %d."), get_name (board, mover), dot.row + 1,
                        dot.column + 1);

  if (n_won > 0)
    {
      ff_announce_printf (board, ngettext ("%d square won.", "%d squares won.", n_won), n_won);
      announce_squares (board);
    }
  if (!ff_board_get_solver_mode (board).is_computer_turn)
    announce_turn (board);
}

static double
ff_grids_board_prepare_animation (FfBoard *board, const FfTransition *transition)
{
  FF_GRIDS_BOARD (board)->animated = *FF_GRIDS_POSITION (transition->after);
  return ff_grids_renderer_get_seconds (FF_GRIDS_POSITION (transition->after));
}

static void
ff_grids_board_play_sounds (FfBoard *board, const FfTransition *transition)
{
  ff_sound_play (FF_EFFECT_PLACE, 0);
  if (ff_grids_is_over (FF_GRIDS_POSITION (transition->after)))
    ff_sound_play (FF_EFFECT_WIN,
                   ff_grids_renderer_get_seconds (FF_GRIDS_POSITION (transition->after)));
  else if (transition->after->score > transition->before->score)
    ff_sound_play (FF_EFFECT_POINT, 0);
}

static void
ff_grids_board_draw (FfBoard *board, const FfDrawContext *context)
{
  const FfGridsPosition *animated = &FF_GRIDS_BOARD (board)->animated;
  gboolean is_undone = animated->n_picked > get_position (board)->n_picked;
  const FfCell target =
      ff_board_get_solver_mode (board).is_computer_turn ? FF_NO_CELL : context->target;
  double time;

  if (ff_board_get_move_time (board, &time))
    ff_grids_renderer_draw (animated, context, time, is_undone ? FF_NO_CELL : target);
  else
    ff_grids_renderer_draw (get_position (board), context, INFINITY, target);
}

static void
ff_grids_board_class_init (FfGridsBoardClass *klass)
{
  FfBoardClass *board_class = FF_BOARD_CLASS (klass);

  board_class->prepare_animation = ff_grids_board_prepare_animation;
  board_class->play_sounds = ff_grids_board_play_sounds;
  board_class->draw = ff_grids_board_draw;
  board_class->describe_cell = ff_grids_board_describe_cell;
  board_class->describe_status = ff_grids_board_describe_status;
  board_class->describe_hint = ff_grids_board_describe_hint;
  board_class->announce_move = ff_grids_board_announce_move;
  board_class->announce_state = ff_grids_board_announce_state;
  board_class->get_solver_mode = ff_grids_board_get_solver_mode;
  board_class->activate = ff_grids_board_activate;
}

static void
ff_grids_board_init (FfGridsBoard *self)
{
  self->names.strengths[0] = self->names.strengths[1] = FF_GRIDS_PERSON;
}

void
ff_grids_board_set_names (FfGridsBoard *self, const FfGridsNames *names)
{
  g_return_if_fail (FF_IS_GRIDS_BOARD (self));

  if (g_str_equal (names->plain[0], self->names.plain[0]) &&
      g_str_equal (names->plain[1], self->names.plain[1]) &&
      memcmp (names->strengths, self->names.strengths, sizeof names->strengths) == 0)
    return;

  self->names = *names;
  ff_board_refresh (FF_BOARD (self));
}
