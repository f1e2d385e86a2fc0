#include "pages/pacman/map/ff-edit-controller.h"

#include "base/ff-random.h"
#include "geo/ff-mercator.h"
#include "pages/pacman/map/ff-hit-test.h"
#include "pages/pacman/render/ff-box-handles.h"
#include "pages/pacman/render/ff-projection.h"
#include "widgets/input/ff-keys.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define SAME_CLICK_DISTANCE 4 /* pixels */
#define SCATTER_MARGIN 24     /* pixels */
#define PAN_PER_STEP 5
#define STREET_SCALE (256.0 * (1 << 17))

/* A minimized window gets no frames. When it returns, the run must not jump ahead. */
#define MAX_FRAME_SECONDS 1.0

struct _FfEditController
{
  GObject parent_instance;

  FfCanvas *map;           /* not owned */
  const FfView *view;      /* the map's, and so always current */
  FfMapRenderer *renderer; /* the map's */
  FfEditor *editor;
  FfPlayback *playback;
  GtkEventController *editing_keys, *running_keys; /* the map's */

  FfPoint last_click;  /* that selected an item */
  FfSlot first_choice; /* what that click found, before it stepped to the next on the spot */

  FfPoint drag_offset; /* from the pointer to the item or the edges that it drags */
  gboolean is_dragging_out_box;
  gboolean has_rubber_band;
  FfPoint rubber_band_start; /* in world coordinates, so that it follows the view */
  FfRect rubber_band;
};

static void controller_iface_init (FfMapControllerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (FfEditController,
                               ff_edit_controller,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (FF_TYPE_MAP_CONTROLLER,
                                                      controller_iface_init))

/* Frames */

static FfMapFrame
make_frame (FfMapController *controller, const FfView *view)
{
  FfEditController *self = FF_EDIT_CONTROLLER (controller);
  FfPlayback *playback = self->playback;
  const double time =
      ff_playback_has_begun (playback) ? ff_playback_get_time (playback) : FF_BEFORE_RUN;
  FfMapFrame frame = ff_map_frame_make (view, ff_editor_get_scene (self->editor),
                                        ff_playback_get_plan (playback), time);

  if (ff_playback_is_playing (playback) && adw_get_enable_animations (GTK_WIDGET (self->map)))
    ff_map_frame_animate (&frame, ff_playback_get_speed (playback));
  frame.selection = ff_editor_get_selection (self->editor);
  frame.marker = ff_editor_get_marker (self->editor);
  frame.marker_kind = ff_editor_get_tool (self->editor);
  frame.first_corner = ff_editor_get_first_corner (self->editor);
  frame.rubber_band = self->has_rubber_band ? &self->rubber_band : NULL;
  return frame;
}

static void
tick (FfMapController *controller, double seconds)
{
  if (seconds > 0)
    ff_playback_advance (FF_EDIT_CONTROLLER (controller)->playback,
                         MIN (seconds, MAX_FRAME_SECONDS));
}

/* The frame clock runs only while a run is playing on a map that can be seen. */
static void
on_playback_changed (FfEditController *self)
{
  GtkWidget *map = GTK_WIDGET (self->map);

  ff_map_set_ticking (FF_MAP (self->map),
                      ff_playback_is_playing (self->playback) && gtk_widget_get_mapped (map));
  gtk_widget_queue_draw (map);
}

/* The cursor */

static const char *const RESIZE_CURSORS[] = {
  [FF_EDGE_NORTH] = "n-resize", [FF_EDGE_NORTH | FF_EDGE_EAST] = "ne-resize",
  [FF_EDGE_EAST] = "e-resize",  [FF_EDGE_SOUTH | FF_EDGE_EAST] = "se-resize",
  [FF_EDGE_SOUTH] = "s-resize", [FF_EDGE_SOUTH | FF_EDGE_WEST] = "sw-resize",
  [FF_EDGE_WEST] = "w-resize",  [FF_EDGE_NORTH | FF_EDGE_WEST] = "nw-resize",
};

static FfEdges
pick_edges (FfEditController *self, FfPoint point)
{
  g_auto (FfMapFrame) frame = make_frame (FF_MAP_CONTROLLER (self), self->view);

  return ff_box_handles_pick (&frame, point);
}

static const char *
choose_cursor (FfEditController *self)
{
  const FfSelection *selection = ff_editor_get_selection (self->editor);
  FfPoint pointer;

  if (selection->is_dragging)
    return selection->edges != FF_EDGES_NONE ? RESIZE_CURSORS[selection->edges] : "grabbing";
  if (ff_editor_get_tool (self->editor) != FF_TOOL_SELECT)
    return "crosshair";
  if (ff_selection_is_one_box (selection) && ff_canvas_get_pointer (self->map, &pointer))
    return RESIZE_CURSORS[pick_edges (self, pointer)];
  return NULL;
}

static void
update_cursor (FfEditController *self)
{
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self->map));
  const char *name = choose_cursor (self);

  if (g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->map), name);
}

