/* Every figure is drawn in the unit circle, with y downwards. */

#include "pages/pacman/render/ff-sprites.h"

#include <math.h>

#define MIN_SHADED_RADIUS 9.5 /* pacmen are only smaller when there are many; shading is slow */
#define MAX_MOUTH_ANGLE 0.85  /* radians to each side */

static const FfPoint ORIGIN = { 0, 0 };
static const FfColor WHITE = FF_RGB (0xffffff);
static const FfColor PUPIL = FF_RGB (0x241f31);
static const FfColor LEAF = FF_RGB (0x3fae58);
static const FfColor STEM = FF_RGB (0x8a7436);
static const FfColor CROWN = FF_RGB (0x3584e4);

static void
enter_unit_circle (cairo_t *cr, FfPoint centre, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
}

static void
draw_dot (cairo_t *cr, double x, double y, double radius, FfColor color)
{
  ff_paint_circle (cr, (FfPoint){ x, y }, radius);
  ff_paint_set_color (cr, color, 1);
  cairo_fill (cr);
}

static void
draw_ball (cairo_t *cr, double x, double y, double radius, FfColor color)
{
  ff_paint_circle (cr, (FfPoint){ x, y }, radius);
  ff_paint_shaded (cr, (FfPoint){ x, y }, radius, color);
}

static void
draw_stem (cairo_t *cr, FfPoint from, FfPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, from.x, (from.y + to.y) / 2, (from.x + to.x) / 2, to.y + 0.1, to.x, to.y);
  ff_paint_set_color (cr, STEM, 1);
  cairo_set_line_width (cr, 0.13);
  cairo_stroke (cr);
}

static void
draw_leaf (cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, x, y);
  cairo_curve_to (cr, x + 0.15, y - 0.32, x + 0.5, y - 0.32, x + 0.72, y - 0.12);
  cairo_curve_to (cr, x + 0.55, y + 0.2, x + 0.2, y + 0.24, x, y);
  ff_paint_shaded (cr, (FfPoint){ x + 0.35, y }, 0.5, LEAF);
}

static void
draw_cherries (cairo_t *cr, FfColor color)
{
  draw_stem (cr, (FfPoint){ -0.45, 0 }, (FfPoint){ 0.15, -0.72 });
  draw_stem (cr, (FfPoint){ 0.42, 0.1 }, (FfPoint){ 0.15, -0.72 });
  draw_leaf (cr, 0.15, -0.72);
  draw_ball (cr, -0.46, 0.3, 0.46, color);
  draw_ball (cr, 0.44, 0.46, 0.46, color);
}

static void
draw_orange (cairo_t *cr, FfColor color)
{
  draw_ball (cr, 0, 0.14, 0.78, color);
  draw_leaf (cr, 0, -0.66);
}

static void
draw_pear (cairo_t *cr, FfColor color)
{
  draw_stem (cr, (FfPoint){ 0, -0.55 }, (FfPoint){ 0.16, -0.93 });
  cairo_move_to (cr, 0, -0.66);
  cairo_curve_to (cr, 0.42, -0.66, 0.28, -0.22, 0.55, 0.08);
  cairo_curve_to (cr, 0.9, 0.5, 0.6, 0.95, 0, 0.95);
  cairo_curve_to (cr, -0.6, 0.95, -0.9, 0.5, -0.55, 0.08);
  cairo_curve_to (cr, -0.28, -0.22, -0.42, -0.66, 0, -0.66);
  ff_paint_shaded (cr, (FfPoint){ 0, 0.25 }, 0.8, color);
}

static void
draw_grapes (cairo_t *cr, FfColor color)
{
  static const FfPoint grapes[] = { { 0, 0.64 },      { -0.28, 0.2 },  { 0.28, 0.2 },
                                    { -0.54, -0.26 }, { 0.54, -0.26 }, { 0, -0.26 } };

  draw_stem (cr, (FfPoint){ 0, -0.5 }, (FfPoint){ -0.16, -0.9 });
  for (guint i = 0; i < G_N_ELEMENTS (grapes); i++)
    draw_ball (cr, grapes[i].x, grapes[i].y, 0.33, color);
  draw_leaf (cr, 0, -0.7);
}

static const struct
{
  double min_weight;
  FfColor color;
  void (*draw) (cairo_t *cr, FfColor color);
} FRUITS[FF_N_FRUITS] = {
  [FF_FRUIT_CHERRIES] = { -INFINITY, FF_RGB (0xe5303c), draw_cherries },
  [FF_FRUIT_ORANGE] = { 2, FF_RGB (0xff9018), draw_orange },
  [FF_FRUIT_PEAR] = { 5, FF_RGB (0xb5cf3a), draw_pear },
  [FF_FRUIT_GRAPES] = { 10, FF_RGB (0x9b55c9), draw_grapes },
};

FfFruit
ff_fruit_for_weight (double weight)
{
  FfFruit fruit = FF_N_FRUITS - 1;

  while (fruit > 0 && weight < FRUITS[fruit].min_weight)
    fruit--;
  return fruit;
}

