#include "pages/pipes/ff-piece-art.h"

#include <glib/gi18n.h>

#define QUARTER (G_PI / 2)

#define PIXELS_PER_STROKE 5 /* of a tube's width */
#define MAX_STROKES 14
#define OUTLINE_WIDTH 0.02

typedef struct
{
  double width;
  FfColor outline, edge, middle;
} Tube;

static const Tube METAL = { 0.37, FF_RGB (0x434b56), FF_RGB (0x828c99), FF_RGB (0xe3e8ed) };
static const Tube WATER = { 0.28, FF_RGB (0x0b5cad), FF_RGB (0x147cd6), FF_RGB (0x5cc2ff) };

/* Strokes the path several times, each narrower and lighter than the last. Unlike a gradient, this
 * looks round however the path bends. */
static void
stroke_tube (cairo_t *cr, const Tube *tube)
{
  const double inner = tube->width - 2 * OUTLINE_WIDTH;
  FfPoint pixels = { inner, 0 };
  int n_strokes;

  cairo_user_to_device_distance (cr, &pixels.x, &pixels.y);
  n_strokes = CLAMP ((int) hypot (pixels.x, pixels.y) / PIXELS_PER_STROKE, 3, MAX_STROKES);

  ff_paint_set_color (cr, tube->outline, 1);
  cairo_set_line_width (cr, tube->width);
  for (int i = 0; i < n_strokes; i++)
    {
      cairo_stroke_preserve (cr);
      ff_paint_set_color (
          cr, ff_color_mix (tube->edge, tube->middle, sin (QUARTER * (i + 0.5) / n_strokes)), 1);
      cairo_set_line_width (cr, inner * (n_strokes - i) / n_strokes);
    }
  cairo_stroke (cr);
}

/* Returns the point at @distance from the centre, towards @side. */
static FfPoint
towards (int side, double distance)
{
  return (FfPoint){ FF_SIDES[side].column * distance, FF_SIDES[side].row * distance };
}

static void
add_spoke (cairo_t *cr, int side, double from, double to)
{
  cairo_move_to (cr, towards (side, from).x, towards (side, from).y);
  cairo_line_to (cr, towards (side, to).x, towards (side, to).y);
}

/* Adds the path through the piece from @inlet, as far as the fraction @fill. */
static void
add_pipe_path (cairo_t *cr, FfPiece piece, int inlet, double fill)
{
  cairo_new_sub_path (cr);
  if (piece == FF_PIECE_CURVE && inlet == 0)
    cairo_arc_negative (cr, 0.5, 0.5, 0.5, 3 * QUARTER, (3 - fill) * QUARTER);
  else if (piece == FF_PIECE_CURVE)
    cairo_arc (cr, 0.5, 0.5, 0.5, 2 * QUARTER, (2 + fill) * QUARTER);
  else if (piece == FF_PIECE_TAP)
    add_spoke (cr, 0, 0, 0.5 * fill);
  else
    {
      add_spoke (cr, inlet, 0.5, MAX (0.5 - fill, 0) - (fill > 0.5 ? 0.01 : 0));
      for (int side = 0; side < FF_N_SIDES && fill > 0.5; side++)
        if (side != inlet && ff_sides_have (ff_piece_get_openings (piece, 0), side))
          add_spoke (cr, side, 0, fill - 0.5);
    }
}