static void
on_editor_changed (FfEditController *self)
{
  update_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

/* Finding items */

static gboolean
pick (FfEditController *self, FfPoint point, double max_distance, FfSlot *slot)
{
  g_auto (FfMapFrame) frame = make_frame (FF_MAP_CONTROLLER (self), self->view);

  return ff_map_renderer_pick (self->renderer, &frame, point, max_distance, slot);
}

static void
select_rect (FfEditController *self, FfRect rect)
{
  g_auto (FfMapFrame) frame = make_frame (FF_MAP_CONTROLLER (self), self->view);
  g_autoptr (GArray) slots = ff_map_renderer_pick_rect (self->renderer, &frame, rect);

  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select_many (self->editor, (const FfSlot *) slots->data, slots->len);
}

/* A box may be larger than the view. If any of it shows, this returns the middle of that part. */
static FfPoint
locate_item (const FfMapFrame *frame, FfSlot slot)
{
  if (slot.kind == FF_KIND_BOX)
    {
      const FfRect box = ff_map_frame_locate_box (frame, slot);
      const FfPoint from = { MAX (box.x, 0), MAX (box.y, 0) };
      const FfPoint to = { MIN (box.x + box.width, frame->view.width),
                           MIN (box.y + box.height, frame->view.height) };

      if (from.x <= to.x && from.y <= to.y)
        return (FfPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 };
    }

  return ff_map_frame_locate (frame, slot);
}

gboolean
ff_edit_controller_get_focus (FfEditController *self, FfPoint *point)
{
  g_auto (FfMapFrame) frame = make_frame (FF_MAP_CONTROLLER (self), self->view);
  const FfSlot *primary = ff_editor_get_primary (self->editor);

  if (frame.marker != NULL)
    *point = ff_projection_to_screen (self->view, *frame.marker);
  else
    *point = primary != NULL ? locate_item (&frame, *primary) : ff_view_get_middle (self->view);
  return frame.marker != NULL || primary != NULL;
}

/* The pointer */

/* The tool for selecting does for a finger what Shift does for a mouse. */
static gboolean
selects_several (FfEditController *self)
{
  return (ff_canvas_get_modifiers (self->map) & GDK_SHIFT_MASK) != 0 ||
         ff_editor_get_tool (self->editor) == FF_TOOL_RUBBER_BAND;
}

static void
put_marker (FfEditController *self, FfPoint point)
{
  ff_editor_set_marker (self->editor, ff_projection_to_location (self->view, point));
}

static gboolean
has_first_corner (FfEditController *self)
{
  return ff_editor_get_first_corner (self->editor) != NULL;
}

static void
put_corner (FfEditController *self, FfPoint point)
{
  put_marker (self, point);
  ff_editor_add_at_marker (self->editor);
}

/* Between the two clicks that make a box, its second corner follows the pointer. */
static void
on_map_moved (FfEditController *self)
{
  FfPoint pointer;

  if (has_first_corner (self) && ff_canvas_is_user_motion (self->map) &&
      ff_canvas_get_pointer (self->map, &pointer))
    put_marker (self, pointer);
  update_cursor (self);
}

/* A repeated click steps through the items on a spot. A double click, which edits, takes back the
 * step that its first half made. */
static FfSlot
choose_clicked (FfEditController *self, const FfHit *hit, FfPoint point, int n_presses)
{
  const FfSelection *selection = ff_editor_get_selection (self->editor);
  const FfSlot preferred = ff_hit_prefer_selected (hit, selection);
  const gboolean is_repeated = ff_point_distance (point, self->last_click) <= SAME_CLICK_DISTANCE &&
                               selection->slots->len == 1 &&
                               ff_selection_contains (selection, preferred);

  self->last_click = point;
  if (n_presses == 2 && ff_hit_contains (hit, self->first_choice))
    return self->first_choice;

  /* A selected box must not keep a click from the smaller ones within it. */
  self->first_choice = is_repeated || preferred.kind != FF_KIND_BOX ? preferred : hit->nearest;
  return is_repeated ? ff_hit_get_next (hit, preferred) : self->first_choice;
}

static void
select_at (FfEditController *self, FfPoint point, int n_presses)
{
  g_auto (FfMapFrame) frame = make_frame (FF_MAP_CONTROLLER (self), self->view);
  g_auto (FfHit) hit = ff_hit_test (self->renderer, &frame, point);
  FfSlot slot;

  if (hit.slots->len == 0)
    {
      /* A click on a handle, which may lie outside its box, keeps the box selected. */
      if (!selects_several (self) && ff_box_handles_pick (&frame, point) == FF_EDGES_NONE)
        ff_editor_select (self->editor, NULL);
      return;
    }
  if (selects_several (self))
    {
      ff_editor_toggle_selected (self->editor, hit.nearest);
      return;
    }

  slot = choose_clicked (self, &hit, point, n_presses);
  ff_editor_select (self->editor, &slot);
  if (n_presses == 2)
    gtk_widget_activate_action (GTK_WIDGET (self->map), "pacman.edit", NULL);
}

static void
click (FfMapController *controller, FfPoint point, int n_presses)
{
  FfEditController *self = FF_EDIT_CONTROLLER (controller);

  if (!ff_editor_is_adding (self->editor))
    select_at (self, point, n_presses);
  else if (ff_editor_get_tool (self->editor) == FF_KIND_BOX)
    {
      if (n_presses == 1) /* a double click, which adds the other items, is one corner */
        put_corner (self, point);
    }
  else if (n_presses > 1 && ff_editor_get_marker (self->editor) != NULL)
    ff_editor_add_at_marker (self->editor);
  else
    put_marker (self, point);
}

static gboolean
grab_edges (FfEditController *self, FfPoint point)
{
  g_auto (FfMapFrame) frame = make_frame (FF_MAP_CONTROLLER (self), self->view);
  const FfEdges edges = ff_box_handles_pick (&frame, point);
  FfPoint at;

  if (edges == FF_EDGES_NONE)
    return FALSE;

  at = ff_box_handles_locate_edges (ff_map_frame_locate_box (&frame, frame.selection->primary),
                                    edges);
  self->drag_offset = (FfPoint){ at.x - point.x, at.y - point.y };
  ff_editor_drag_edges (self->editor, edges, ff_projection_to_location (self->view, at));
  return TRUE;
}

static gboolean
grab_item (FfEditController *self, FfPoint point)
{
  g_auto (FfMapFrame) frame = make_frame (FF_MAP_CONTROLLER (self), self->view);
  g_auto (FfHit) hit = ff_hit_test (self->renderer, &frame, point);
  FfSlot slot;
  FfPoint at;

  if (hit.slots->len == 0)
    return FALSE;

  slot = ff_hit_prefer_selected (&hit, frame.selection);

  /* A box or dense fruit can fill the view, and leave nowhere to start panning. So they can only be
   * dragged once they are selected. */
  if (!ff_selection_contains (frame.selection, slot) &&
      (slot.kind == FF_KIND_BOX ||
       (slot.kind == FF_KIND_FRUIT && ff_map_renderer_is_dense (self->renderer, &frame))))
    return FALSE;

  /* A single pacman that has set off can be dragged from where it is now. In a group it is dragged
   * from its start, so that the others do not jump. */
  ff_editor_set_primary (self->editor, slot);
  at = ff_editor_count_selected (self->editor) == 1
           ? ff_map_frame_locate_near (&frame, slot, point)
           : ff_projection_to_screen (self->view,
                                      ff_editor_get_selected_item (self->editor)->location);
  self->drag_offset = (FfPoint){ at.x - point.x, at.y - point.y };
  ff_editor_drag_selected (self->editor, ff_projection_to_location (self->view, at));
  return TRUE;
}

static gboolean
drag_begin (FfMapController *controller, FfPoint point)
{
  FfEditController *self = FF_EDIT_CONTROLLER (controller);

  if (ff_editor_get_tool (self->editor) == FF_KIND_BOX)
    {
      if (!has_first_corner (self))
        put_corner (self, point);
      self->is_dragging_out_box = TRUE;
      return TRUE;
    }
  if (ff_editor_is_adding (self->editor))
    return FALSE;
  if (!selects_several (self))
    return grab_edges (self, point) || grab_item (self, point);

  self->has_rubber_band = TRUE;
  self->rubber_band_start = ff_view_to_world (self->view, point);
  return TRUE;
}

static void
drag_update (FfMapController *controller, FfPoint point)
{
  FfEditController *self = FF_EDIT_CONTROLLER (controller);
  const FfPoint start = ff_view_to_screen (self->view, self->rubber_band_start);
  const FfGpsLocation to = ff_projection_to_location (
      self->view, (FfPoint){ point.x + self->drag_offset.x, point.y + self->drag_offset.y });
  const FfSelection *selection = ff_editor_get_selection (self->editor);

  self->rubber_band = (FfRect){ MIN (start.x, point.x), MIN (start.y, point.y),
                                fabs (point.x - start.x), fabs (point.y - start.y) };
  gtk_widget_queue_draw (GTK_WIDGET (self->map));

  /* Escape, or an edit by key, may have ended the drag while the button is still down. */
  if (self->is_dragging_out_box && has_first_corner (self))
    put_marker (self, point);
  else if (selection->is_dragging && selection->edges != FF_EDGES_NONE)
    ff_editor_drag_edges (self->editor, selection->edges, to);
  else if (selection->is_dragging)
    ff_editor_drag_selected (self->editor, to);
}

static void
drag_end (FfMapController *controller, gboolean cancelled)
{
  FfEditController *self = FF_EDIT_CONTROLLER (controller);

  if (self->has_rubber_band && !cancelled)
    select_rect (self, self->rubber_band);
  if (self->is_dragging_out_box && has_first_corner (self) && !cancelled)
    ff_editor_add_at_marker (self->editor);
  if (self->is_dragging_out_box && has_first_corner (self)) /* cancelled, or refused */
    ff_editor_cancel_box (self->editor);

  self->has_rubber_band = self->is_dragging_out_box = FALSE;
  ff_editor_end_drag (self->editor, cancelled);
}

/* The keys */

/* Returns @from, moved by so many pixels. The coordinate that does not move must not be rounded. */
static FfGpsLocation
step (FfEditController *self, FfGpsLocation from, int dx, int dy)
{
  const FfPoint at = ff_projection_to_screen (self->view, from);
  const FfGpsLocation to =
      ff_projection_to_location (self->view, (FfPoint){ at.x + dx, at.y + dy });

  return (FfGpsLocation){ dy != 0 ? to.lat : from.lat, dx != 0 ? to.lon : from.lon };
}

/* A new marker starts at the selection, which is the item added last, if that is in view. */
static void
move_marker (FfEditController *self, int dx, int dy)
{
  const FfGpsLocation *marker = ff_editor_get_marker (self->editor);
  FfPoint at;

  if (marker != NULL)
    {
      ff_editor_set_marker (self->editor, step (self, *marker, dx, dy));
      return;
    }

  ff_edit_controller_get_focus (self, &at);
  if (!ff_view_shows (self->view, at, 0))
    at = ff_view_get_middle (self->view);
  put_marker (self, (FfPoint){ at.x + dx, at.y + dy });
}

static void
nudge (FfEditController *self, int dx, int dy)
{
  ff_editor_nudge_selected (
      self->editor, step (self, ff_editor_get_selected_item (self->editor)->location, dx, dy));
}

static void
on_move (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfEditController *self = user_data;
  int dx, dy;

  g_variant_get (parameter, "(ii)", &dx, &dy);
  if (ff_editor_is_adding (self->editor))
    move_marker (self, dx, dy);
  else if (ff_editor_get_primary (self->editor) != NULL)
    nudge (self, dx, dy);
  else
    {
      ff_canvas_pan (self->map, dx * PAN_PER_STEP, dy * PAN_PER_STEP, TRUE);
      return;
    }

  ff_edit_controller_reveal_focus (self);
}

/* Moves the bottom right corner of the selected box, but never onto the opposite edges. */
static void
on_resize (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfEditController *self = user_data;
  const FfSelection *selection = ff_editor_get_selection (self->editor);
  FfGpsLocation to;
  FfItem box;
  int dx, dy;

  if (!ff_selection_is_one_box (selection) || selection->is_dragging)
    return;

  g_variant_get (parameter, "(ii)", &dx, &dy);
  box = *ff_editor_get_selected_item (self->editor);
  ff_box_sort_corners (&box);
  to = step (self, (FfGpsLocation){ box.location.lat, box.corner.lon }, dx, dy);
  if ((dy < 0 && to.lat >= box.corner.lat) ||
      (dx < 0 && ff_longitude_wrap (to.lon - box.location.lon) <= 0))
    return;

  ff_editor_nudge_edges (self->editor, FF_EDGE_SOUTH | FF_EDGE_EAST, to);
  ff_canvas_reveal (self->map, ff_projection_to_screen (self->view, to));
}

/* The first item to be selected is the one nearest the middle of the view, so that the keyboard can
 * reach any of thousands by panning. */
static void
on_select (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfEditController *self = user_data;
  FfPoint middle;
  FfSlot slot;

  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  if (ff_edit_controller_get_focus (self, &middle))
    ff_editor_select_adjacent (self->editor, g_variant_get_boolean (parameter));
  else if (pick (self, middle, INFINITY, &slot))
    ff_editor_select (self->editor, &slot);

  ff_edit_controller_reveal_focus (self);
}

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfEditController *self = user_data;

  select_rect (self, (FfRect){ 0, 0, self->view->width, self->view->height });
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfEditController *self = user_data;

  if (!ff_editor_is_adding (self->editor))
    gtk_widget_activate_action (GTK_WIDGET (self->map), "pacman.edit", NULL);
  else if (ff_editor_get_marker (self->editor) != NULL)
    ff_editor_add_at_marker (self->editor);
  else
    move_marker (self, 0, 0);
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfEditController *self = user_data;
  FfEditor *editor = self->editor;

  if (ff_editor_get_selection (editor)->is_dragging || self->has_rubber_band)
    drag_end (user_data, TRUE);
  else if (has_first_corner (self))
    ff_editor_cancel_box (editor);
  else if (ff_editor_get_tool (editor) != FF_TOOL_SELECT || ff_editor_get_marker (editor) != NULL)
    ff_editor_set_tool (editor, FF_TOOL_SELECT);
  else if (ff_editor_get_primary (editor) != NULL)
    ff_editor_select (editor, NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self->map), "pacman.stop-planning", NULL);
}

