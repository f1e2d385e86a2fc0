/* What shows the events of the chase's last ticks: a meal, a bump, a hit, and the points for each.
 * They are functions of the recording and the time, so a replay has them too. */

#include "games/pacman/chase/ff-chase-motion.h"
#include "pages/pacman/render/ff-map-layers.h"
#include "widgets/canvas/ff-popup-text.h"

#define EFFECT_TICKS 8
#define MAX_MEAL_POPUPS 3
#define FLASH_WIDTH 36
#define FLASH_BANDS 6

static const FfColor GAIN_COLOR = FF_RGB (0x1a7f4b);
static const FfColor LOSS_COLOR = FF_RGB (0xc01c28);
static const FfColor HIT_COLOR = FF_RGB (0xed333b);
static const FfColor SPARK_COLOR = FF_RGB (0xff7800);

typedef struct
{
  const FfMapContext *context;
  FfPoint at;
  double progress; /* from 0 to 1 */
} Effect;

static void
draw_points (const Effect *effect, double points, double pixels)
{
  const FfMapContext *context = effect->context;
  g_autofree char *text = g_strdup_printf ("%s%.4g", points < 0 ? "−" : "+", fabs (points));
  g_autoptr (PangoLayout) layout = pango_layout_new (pango_layout_get_context (context->layout));
  const FfPopupText popup = { { effect->at.x, effect->at.y - 1.6 * context->figure_radius },
                              pixels,
                              points < 0 ? LOSS_COLOR : GAIN_COLOR };

  pango_layout_set_text (layout, text, -1);
  ff_popup_text_draw (&popup, context->cr, context->view, layout,
                      context->frame->chase.is_animated ? effect->progress : 0.5);
}

/* Short lines that fly outward, over @spread radians around @angle. */
static void
draw_rays (
    const Effect *effect, int n_rays, double angle, double spread, double size, FfColor color)
{
  const double progress = effect->context->frame->chase.is_animated ? 1.6 * effect->progress : 0.3;
  const double far = size * effect->context->figure_radius * (0.5 + sqrt (progress));
  const double near = far * (0.5 + 0.5 * progress);
  cairo_t *cr = effect->context->cr;

  if (progress >= 1)
    return;

  for (int i = 0; i < n_rays; i++)
    {
      const double each = angle + spread * ((i + 0.5) / n_rays - 0.5);

      cairo_move_to (cr, effect->at.x + near * cos (each), effect->at.y + near * sin (each));
      cairo_line_to (cr, effect->at.x + far * cos (each), effect->at.y + far * sin (each));
    }
  ff_paint_set_color (cr, color, 1 - progress * progress);
  cairo_set_line_width (cr, 3.5);
  cairo_stroke (cr);
}

/* Reddens the view's border. Bands of flat colour are much quicker to fill than a gradient. */
static void
draw_flash (const Effect *effect)
{
  const FfView *view = effect->context->view;
  cairo_t *cr = effect->context->cr;

  cairo_set_line_width (cr, (double) FLASH_WIDTH / FLASH_BANDS);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  for (int band = 0; band < FLASH_BANDS; band++)
    {
      const double inset = (band + 0.5) * FLASH_WIDTH / FLASH_BANDS;

      cairo_rectangle (cr, inset, inset, view->width - 2 * inset, view->height - 2 * inset);
      ff_paint_set_color (cr, HIT_COLOR,
                          0.7 * (1 - effect->progress) * pow (1 - (double) band / FLASH_BANDS, 2));
      cairo_stroke (cr);
    }
}

static void
draw_penalties (const Effect *effect, const FfChaseSnapshot *snapshot)
{
  if (snapshot->events & FF_CHASE_BUMPED)
    {
      draw_rays (effect, 5, snapshot->player.heading * FF_RADIANS_PER_DEGREE + G_PI / 2, G_PI, 1.6,
                 SPARK_COLOR);
      draw_points (effect, -FF_CHASE_BUMP_COST, 20);
    }

  if (snapshot->events & FF_CHASE_HIT)
    {
      if (effect->context->frame->chase.is_animated)
        draw_flash (effect);
      draw_rays (effect, 14, 0, 2 * G_PI, 3, HIT_COLOR);
      draw_points (effect, -FF_CHASE_HIT_COST, 34);
    }
}

static double
get_meal_points (const FfChaseSnapshot *snapshot)
{
  return snapshot->score.fruit_points + snapshot->score.pacman_points;
}

void
ff_effect_layer_draw (const FfMapContext *context)
{
  const FfMapChase *chase = &context->frame->chase;
  const int last = MIN ((int) chase->tick, ff_chase_recording_get_state (chase->recording)->tick);
  int n_meals = 0;

  cairo_save (context->cr);
  cairo_set_line_cap (context->cr, CAIRO_LINE_CAP_ROUND);
  for (int tick = last; tick > 0 && tick > chase->tick - EFFECT_TICKS; tick--)
    {
      const FfChaseSnapshot *now = ff_chase_recording_get_snapshot (chase->recording, tick);
      const FfChaseSnapshot *before = ff_chase_recording_get_snapshot (chase->recording, tick - 1);
      const Effect effect = { context,
                              ff_projection_to_screen (context->view, now->player.location),
                              (chase->tick - tick) / EFFECT_TICKS };
      const gboolean ate_pacman = (now->events & FF_CHASE_ATE_PACMAN) != 0;

      if (!ff_view_shows (context->view, effect.at, 0))
        continue;

      if (ate_pacman)
        draw_rays (&effect, 10, 0, 2 * G_PI, 2.2, ff_color_darken (FF_PLAYER_COLOR, 0.1));
      if ((ate_pacman || now->events & FF_CHASE_ATE_FRUIT) && n_meals++ < MAX_MEAL_POPUPS)
        draw_points (&effect, get_meal_points (now) - get_meal_points (before),
                     ate_pacman ? 28 : 20);
      draw_penalties (&effect, now);
    }
  cairo_restore (context->cr);
}
