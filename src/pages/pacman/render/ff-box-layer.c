/* The boxes. */

#include "pages/pacman/render/ff-map-layers.h"

void
ff_box_layer_draw (const FfMapContext *context)
{
  cairo_set_line_width (context->cr, 2);
  for (guint i = 0; i < ff_scene_count (context->frame->scene, FF_KIND_BOX); i++)
    {
      ff_map_context_add_rect (
          context, ff_map_frame_locate_box (context->frame, (FfSlot){ FF_KIND_BOX, i }));
      ff_paint_set_color (context->cr, context->palette.dim_foreground, 0.2);
      cairo_fill_preserve (context->cr);
      ff_paint_set_color (context->cr, context->palette.dim_foreground, 0.5);
      cairo_stroke (context->cr);
    }
}