static const GActionEntry ACTIONS[] = {
  { "move", on_move, "(ii)" },     { "resize", on_resize, "(ii)" }, { "select", on_select, "b" },
  { "select-all", on_select_all }, { "activate", on_activate },     { "cancel", on_cancel },
};

/* Steps are in pixels. The arrows are always handled, or they would move the focus to the
 * notebook's tabs. */
static const FfKey EDITING_KEYS[] = {
  { "p", "pacman.add-pacman", N_ ("Add Pacman") },
  { "f", "pacman.add-fruit", N_ ("Add Fruit") },
  { "m", "pacman.add-player", N_ ("Add Player") },
  { "g", "pacman.add-ghost", N_ ("Add Ghost") },
  { "b", "pacman.add-box", N_ ("Add Box") },
  { "Left|KP_Left", "map.move((-16, 0))", N_ ("Move the Marker or the Selection") },
  { "Up|KP_Up", "map.move((0, -16))" },
  { "Down|KP_Down", "map.move((0, 16))" },
  { "Right|KP_Right", "map.move((16, 0))" },
  { "<Shift>Left", "map.move((-1, 0))", N_ ("Move by One Pixel") },
  { "<Shift>Up", "map.move((0, -1))" },
  { "<Shift>Down", "map.move((0, 1))" },
  { "<Shift>Right", "map.move((1, 0))" },
  { "<Control>Left", "map.resize((-16, 0))", N_ ("Resize the Selected Box") },
  { "<Control>Up", "map.resize((0, -16))" },
  { "<Control>Down", "map.resize((0, 16))" },
  { "<Control>Right", "map.resize((16, 0))" },
  { "<Control><Shift>Left", "map.resize((-1, 0))", N_ ("Resize by One Pixel") },
  { "<Control><Shift>Up", "map.resize((0, -1))" },
  { "<Control><Shift>Down", "map.resize((0, 1))" },
  { "<Control><Shift>Right", "map.resize((1, 0))" },
  { "Return|KP_Enter", "map.activate", N_ ("Add at the Marker, or Edit the Selection") },
  { "n|Page_Down", "map.select(true)", N_ ("Select the Next Item") },
  { "<Shift>n|Page_Up", "map.select(false)", N_ ("Select the Previous Item") },
  { "<Control>a", "map.select-all", N_ ("Select All in View") },
  { "Menu|<Shift>F10", "pacman.context-menu", N_ ("Context Menu") },
  { "Delete|KP_Delete|BackSpace", "pacman.delete", N_ ("Delete") },
  { "Escape", "map.cancel", N_ ("End Adding, or Deselect") },
  { NULL },
};

