/* The boxes, as solid walls. Each coat of colour goes on all of them before the next, which is a
 * little further in, so boxes that touch or overlap have a single outline. The casing lies inside a
 * box, whose edge is thus the edge that the player bumps into. */

#include "pages/pacman/render/ff-map-layers.h"

/* In pixels. The bevel is along the top and the left. */
#define HALO_WIDTH 1
#define CASING_WIDTH 2
#define BEVEL_WIDTH 2

/* A heap of boxes would need a bridge for each pair. Beyond this many, some seams show. */
#define MAX_BRIDGES 500

enum
{
  X,
  Y,
  N_AXES
};

/* In device pixels, from @low up to but without @high. */
typedef struct
{
  int low[N_AXES], high[N_AXES];
} PixelRect;

/* One of the casing and the face is dark and the other light, so that no photograph hides both. */
typedef struct
{
  FfColor casing, bevel, face;
} WallColors;

static const WallColors LIGHT = { FF_RGB (0x232b6b), FF_RGB (0xe2e7ff), FF_RGB (0xa3b0ee) };
static const WallColors DARK = { FF_RGB (0x93a5ff), FF_RGB (0x4453c4), FF_RGB (0x232c78) };

static WallColors
choose_colors (const FfPalette *palette)
{
  WallColors colors = palette->background.green < 0.5 ? DARK : LIGHT;

  if (palette->is_high_contrast)
    colors.casing = palette->foreground;
  return colors;
}

/* Rounds to device pixels on a grid that is fixed to the world. Rounding on the screen would make
 * each wall flicker between two widths while the view scrolls. No box vanishes, however thin. */
static void
add_box (GArray *rects, const FfMapContext *context, FfRect box)
{
  const int scale = context->scale_factor;
  const FfPoint origin = ff_view_to_screen (context->view, (FfPoint){ 0, 0 });
  const double x = box.x * scale - remainder (origin.x * scale, 1) + 0.5;
  const double y = box.y * scale - remainder (origin.y * scale, 1) + 0.5;
  PixelRect rect = {
    { (int) floor (x), (int) floor (y) },
    { (int) floor (x + box.width * scale), (int) floor (y + box.height * scale) },
  };

  for (int axis = X; axis < N_AXES; axis++)
    rect.high[axis] = MAX (rect.high[axis], rect.low[axis] + scale);
  if (ff_view_may_show_between (context->view, (FfPoint){ box.x, box.y },
                                (FfPoint){ box.x + box.width, box.y + box.height },
                                2 * CASING_WIDTH + BEVEL_WIDTH))
    g_array_append_val (rects, rect);
}

/* Returns a PixelRect for each box in view, and for the one that is being drawn. */
static GArray *
locate_boxes (const FfMapContext *context)
{
  const FfMapFrame *frame = context->frame;
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (PixelRect));

  for (guint i = 0; i < ff_scene_count (frame->scene, FF_KIND_BOX); i++)
    add_box (rects, context, ff_map_frame_locate_box (frame, (FfSlot){ FF_KIND_BOX, i }));
  if (frame->first_corner != NULL)
    add_box (rects, context,
             ff_map_frame_locate_corners (frame, *frame->first_corner, *frame->marker));
  return rects;
}

static int
get_overlap (const PixelRect *a, const PixelRect *b, int axis)
{
  return MIN (a->high[axis], b->high[axis]) - MAX (a->low[axis], b->low[axis]);
}

/* Two boxes that only just meet along @axis would show a seam of casing. This covers it with a
 * bridge: the longest rectangle that lies within the two. */
static void
add_bridges (GArray *rects, int axis, int scale)
{
  const guint n_rects = rects->len, seam = (2 * CASING_WIDTH + BEVEL_WIDTH) * scale;
  const int across = axis == X ? Y : X;

  for (guint i = 0; i < n_rects && rects->len < n_rects + MAX_BRIDGES; i++)
    for (guint j = 0; j < i; j++)
      {
        const PixelRect *a = &g_array_index (rects, PixelRect, i);
        const PixelRect *b = &g_array_index (rects, PixelRect, j);
        PixelRect bridge;

        /* A gap is a negative overlap, and so a large one without its sign. */
        if ((guint) get_overlap (a, b, axis) >= seam || get_overlap (a, b, across) <= 0)
          continue;

        bridge.low[axis] = MIN (a->low[axis], b->low[axis]);
        bridge.high[axis] = MAX (a->high[axis], b->high[axis]);
        bridge.low[across] = MAX (a->low[across], b->low[across]);
        bridge.high[across] = MIN (a->high[across], b->high[across]);
        g_array_append_val (rects, bridge);
      }
}

/* Fills each rectangle, less @top_left pixels on those sides and @bottom_right on the others. */
static void
fill (
    const FfMapContext *context, const GArray *rects, int top_left, int bottom_right, FfColor color)
{
  const int scale = context->scale_factor;

  for (guint i = 0; i < rects->len; i++)
    {
      const PixelRect *rect = &g_array_index (rects, PixelRect, i);
      const int width = rect->high[X] - rect->low[X] - (top_left + bottom_right) * scale;
      const int height = rect->high[Y] - rect->low[Y] - (top_left + bottom_right) * scale;

      if (width > 0 && height > 0)
        cairo_rectangle (context->cr, rect->low[X] + top_left * scale,
                         rect->low[Y] + top_left * scale, width, height);
    }

  ff_paint_set_color (context->cr, color, 1);
  cairo_fill (context->cr);
}

void
ff_box_layer_draw (const FfMapContext *context)
{
  const int scale = context->scale_factor;
  const WallColors colors = choose_colors (&context->palette);
  g_autoptr (GArray) rects = locate_boxes (context);

  cairo_save (context->cr);
  cairo_scale (context->cr, 1.0 / scale, 1.0 / scale);

  /* A thin wall is all casing, and needs a line of the ground's colour to set it off. */
  if (context->frame->background != NULL)
    fill (context, rects, -HALO_WIDTH, -HALO_WIDTH, context->palette.background);
  fill (context, rects, 0, 0, colors.casing);

  add_bridges (rects, X, scale);
  add_bridges (rects, Y, scale);
  fill (context, rects, CASING_WIDTH, CASING_WIDTH, colors.bevel);
  fill (context, rects, CASING_WIDTH + BEVEL_WIDTH, CASING_WIDTH, colors.face);
  cairo_restore (context->cr);
}