static void
draw_flange (cairo_t *cr, int side)
{
  cairo_save (cr);
  cairo_rotate (cr, side * QUARTER);
  ff_paint_rounded_corners (cr, (FfRect){ 0.41, -0.235, 0.09, 0.47 },
                            (double[]){ 0.04, 0.015, 0.015, 0.04 });
  ff_paint_set_color (cr, METAL.outline, 1);
  cairo_fill (cr);
  ff_paint_rounded (cr, (FfRect){ 0.428, -0.215, 0.06, 0.43 }, 0.02);
  ff_paint_set_color (cr, ff_color_mix (METAL.edge, METAL.middle, 0.3), 1);
  cairo_fill (cr);
  cairo_rectangle (cr, 0.428, -0.1, 0.06, 0.2);
  ff_paint_set_color (cr, ff_color_mix (METAL.edge, METAL.middle, 0.85), 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Bubbles mark a full pipe, so that colour is not the only cue. */
static void
draw_bubbles (cairo_t *cr, FfPiece piece, double alpha)
{
  const double shift = piece == FF_PIECE_CURVE ? 0.5 - G_SQRT2 / 4 : 0;

  ff_paint_circle (cr, (FfPoint){ shift - 0.05, shift + 0.025 }, 0.034);
  ff_paint_circle (cr, (FfPoint){ shift + 0.06, shift - 0.035 }, 0.022);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.85 * alpha);
  cairo_fill (cr);
}

static void
draw_water (cairo_t *cr, const FfPieceLook *look)
{
  Tube water = WATER;

  /* It drains by growing thin. */
  water.width *= look->wetness;
  if (look->fill <= 0 || water.width <= 2 * OUTLINE_WIDTH)
    return;

  /* A sink lets nothing through. */
  add_pipe_path (cr, look->piece, look->inlet,
                 look->piece == FF_PIECE_SINK ? MIN (look->fill, 0.5) : look->fill);
  stroke_tube (cr, &water);
  draw_bubbles (cr, look->piece, look->wetness * MAX (2 * look->fill - 1, 0));
}

void
ff_piece_enter_cell (cairo_t *cr, FfPoint centre, double size)
{
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}

/* Taps and sinks */

#define PLATE_RADIUS 0.37

static const FfColor OUTLINE = FF_RGB (0x2f3640);
static const FfColor BRASS = FF_RGB (0xf5b921);
static const FfColor HANDLE = FF_RGB (0xe8403f);
static const FfColor CHINA = FF_RGB (0xffffff);
static const FfColor STEEL = FF_RGB (0xc3cbd4);
static const FfColor TAP_PLATE = FF_RGB (0xdff1ff);
static const FfColor DRY_PLATE = FF_RGB (0xf0a35c);
static const FfColor FED_PLATE = FF_RGB (0x3fc47c);

static void
fill_outlined (cairo_t *cr, FfColor color)
{
  ff_paint_set_color (cr, OUTLINE, 1);
  cairo_set_line_width (cr, 0.036);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  ff_paint_set_color (cr, color, 1);
  cairo_fill (cr);
}

static void
draw_box (cairo_t *cr, FfRect rect, double radius, FfColor color)
{
  ff_paint_rounded (cr, rect, radius);
  fill_outlined (cr, color);
}

static void
draw_plate (cairo_t *cr, FfColor color)
{
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, PLATE_RADIUS);
  fill_outlined (cr, color);
}

static void
draw_drop (cairo_t *cr, FfPoint centre, double radius)
{
  cairo_move_to (cr, centre.x, centre.y - 1.9 * radius);
  cairo_arc (cr, centre.x, centre.y, radius, -0.17 * G_PI, 1.17 * G_PI);
  cairo_close_path (cr);
  ff_paint_set_color (cr, FF_WATER, 1);
  cairo_fill (cr);
}

/* From the side: a garden tap on its wall, with a drop under the spout. */
static void
draw_tap (cairo_t *cr)
{
  draw_plate (cr, TAP_PLATE);
  draw_box (cr, (FfRect){ -0.065, -0.24, 0.05, 0.14 }, 0, STEEL);
  draw_box (cr, (FfRect){ -0.16, -0.27, 0.24, 0.058 }, 0.029, HANDLE);

  cairo_move_to (cr, -0.25, -0.085);
  cairo_arc (cr, 0.075, 0.05, 0.135, 1.5 * G_PI, 2 * G_PI);
  cairo_line_to (cr, 0.21, 0.075);
  cairo_line_to (cr, 0.095, 0.075);
  cairo_arc_negative (cr, 0.06, 0.06, 0.035, 2 * G_PI, 1.5 * G_PI);
  cairo_line_to (cr, -0.25, 0.025);
  cairo_close_path (cr);
  ff_paint_rounded (cr, (FfRect){ -0.11, -0.14, 0.14, 0.195 }, 0.045);
  fill_outlined (cr, BRASS);

  draw_box (cr, (FfRect){ -0.285, -0.125, 0.045, 0.19 }, 0.015, BRASS);
  draw_drop (cr, (FfPoint){ 0.152, 0.215 }, 0.056);
}

