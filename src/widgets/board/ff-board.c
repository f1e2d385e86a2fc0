#include "widgets/board/ff-board-private.h"

#include "sound/ff-sound.h"
#include "widgets/board/ff-ball.h"
#include "widgets/canvas/ff-animation.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

#define MIN_CELL_PIXELS 5 /* pixels */
#define MAX_CELL_PIXELS 200
#define INTRO_SECONDS 0.45
#define SHAKE_SECONDS 0.3

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfBoard, ff_board, FF_TYPE_CANVAS)

enum
{
  PROP_STATUS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

FfBoardPrivate *
ff_board_get_private (FfBoard *self)
{
  return ff_board_get_instance_private (self);
}

/* Following the game */

static char *
describe_status (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  if (ff_board_game_is_over (priv->game))
    return g_strdup (_ (FF_BOARD_GET_CLASS (self)->game_over_status));
  if (priv->move_error != NULL)
    return g_strdup (priv->move_error);
  if (priv->hint_text != NULL)
    return g_strdup (priv->hint_text);
  return FF_BOARD_GET_CLASS (self)->describe_status (self);
}

static void
update_status (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  g_free (priv->status);
  priv->status = describe_status (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATUS]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
update_target (FfBoard *self)
{
  ff_board_get_private (self)->move_error = NULL;
  if (FF_BOARD_GET_CLASS (self)->target_changed != NULL)
    FF_BOARD_GET_CLASS (self)->target_changed (self);
  update_status (self);
}

void
ff_board_refresh (FfBoard *self)
{
  if (ff_board_get_private (self)->game == NULL)
    return;

  ff_board_label_cells (self);
  update_target (self);
}

static gboolean
ff_board_get_content (FfCanvas *canvas, FfRect *content)
{
  const FfPosition *position = ff_board_get_position (FF_BOARD (canvas));
  const double rim = 0.2;

  *content = (FfRect){ -rim, -rim, position->columns + 2 * rim, position->rows + 2 * rim };
  return TRUE;
}

static void
show_whole_board (FfBoard *self)
{
  FfRect content;

  ff_board_get_content (FF_CANVAS (self), &content);
  ff_canvas_set_limits (FF_CANVAS (self),
                        (FfViewLimits){ MIN_CELL_PIXELS, MAX_CELL_PIXELS, content });
  ff_canvas_show (FF_CANVAS (self), content);
}

static void
sync_position (FfBoard *self, gboolean is_new_board)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  const FfPosition *position = ff_board_get_position (self);

  ff_board_forget_hint (self);
  priv->cursor.column = MIN (priv->cursor.column, position->columns - 1);
  priv->cursor.row = MIN (priv->cursor.row, position->rows - 1);
  if (FF_BOARD_GET_CLASS (self)->reset != NULL)
    FF_BOARD_GET_CLASS (self)->reset (self);
  if (is_new_board)
    {
      ff_board_make_cells (self);
      show_whole_board (self);
    }
  ff_board_refresh (self);
}

/* A move that is still being shown is cut short: the picture catches up, and input never waits. */
static void
on_game_changed (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  FfBoardClass *klass = FF_BOARD_GET_CLASS (self);
  FfTransition transition = ff_board_game_get_last_transition (priv->game);

  sync_position (
      self, !ff_cell_equal (ff_position_get_size (ff_board_get_position (self)), priv->cells_size));

  adw_animation_skip (priv->intro);
  if (transition.undone)
    {
      ff_animation_rewind (priv->move_animation, klass->prepare_animation (self, &transition));
      ff_score_popups_clear (priv->score_popups);
      ff_sound_cut_short ();
    }
  else
    {
      ff_animation_play (priv->move_animation, klass->prepare_animation (self, &transition));
      klass->play_sounds (self, &transition);
    }
}

void
ff_board_set_game (FfBoard *self, FfBoardGame *game)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  if (priv->game != NULL)
    g_signal_handlers_disconnect_by_data (priv->game, self);
  g_set_object (&priv->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  sync_position (self, TRUE);

  adw_animation_skip (priv->move_animation);
  ff_score_popups_clear (priv->score_popups);
  ff_animation_play (priv->intro, INTRO_SECONDS);
}

const FfPosition *
ff_board_get_position (FfBoard *self)
{
  return ff_board_game_get_position (ff_board_get_private (self)->game);
}

gboolean
ff_board_is_over (FfBoard *self)
{
  return ff_board_game_is_over (ff_board_get_private (self)->game);
}

gboolean
ff_board_get_target (FfBoard *self, FfCell *cell)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  *cell = priv->cursor;
  return (priv->using_keys || priv->is_hovering) && !ff_board_game_is_over (priv->game);
}

gboolean
ff_board_is_using_keys (FfBoard *self)
{
  return ff_board_get_private (self)->using_keys;
}

gboolean
ff_board_get_move_time (FfBoard *self, double *seconds)
{
  return ff_animation_get_time (ff_board_get_private (self)->transition, seconds);
}

double
ff_board_get_move_duration (FfBoard *self)
{
  AdwAnimation *move_animation = ff_board_get_private (self)->transition;
  double time;

  return ff_animation_get_time (transition, &time)
             ? adw_timed_animation_get_value_to (ADW_TIMED_ANIMATION (transition))
             : 0;
}

FfSolverMode
ff_board_get_solver_mode (FfBoard *self)
{
  FfBoardClass *klass = FF_BOARD_GET_CLASS (self);

  return klass->get_solver_mode != NULL ? klass->get_solver_mode (self) : (FfSolverMode){ 0 };
}

