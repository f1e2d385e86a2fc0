/* Editing the map with a mouse or a finger. */

#include "pages/pacman/map/ff-map-private.h"

#define PICK_REACH 18

static gboolean
is_shift_held (FfMap *self)
{
  return (ff_canvas_get_modifiers (FF_CANVAS (self)) & GDK_SHIFT_MASK) != 0;
}

static void
select_at (FfMap *self, FfPoint point, int n_presses)
{
  const FfMapPicture picture = ff_map_get_picture (self);
  FfSlot slot;
  const gboolean is_item = ff_map_picture_pick (&picture, point, PICK_REACH, &slot);

  if (!is_shift_held (self))
    ff_editor_select (self->editor, is_item ? &slot : NULL);
  else if (is_item)
    ff_editor_toggle_selected (self->editor, slot);

  if (n_presses == 2 && !is_shift_held (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "map.activate", NULL);
}

static void
ff_map_click (FfCanvas *canvas, FfPoint point, int n_presses)
{
  FfEditor *editor = FF_MAP (canvas)->editor;

  if (!ff_editor_is_adding (editor))
    select_at (FF_MAP (canvas), point, n_presses);
  else if (n_presses > 1 && ff_editor_get_marker (editor) != NULL)
    ff_editor_add_at_marker (editor);
  else
    ff_editor_set_marker (editor, ff_projection_to_location (ff_canvas_get_view (canvas), point));
}

static gboolean
grab_item (FfMap *self, FfPoint point)
{
  const FfMapPicture picture = ff_map_get_picture (self);
  FfSlot slot;
  FfPoint at;

  if (!ff_map_picture_pick (&picture, point, PICK_REACH, &slot))
    return FALSE;

  /* A box can fill the view, and so can a crowd, where a drag is meant to pan. They move once they
   * have been selected. */
  if (!ff_editor_is_selected (self->editor, slot) &&
      (slot.kind == FF_KIND_BOX ||
       (slot.kind == FF_KIND_FRUIT && ff_map_picture_is_crowded (&picture))))
    return FALSE;

  /* A pacman on its way is taken from where it is, but a group from where it starts. */
  ff_editor_set_primary (self->editor, slot);
  at = ff_editor_list_selected (self->editor)->len == 1
           ? ff_map_picture_locate_near (&picture, slot, point)
           : ff_projection_to_screen (picture.view,
                                      ff_editor_get_selected_item (self->editor)->location);
  self->grip = (FfPoint){ at.x - point.x, at.y - point.y };
  ff_editor_drag_selected (self->editor, ff_projection_to_location (picture.view, at));
  return TRUE;
}

static gboolean
ff_map_grab (FfCanvas *canvas, FfPoint point)
{
  FfMap *self = FF_MAP (canvas);

  if (ff_editor_is_adding (self->editor))
    return FALSE;
  if (!is_shift_held (self) && ff_editor_get_tool (self->editor) != FF_TOOL_RUBBER_BAND)
    return grab_item (self, point);

  self->has_band = TRUE;
  self->band_start = ff_view_to_world (ff_canvas_get_view (canvas), point);
  return TRUE;
}

static void
ff_map_drag (FfCanvas *canvas, FfPoint point)
{
  FfMap *self = FF_MAP (canvas);
  const FfView *view = ff_canvas_get_view (canvas);
  const FfPoint start = ff_view_to_screen (view, self->band_start);
  const FfPoint to = { point.x + self->grip.x, point.y + self->grip.y };

  self->band = (FfRect){ MIN (start.x, point.x), MIN (start.y, point.y), fabs (point.x - start.x),
                         fabs (point.y - start.y) };
  gtk_widget_queue_draw (GTK_WIDGET (self));

  /* Escape or an edit by key may have ended the drag. */
  if (ff_editor_is_dragging (self->editor))
    ff_editor_drag_selected (self->editor, ff_projection_to_location (view, to));
}

static void
ff_map_drop (FfCanvas *canvas, gboolean cancelled)
{
  FfMap *self = FF_MAP (canvas);

  if (self->has_band && !cancelled)
    ff_map_select_within (self, self->band);
  self->has_band = FALSE;
  ff_editor_end_drag (self->editor, cancelled);
}

void
ff_map_class_add_pointer (FfCanvasClass *klass)
{
  klass->click = ff_map_click;
  klass->grab = ff_map_grab;
  klass->drag = ff_map_drag;
  klass->drop = ff_map_drop;
}
