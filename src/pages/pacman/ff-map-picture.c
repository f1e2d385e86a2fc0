#include "pages/pacman/ff-map-picture.h"

#include <math.h>

/* Cairo's coordinates overflow long before a zoomed map's do. */
#define CLIP_MARGIN 20

#define MAP_SIDE_PER_FIGURE_RADIUS 35

void
ff_map_picture_draw (const FfMapPicture *self)
{
  ff_paint_set_color (self->cr, self->palette.ground, 1);
  cairo_paint (self->cr);

  ff_map_draw_graticule (self);
  ff_map_draw_boxes (self);
  ff_map_draw_routes (self);
  ff_map_draw_graticule_labels (self);
  ff_map_draw_fruit (self);
  ff_map_draw_figures (self);
  ff_map_draw_editing (self);
  ff_map_draw_scale_bar (self);
}

guint
ff_map_picture_count (const FfMapPicture *self, FfKind kind)
{
  return ff_scene_count (ff_editor_get_scene (self->editor), kind);
}

static gboolean
is_dragged (const FfMapPicture *self, FfSlot slot)
{
  return ff_editor_is_dragging (self->editor) && ff_editor_is_selected (self->editor, slot);
}

const FfItem *
ff_map_picture_get_item (const FfMapPicture *self, FfSlot slot)
{
  if (is_dragged (self, slot))
    return ff_editor_get_selected_item (self->editor);

  return ff_scene_get (ff_editor_get_scene (self->editor), slot.kind, slot.index);
}

FfPoint
ff_map_picture_locate (const FfMapPicture *self, FfSlot slot)
{
  FfPlace place = ff_map_picture_get_item (self, slot)->place;

  if (slot.kind == FF_KIND_PACMAN && !is_dragged (self, slot))
    place = ff_playback_get_moment (self->playback, ff_editor_get_scene (self->editor), slot.index)
                .place;

  return ff_projection_to_screen (self->view, place);
}

FfRect
ff_map_picture_locate_box (const FfMapPicture *self, const FfItem *box)
{
  FfPoint a = ff_projection_to_screen (self->view, box->place);
  FfPoint b = ff_projection_to_screen_near (self->view, box->corner, a);
  double left = CLAMP (MIN (a.x, b.x), -CLIP_MARGIN, self->view->width + CLIP_MARGIN);
  double right = CLAMP (MAX (a.x, b.x), -CLIP_MARGIN, self->view->width + CLIP_MARGIN);
  double top = CLAMP (MIN (a.y, b.y), -CLIP_MARGIN, self->view->height + CLIP_MARGIN);
  double bottom = CLAMP (MAX (a.y, b.y), -CLIP_MARGIN, self->view->height + CLIP_MARGIN);

  return (FfRect){ left, top, right - left, bottom - top };
}

static gboolean
pick_box (const FfMapPicture *self, FfPoint point, FfSlot *slot)
{
  *slot = (FfSlot){ FF_KIND_BOX, ff_map_picture_count (self, FF_KIND_BOX) };
  while (slot->index-- > 0)
    {
      FfRect box = ff_map_picture_locate_box (self, ff_map_picture_get_item (self, *slot));

      if (point.x >= box.x && point.x <= box.x + box.width && point.y >= box.y &&
          point.y <= box.y + box.height)
        return TRUE;
    }

  return FALSE;
}

FfPoint
ff_map_picture_locate_near (const FfMapPicture *self, FfSlot slot, FfPoint point)
{
  FfPoint now = ff_map_picture_locate (self, slot);
  FfPoint start;

  if (slot.kind != FF_KIND_PACMAN)
    return now;

  start = ff_projection_to_screen (self->view, ff_map_picture_get_item (self, slot)->place);
  return ff_point_distance (start, point) < ff_point_distance (now, point) ? start : now;
}

gboolean
ff_map_picture_pick (const FfMapPicture *self, FfPoint point, double reach, FfSlot *slot)
{
  gboolean found = FALSE;

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (guint i = 0; i < ff_map_picture_count (self, kind); i++)
      {
        double distance = ff_point_distance (
            ff_map_picture_locate_near (self, (FfSlot){ kind, i }, point), point);

        /* A pacman covers the fruit that it is eating. */
        if (kind == FF_KIND_PACMAN && distance < ff_map_picture_get_figure_radius (self))
          distance /= 100;

        if (distance < reach)
          {
            reach = distance;
            *slot = (FfSlot){ kind, i };
            found = TRUE;
          }
      }

  return found || pick_box (self, point, slot);
}

double
ff_map_picture_get_figure_radius (const FfMapPicture *self)
{
  return CLAMP (round (MIN (self->view->width, self->view->height) / MAP_SIDE_PER_FIGURE_RADIUS),
                10, 17);
}

void
ff_map_picture_draw_text (
    const FfMapPicture *self, const char *text, FfPoint at, FfPoint align, FfColor color)
{
  int width, height;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, &height);
  at = (FfPoint){ round (at.x - align.x * width), round (at.y - align.y * height) };

  ff_paint_set_color (self->cr, self->palette.ground, 0.8);
  cairo_rectangle (self->cr, at.x - 2, at.y + 1, width + 4, height - 2);
  cairo_fill (self->cr);

  ff_paint_set_color (self->cr, color, 1);
  cairo_move_to (self->cr, at.x, at.y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}
