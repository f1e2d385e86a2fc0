#include "widgets/board/ff-hint-controller.h"

#include "engine/solver/ff-solver-task.h"
#include "widgets/ff-announce.h"

#include <glib/gi18n.h>

/* The time for the player to see one move, or the mark for the next. */
#define PAUSE_SECONDS 0.4

#define SHOW_ME_TEXT N_ ("Showing you how. Escape stops it.")

typedef enum
{
  STATE_IDLE,
  STATE_HINT,
  STATE_SHOW_ME,
} State;

struct _FfHintController
{
  GObject parent_instance;

  FfBoard *board;
  FfBoardGame *game;
  FfSolverTask *solver_task;

  State state;
  FfSolverMode solver_mode; /* at the last restart_search() */
  gboolean has_shown;       /* Show Me has played a move since it started */
  gboolean is_moving;       /* the controller itself is changing the game */
  gint64 ready_time;        /* the monotonic time before which no move is played */
  guint timer;
};

G_DEFINE_FINAL_TYPE (FfHintController, ff_hint_controller, G_TYPE_OBJECT)

static void
set_state (FfHintController *self, State state)
{
  const gboolean was_showing = self->state == STATE_SHOW_ME;

  self->state = state;
  self->has_shown &= state == STATE_SHOW_ME;
  if (was_showing != (state == STATE_SHOW_ME))
    g_signal_emit_by_name (self, "showing-changed");
}

/* Cancels the search, the pending move and the hint. Then starts a search from the current position
 * if the player wants a move, or it is the computer's turn. */
static void
restart_search (FfHintController *self)
{
  const gboolean can_play =
      gtk_widget_get_mapped (GTK_WIDGET (self->board)) && !ff_board_game_is_over (self->game);
  const FfSolverMode solver_mode = ff_board_get_solver_mode (self->board);
  const char *const hint_texts[] = {
    [STATE_IDLE] = NULL,
    [STATE_HINT] = _ ("Looking for a good move…"),
    [STATE_SHOW_ME] = _ (SHOW_ME_TEXT),
  };

  self->solver_mode = solver_mode;
  g_clear_handle_id (&self->timer, g_source_remove);
  ff_solver_task_cancel (self->solver_task);
  if (!can_play || (solver_mode.is_computer_turn && self->state == STATE_HINT))
    set_state (self, STATE_IDLE);

  ff_board_set_hint (self->board, NULL);
  ff_board_set_hint_text (self->board, hint_texts[self->state]);
  if (can_play && (solver_mode.is_computer_turn || self->state != STATE_IDLE))
    ff_solver_task_solve (self->solver_task, self->game, ff_board_get_position (self->board),
                          solver_mode.value);
}

void
ff_hint_controller_update_solver_mode (FfHintController *self)
{
  g_return_if_fail (FF_IS_HINT_CONTROLLER (self));

  const FfSolverMode solver_mode = ff_board_get_solver_mode (self->board);

  if (solver_mode.value != self->solver_mode.value ||
      solver_mode.is_computer_turn != self->solver_mode.is_computer_turn)
    restart_search (self);
}

static void
enter_state (FfHintController *self, State state)
{
  set_state (self, state);
  restart_search (self);
}

void
ff_hint_controller_give_hint (FfHintController *self)
{
  g_return_if_fail (FF_IS_HINT_CONTROLLER (self));
  g_return_if_fail (self->game != NULL);

  if (self->state != STATE_HINT)
    enter_state (self, STATE_HINT);
}

gboolean
ff_hint_controller_is_showing (FfHintController *self)
{
  g_return_val_if_fail (FF_IS_HINT_CONTROLLER (self), FALSE);

  return self->state == STATE_SHOW_ME;
}

void
ff_hint_controller_set_showing (FfHintController *self, gboolean showing)
{
  g_return_if_fail (FF_IS_HINT_CONTROLLER (self));

  enter_state (self, showing ? STATE_SHOW_ME : STATE_IDLE);
  if (self->state == STATE_SHOW_ME)
    ff_announce (self->board, _ (SHOW_ME_TEXT));
}

gboolean
ff_hint_controller_stop (FfHintController *self)
{
  g_return_val_if_fail (FF_IS_HINT_CONTROLLER (self), FALSE);
  g_return_val_if_fail (self->game != NULL, FALSE);

  const gboolean was_busy = self->state != STATE_IDLE;

  if (was_busy || !ff_board_get_solver_mode (self->board).is_computer_turn)
    enter_state (self, STATE_IDLE);
  return was_busy;
}

/* Solutions */

static FfMove
get_best_move (FfHintController *self)
{
  return g_array_index (ff_solver_task_get_solution (self->solver_task)->moves, FfMove, 0);
}