static const FfKey RUNNING_KEYS[] = {
  { "space", "pacman.play-pause", N_ ("Pause or Resume") },
  { "Home", "pacman.restart", N_ ("Restart") },
  { NULL },
};

/* The object */

static void
attach (FfMapController *controller)
{
  FfEditController *self = FF_EDIT_CONTROLLER (controller);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), ACTIONS, G_N_ELEMENTS (ACTIONS), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self->map), "map", G_ACTION_GROUP (actions));
  ff_keys_set_enabled (self->editing_keys, TRUE);
  ff_keys_set_enabled (self->running_keys, TRUE);
  g_signal_connect_swapped (self->map, "moved", G_CALLBACK (on_map_moved), self);
  g_signal_connect_swapped (self->map, "map", G_CALLBACK (on_playback_changed), self);
  g_signal_connect_swapped (self->map, "unmap", G_CALLBACK (on_playback_changed), self);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  on_playback_changed (self);
  on_editor_changed (self);
}

static void
detach (FfMapController *controller)
{
  FfEditController *self = FF_EDIT_CONTROLLER (controller);

  drag_end (controller, TRUE);
  g_signal_handlers_disconnect_by_data (self->map, self);
  g_signal_handlers_disconnect_by_data (self->playback, self);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self->map), "map", NULL);
  ff_keys_set_enabled (self->editing_keys, FALSE);
  ff_keys_set_enabled (self->running_keys, FALSE);
  gtk_widget_set_cursor (GTK_WIDGET (self->map), NULL);
}