static void
add_ellipse (cairo_t *cr, FfRect bounds)
{
  cairo_save (cr);
  cairo_translate (cr, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
  cairo_scale (cr, bounds.width, bounds.height);
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.5);
  cairo_restore (cr);
}

static void
draw_spout (cairo_t *cr)
{
  cairo_move_to (cr, -0.03, -0.12);
  cairo_arc (cr, 0.025, -0.235, 0.055, G_PI, 2.1 * G_PI);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ff_paint_set_color (cr, OUTLINE, 1);
  cairo_set_line_width (cr, 0.07);
  cairo_stroke_preserve (cr);
  ff_paint_set_color (cr, STEEL, 1);
  cairo_set_line_width (cr, 0.036);
  cairo_stroke (cr);
}

static void
draw_tick (cairo_t *cr, double size)
{
  cairo_save (cr);
  ff_piece_enter_cell (cr, (FfPoint){ 0.28, 0.28 }, size);
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.115);
  fill_outlined (cr, ff_color_darken (FED_PLATE, 0.3));
  cairo_move_to (cr, -0.055, 0.003);
  cairo_line_to (cr, -0.015, 0.045);
  cairo_line_to (cr, 0.058, -0.04);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ff_paint_set_color (cr, CHINA, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* From the front and a little above: a basin on a pedestal, which is full at a @level of 1. */
static void
draw_sink (cairo_t *cr, double level)
{
  draw_plate (cr, ff_color_mix (DRY_PLATE, FED_PLATE, level));
  draw_box (cr, (FfRect){ -0.06, 0.1, 0.12, 0.17 }, 0, CHINA);
  draw_box (cr, (FfRect){ -0.11, 0.255, 0.22, 0.04 }, 0.02, CHINA);

  cairo_move_to (cr, -0.28, -0.06);
  cairo_curve_to (cr, -0.26, 0.21, 0.26, 0.21, 0.28, -0.06);
  fill_outlined (cr, CHINA);
  add_ellipse (cr, (FfRect){ -0.29, -0.155, 0.58, 0.19 });
  fill_outlined (cr, CHINA);

  add_ellipse (cr, (FfRect){ -0.235, -0.115, 0.47, 0.12 });
  ff_paint_set_color (cr, ff_color_mix (STEEL, FF_WATER, level), 1);
  cairo_fill (cr);
  add_ellipse (cr, (FfRect){ -0.045, -0.055, 0.09, 0.04 });
  ff_paint_set_color (cr, OUTLINE, 1 - level);
  cairo_fill (cr);

  draw_spout (cr);
  if (level > 0)
    draw_tick (cr, level);
}

/* The round tank in which a pipe ends, which is full at a @level of 1. */
static void
draw_end (cairo_t *cr, double level)
{
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.3);
  fill_outlined (cr, STEEL);
  ff_paint_circle (cr, (FfPoint){ 0, 0 }, 0.2);
  fill_outlined (cr, ff_color_mix (METAL.edge, FF_WATER, level));
  draw_bubbles (cr, FF_PIECE_END, level);
}

/* Whole pieces */