void
ff_board_play (FfBoard *self, FfMove move)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  const gboolean must_wait = ff_board_get_solver_mode (self).is_computer_turn;

  if (!must_wait && ff_board_game_play (priv->game, move))
    return;

  priv->move_error = must_wait ? _ ("It is the computer’s turn.")
                               : ff_rules_check_move (ff_board_game_get_rules (priv->game),
                                                      ff_board_get_position (self), move);
  ff_animation_play (priv->shake, SHAKE_SECONDS);
  ff_sound_play (FF_EFFECT_REFUSAL, 0);
  update_status (self);
}

void
ff_board_show_points (FfBoard *self, FfScorePopup score_popup)
{
  if (score_popup.points > 0)
    ff_score_popups_add (ff_board_get_private (self)->score_popups, score_popup);
}

/* Drawing */

static void
draw_cursor (FfBoard *self, const FfDrawContext *context)
{
  FfBoardPrivate *priv = ff_board_get_private (self);
  double width = context->view->scale < 40 ? 2 : 4;
  double time;

  cairo_save (context->cr);
  if (priv->move_error != NULL && ff_animation_get_time (priv->shake, &time))
    cairo_translate (context->cr, 1.5 * width * sin (6 * G_PI * time / SHAKE_SECONDS), 0);

  ff_paint_rounded (context->cr,
                    ff_draw_context_snap_rect (context, ff_cell_get_rect (priv->cursor, 0)),
                    context->view->scale / 4);
  ff_paint_set_color (context->cr,
                      priv->move_error != NULL ? context->palette.alarm : context->palette.ink, 1);
  cairo_set_line_width (context->cr, width);
  cairo_stroke (context->cr);
  cairo_restore (context->cr);
}

static void
ff_board_draw (FfCanvas *canvas, cairo_t *cr)
{
  FfBoard *self = FF_BOARD (canvas);
  FfBoardPrivate *priv = ff_board_get_private (self);
  FfDrawContext context = {
    .cr = cr,
    .view = ff_canvas_get_view (canvas),
    .scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .palette = ff_palette_get (),
    .position = ff_board_get_position (self),
    .intro = 1,
  };
  double time;

  if (priv->sprite_cache == NULL)
    priv->sprite_cache =
        ff_sprite_cache_new (FF_BOARD_GET_CLASS (self)->draw_sprite, context.scale_factor);
  context.sprite_cache = priv->sprite_cache;
  if (!ff_board_get_target (self, &context.target))
    context.target = FF_NO_CELL;
  if (ff_animation_get_time (priv->intro, &time))
    context.intro = time / INTRO_SECONDS;

  ff_draw_context_draw_tray (&context);
  FF_BOARD_GET_CLASS (self)->draw (self, &context);
  if (priv->move_error != NULL || (priv->using_keys && ff_widget_holds_focus (GTK_WIDGET (self)) &&
                                   !ff_board_hints_at (self, priv->cursor)))
    draw_cursor (self, &context);
  ff_board_draw_hint (self, &context);
  ff_score_popups_draw (priv->score_popups, &context);
}

static void
drop_sprite_cache (FfBoard *self)
{
  g_clear_pointer (&ff_board_get_private (self)->sprite_cache, ff_sprite_cache_free);
}

/* The widget */

static void
on_moved (FfBoard *self)
{
  if (ff_board_get_private (self)->game == NULL)
    return;

  ff_board_follow_pointer (self);
  ff_board_place_cells_soon (self);
}

static void
ff_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (ff_board_parent_class)->size_allocate (widget, width, height, baseline);
  ff_board_place_cells (FF_BOARD (widget));
}

static void
ff_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STATUS)
    g_value_set_string (value, ff_board_get_private (FF_BOARD (object))->status);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_board_dispose (GObject *object)
{
  FfBoardPrivate *priv = ff_board_get_private (FF_BOARD (object));

  g_clear_handle_id (&priv->cells_timer, g_source_remove);
  g_clear_pointer (&priv->cells, g_ptr_array_unref);
  g_clear_pointer (&priv->score_popups, ff_score_popups_free);
  g_clear_pointer (&priv->status, g_free);
  g_clear_pointer (&priv->hint_text, g_free);
  g_clear_object (&priv->move_animation);
  g_clear_object (&priv->intro);
  g_clear_object (&priv->shake);
  g_clear_object (&priv->pulse);
  g_clear_object (&priv->game);
  drop_sprite_cache (FF_BOARD (object));

  G_OBJECT_CLASS (ff_board_parent_class)->dispose (object);
}

static void
ff_board_class_init (FfBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfCanvasClass *canvas_class = FF_CANVAS_CLASS (klass);

  object_class->get_property = ff_board_get_property;
  object_class->dispose = ff_board_dispose;
  widget_class->size_allocate = ff_board_size_allocate;
  canvas_class->fit_margin = 12;
  canvas_class->wheel_pans = TRUE;
  canvas_class->draw = ff_board_draw;
  canvas_class->get_content = ff_board_get_content;
  klass->draw_sprite = ff_ball_draw;
  klass->game_over_status = N_ ("The game is over.");

  properties[PROP_STATUS] =
      g_param_spec_string ("status", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("activated-after-end", FF_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "board");
  ff_board_class_add_input (klass);
  ff_board_class_add_cells (widget_class);
}

static void
ff_board_init (FfBoard *self)
{
  FfBoardPrivate *priv = ff_board_get_private (self);

  priv->move_animation = ff_animation_new (self);
  priv->intro = ff_animation_new (self);
  priv->shake = ff_animation_new (self);
  priv->pulse = ff_animation_new (self);
  priv->score_popups = ff_score_popups_new (GTK_WIDGET (self));
  priv->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);

  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE); /* its cells are */
  ff_board_add_keys (self);
  g_signal_connect (self, "moved", G_CALLBACK (on_moved), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (drop_sprite_cache), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (drop_sprite_cache), NULL);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