static void
controller_iface_init (FfMapControllerInterface *iface)
{
  iface->attach = attach;
  iface->detach = detach;
  iface->make_frame = make_frame;
  iface->tick = tick;
  iface->click = click;
  iface->drag_begin = drag_begin;
  iface->drag_update = drag_update;
  iface->drag_end = drag_end;
}

static void
ff_edit_controller_finalize (GObject *object)
{
  g_clear_object (&FF_EDIT_CONTROLLER (object)->editor);
  g_clear_object (&FF_EDIT_CONTROLLER (object)->playback);

  G_OBJECT_CLASS (ff_edit_controller_parent_class)->finalize (object);
}

static void
ff_edit_controller_class_init (FfEditControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_edit_controller_finalize;
}

static void
ff_edit_controller_init (FfEditController *self)
{
}

FfEditController *
ff_edit_controller_new (FfMap *map, FfEditor *editor, FfPlayback *playback)
{
  FfEditController *self;

  g_return_val_if_fail (FF_IS_MAP (map) && FF_IS_EDITOR (editor) && FF_IS_PLAYBACK (playback),
                        NULL);

  self = g_object_new (FF_TYPE_EDIT_CONTROLLER, NULL);
  self->map = FF_CANVAS (map);
  self->view = ff_canvas_get_view (self->map);
  self->renderer = ff_map_get_renderer (map);
  self->editor = g_object_ref (editor);
  self->playback = g_object_ref (playback);
  self->editing_keys = ff_keys_add_switchable (map, N_ ("Editing Pacman’s Map"), EDITING_KEYS);
  self->running_keys = ff_keys_add_switchable (map, N_ ("Pacman"), RUNNING_KEYS);
  return self;
}