FfColor
ff_fruit_get_color (FfFruit fruit)
{
  return FRUITS[fruit].color;
}

FfColor
ff_rival_get_color (guint index)
{
  static const FfColor colors[] = { FF_RGB (0x3f8fee), FF_RGB (0xa579f2), FF_RGB (0x22bfd0) };

  return colors[index % G_N_ELEMENTS (colors)];
}

void
ff_sprite_draw_fruit (cairo_t *cr, FfPoint centre, double radius, FfFruit fruit)
{
  enter_unit_circle (cr, centre, radius);
  FRUITS[fruit].draw (cr, FRUITS[fruit].color);
  cairo_restore (cr);
}

void
ff_sprite_draw_pacman (
    cairo_t *cr, FfPoint centre, double radius, FfColor color, double bearing, double mouth)
{
  double ahead = bearing - G_PI / 2;
  double gape = MAX (mouth * MAX_MOUTH_ANGLE, 0.02);
  double eye = ahead + (cos (ahead) < 0 ? 1.35 : -1.35); /* on whichever side is up */

  enter_unit_circle (cr, centre, radius);
  cairo_move_to (cr, -0.18 * cos (ahead), -0.18 * sin (ahead));
  cairo_arc (cr, 0, 0, 0.95, ahead + gape, ahead + 2 * G_PI - gape);
  cairo_close_path (cr);
  if (radius < MIN_SHADED_RADIUS)
    {
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST); /* there may be a thousand */
      ff_paint_set_color (cr, color, 1);
      cairo_fill (cr);
    }
  else
    {
      ff_paint_shaded (cr, ORIGIN, 1, color);
      draw_dot (cr, 0.55 * cos (eye), 0.55 * sin (eye), 0.14, PUPIL);
    }
  cairo_restore (cr);
}

void
ff_sprite_draw_chasing_ghost (
    cairo_t *cr, FfPoint centre, double radius, FfColor color, double bearing)
{
  const FfPoint gaze = { sin (bearing), -cos (bearing) };

  enter_unit_circle (cr, centre, radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, -0.12, 0.82, G_PI, 0);
  for (int point = 0; point <= 6; point++)
    cairo_line_to (cr, 0.82 - point * 0.82 / 3, point % 2 == 0 ? 0.9 : 0.6);
  cairo_close_path (cr);
  ff_paint_shaded (cr, ORIGIN, 1, color);

  for (int side = -1; side <= 1; side += 2)
    {
      const FfPoint eye = { side * 0.32 + 0.1 * gaze.x, -0.14 + 0.12 * gaze.y };

      draw_dot (cr, eye.x, eye.y, 0.28, WHITE);
      draw_dot (cr, eye.x + 0.13 * gaze.x, eye.y + 0.13 * gaze.y, 0.15, PUPIL);
    }
  cairo_restore (cr);
}

void
ff_sprite_draw_ghost (cairo_t *cr, FfPoint centre, double radius)
{
  ff_sprite_draw_chasing_ghost (cr, centre, radius, FF_GHOST_COLOR, G_PI / 2);
}

/* The player is a pacman with a crown, which it wears on the side of its eye. */
void
ff_sprite_draw_moving_player (
    cairo_t *cr, FfPoint centre, double radius, double bearing, double mouth)
{
  static const FfPoint crown[] = { { -0.42, -0.74 }, { -0.58, -1.3 }, { -0.25, -1.06 },
                                   { 0, -1.45 },     { 0.25, -1.06 }, { 0.58, -1.3 },
                                   { 0.42, -0.74 } };
  const double ahead = bearing - G_PI / 2;

  ff_sprite_draw_pacman (cr, centre, radius, FF_PLAYER_COLOR, bearing, mouth);
  enter_unit_circle (cr, centre, radius);
  cairo_rotate (cr, ahead);
  cairo_scale (cr, 1, cos (ahead) < 0 ? -1 : 1);
  cairo_rotate (cr, -0.45);
  for (guint i = 0; i < G_N_ELEMENTS (crown); i++)
    cairo_line_to (cr, crown[i].x, crown[i].y);
  cairo_close_path (cr);
  ff_paint_shaded (cr, (FfPoint){ 0, -1 }, 0.8, CROWN);
  cairo_restore (cr);
}

void
ff_sprite_draw_player (cairo_t *cr, FfPoint centre, double radius)
{
  ff_sprite_draw_moving_player (cr, (FfPoint){ centre.x, centre.y + 0.15 * radius }, 0.85 * radius,
                                G_PI / 2, FF_MOUTH_AT_REST);
}

void
ff_sprite_add_start (cairo_t *cr, FfPoint centre, double radius, double bearing)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 3; corner++)
    {
      const double angle = bearing + corner * 2 * G_PI / 3;

      cairo_line_to (cr, centre.x + radius * sin (angle), centre.y - radius * cos (angle));
    }
  cairo_close_path (cr);
}

void
ff_sprite_add_finish (cairo_t *cr, FfPoint centre, double radius)
{
  ff_paint_circle (cr, centre, radius);
  ff_paint_circle (cr, centre, MAX (0.65 * radius, radius - 4));
}