static void
make_move (gpointer data)
{
  FfHintController *self = data;
  const gboolean joins = self->has_shown;

  self->timer = 0;
  self->has_shown = self->state == STATE_SHOW_ME;
  if (!self->solver_mode.is_computer_turn)
    ff_board_game_set_computer_played (self->game);

  self->is_moving = TRUE;
  if (ff_board_game_play (self->game, get_best_move (self)) && joins)
    ff_game_join_changes (FF_GAME (self->game));
  self->is_moving = FALSE;
}

static void
move_when_ready (FfHintController *self)
{
  const gint64 wait = self->ready_time - g_get_monotonic_time ();

  self->timer = g_timeout_add_once (MAX (wait, 0) / 1000, make_move, self);
}

static void
pause_for (FfHintController *self, double seconds)
{
  const gint64 end = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);

  self->ready_time = MAX (self->ready_time, end);
}

static void
give_answer (FfHintController *self, const char *text)
{
  set_state (self, STATE_IDLE);
  ff_board_set_hint_text (self->board, text);
  ff_announce (self->board, text);
}

static void
show_hint (FfHintController *self)
{
  const FfMove move = get_best_move (self);
  g_autofree char *text = FF_BOARD_GET_CLASS (self->board)->describe_hint (self->board, move);

  ff_board_game_set_deal_shown (self->game);
  ff_board_set_hint (self->board, &move);
  if (self->state == STATE_SHOW_ME)
    {
      pause_for (self, PAUSE_SECONDS);
      move_when_ready (self);
    }
  else
    give_answer (self, text);
}

static void
on_solved (FfHintController *self)
{
  const FfSolution *solution = ff_solver_task_get_solution (self->solver_task);

  if (solution->moves->len == 0)
    {
      ff_board_game_set_helped (self->game);
      give_answer (self, solution->is_optimal ? _ ("There is no way to win from here.")
                                              : _ ("No way to win was found in time."));
    }
  else if (ff_board_get_solver_mode (self->board).is_computer_turn)
    move_when_ready (self);
  else
    show_hint (self);
}

/* Following the game */

/* If undo or redo lands on the computer's turn, continues in the same direction. Otherwise the
 * computer would move at once, and so discard the moves that can be redone. If the computer moved
 * first, that move is redone. Returns whether the game was changed. */
static gboolean
skip_computers_turn (FfHintController *self)
{
  FfGame *game = FF_GAME (self->game);
  const gboolean goes_back =
      ff_board_game_get_last_transition (self->game).undone && ff_game_can_undo (game);

  if (!ff_board_get_solver_mode (self->board).is_computer_turn ||
      !(goes_back || ff_game_can_redo (game)))
    return FALSE;

  self->is_moving = TRUE;
  (goes_back ? ff_game_undo : ff_game_redo) (game);
  self->is_moving = FALSE;
  return TRUE;
}

static void
on_game_changed (FfHintController *self)
{
  if (!self->is_moving)
    {
      set_state (self, STATE_IDLE);
      if (skip_computers_turn (self))
        return;
    }

  self->ready_time = 0;
  pause_for (self, ff_board_get_move_duration (self->board) + PAUSE_SECONDS);
  restart_search (self);
}

void
ff_hint_controller_set_game (FfHintController *self, FfBoardGame *game)
{
  g_return_if_fail (FF_IS_HINT_CONTROLLER (self));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, game);
  ff_board_set_game (self->board, game);

  /* Connect after the other handlers, because this one may change the game again. */
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  pause_for (self, 2 * PAUSE_SECONDS);
  enter_state (self, STATE_IDLE);
}

/* The object */

static void
ff_hint_controller_dispose (GObject *object)
{
  FfHintController *self = FF_HINT_CONTROLLER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->solver_task);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (ff_hint_controller_parent_class)->dispose (object);
}

static void
ff_hint_controller_class_init (FfHintControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ff_hint_controller_dispose;

  g_signal_new ("showing-changed", FF_TYPE_HINT_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
ff_hint_controller_init (FfHintController *self)
{
  self->solver_task = ff_solver_task_new ();
  g_signal_connect_swapped (self->solver_task, "solved", G_CALLBACK (on_solved), self);
}

FfHintController *
ff_hint_controller_new (FfBoard *board)
{
  FfHintController *self = g_object_new (FF_TYPE_HINT_CONTROLLER, NULL);

  self->board = board;
  g_signal_connect_object (board, "map", G_CALLBACK (restart_search), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "unmap", G_CALLBACK (restart_search), self, G_CONNECT_SWAPPED);
  return self;
}