void
ff_piece_draw (cairo_t *cr, const FfPieceLook *look)
{
  cairo_save (cr);
  cairo_rotate (cr, look->facing * QUARTER);
  add_pipe_path (cr, look->piece, 0, 1);
  stroke_tube (cr, &METAL);
  draw_water (cr, look);
  for (int side = 0; side < FF_N_SIDES; side++)
    if (ff_sides_have (ff_piece_get_openings (look->piece, 0), side))
      draw_flange (cr, side);
  cairo_restore (cr);

  /* Taps and sinks stay upright, and are small enough to leave their pipes visible. */
  cairo_save (cr);
  ff_piece_enter_cell (cr, (FfPoint){ 0, 0 }, look->piece == FF_PIECE_TAP ? 0.8 : 0.92);
  if (look->piece == FF_PIECE_TAP)
    draw_tap (cr);
  else if (look->piece == FF_PIECE_SINK)
    draw_sink (cr, look->fill * look->wetness);
  else if (look->piece == FF_PIECE_END)
    draw_end (cr, look->wetness * MAX (2 * look->fill - 1, 0));
  cairo_restore (cr);
}

/* From the highest bits down, a kind holds the piece, whether it is full (1 bit), its inlet (2
 * bits) and its facing (2 bits). */
int
ff_piece_look_get_sprite_kind (const FfPieceLook *look)
{
  const double water = look->fill * look->wetness;

  if (look->facing != floor (look->facing) || water != floor (water))
    return -1;

  return (int) look->piece << 5 | (water > 0 ? 1 << 4 | look->inlet << 2 : 0) |
         ((int) look->facing + FF_N_SIDES) % FF_N_SIDES;
}

void
ff_piece_draw_sprite (cairo_t *cr, FfPoint centre, double radius, int kind)
{
  cairo_save (cr);
  ff_piece_enter_cell (cr, centre, 2 * radius);
  ff_piece_draw (cr, &(FfPieceLook){ kind >> 5, kind & 3, kind >> 2 & 3, kind >> 4 & 1, 1 });
  cairo_restore (cr);
}

void
ff_piece_draw_leak (cairo_t *cr, int side)
{
  cairo_save (cr);
  cairo_rotate (cr, side * QUARTER);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0.445, 0, 0.125, -0.71 * QUARTER, 0.71 * QUARTER);
  cairo_close_path (cr);
  ff_paint_circle (cr, (FfPoint){ 0.59, -0.125 }, 0.033);
  ff_paint_circle (cr, (FfPoint){ 0.625, 0.01 }, 0.024);
  ff_paint_circle (cr, (FfPoint){ 0.585, 0.135 }, 0.028);
  ff_paint_set_color (cr, FF_WATER, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
ff_piece_draw_open_end (cairo_t *cr, int side)
{
  cairo_save (cr);
  cairo_rotate (cr, side * QUARTER);
  ff_paint_rounded (cr, (FfRect){ 0.425, -0.215, 0.07, 0.43 }, 0.02);
  ff_paint_set_color (cr, DRY_PLATE, 1);
  cairo_fill (cr);
  cairo_rectangle (cr, 0.445, -0.12, 0.055, 0.24);
  ff_paint_set_color (cr, OUTLINE, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* In the top left corner, which no pipe reaches. */
void
ff_piece_draw_lock (cairo_t *cr, FfColor color, double size)
{
  if (size <= 0)
    return;

  cairo_save (cr);
  ff_piece_enter_cell (cr, (FfPoint){ -0.345, -0.335 }, 1.2 * size);
  ff_paint_set_color (cr, color, 1);
  ff_paint_rounded (cr, (FfRect){ -0.075, -0.02, 0.15, 0.11 }, 0.02);
  cairo_fill (cr);
  cairo_move_to (cr, -0.042, 0);
  cairo_arc (cr, 0, -0.042, 0.042, G_PI, 2 * G_PI);
  cairo_line_to (cr, 0.042, 0);
  cairo_set_line_width (cr, 0.026);
  cairo_stroke (cr);
  cairo_restore (cr);
}

const char *
ff_piece_get_name (FfPiece piece)
{
  static const char *const names[FF_N_PIECES] = {
    N_ ("straight"),
    N_ ("curve"),
    N_ ("three-way"),
    N_ ("tap"),
    N_ ("sink"),
    /* Translators: a piece of Pipes with one opening. */
    N_ ("end"),
  };

  return _ (names[piece]);
}