void
ff_edit_controller_reveal_focus (FfEditController *self)
{
  FfPoint point;

  g_return_if_fail (FF_IS_EDIT_CONTROLLER (self));

  if (ff_editor_count_selected (self->editor) <= 1 && ff_edit_controller_get_focus (self, &point))
    ff_canvas_reveal (self->map, point);
}

void
ff_edit_controller_go_to (FfEditController *self, FfGpsLocation location)
{
  g_return_if_fail (FF_IS_EDIT_CONTROLLER (self));

  /* A view that is zoomed far out would not show where the marker really is. */
  ff_canvas_set_view (self->map, ff_mercator_project (location),
                      self->view->scale < STREET_SCALE / 16 ? STREET_SCALE : self->view->scale);
  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select (self->editor, NULL);
  ff_editor_set_marker (self->editor, location);
}

void
ff_edit_controller_scatter (FfEditController *self, guint count, guint32 seed)
{
  const FfView *view = self->view;
  const double width = MIN (view->width - 2 * SCATTER_MARGIN, view->scale);
  const double north = ff_view_to_screen (view, (FfPoint){ 0, 0 }).y;
  const double top = MAX (SCATTER_MARGIN, north);
  const double bottom = MIN (view->height - SCATTER_MARGIN, north + view->scale);
  g_autofree FfGpsLocation *locations = g_new (FfGpsLocation, count);
  FfRandom random = ff_random_start (seed, 0);

  g_return_if_fail (FF_IS_EDIT_CONTROLLER (self));

  for (guint i = 0; i < count; i++)
    {
      const double x = view->width / 2 + width * (ff_random_fraction (&random) - 0.5);

      locations[i] = ff_projection_to_location (
          view, (FfPoint){ x, top + (bottom - top) * ff_random_fraction (&random) });
    }

  ff_editor_add_fruit (self->editor, locations, count);
}
