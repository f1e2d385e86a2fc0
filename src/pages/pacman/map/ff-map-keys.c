/* Editing the map without a mouse. */

#include "pages/pacman/map/ff-map-private.h"

#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAN_PER_STEP 5

static FfGpsLocation
shift (const FfView *view, FfPoint point, int dx, int dy)
{
  return ff_projection_to_location (view, (FfPoint){ point.x + dx, point.y + dy });
}

/* A new marker sets off from the item that was added last, if that is in view. */
static void
move_marker (FfMap *map, int dx, int dy)
{
  FfMapPicture picture = ff_map_get_picture (map);
  FfPoint point;

  ff_map_get_focus (map, &point);
  if (ff_editor_get_marker (picture.editor) == NULL && !ff_view_shows (picture.view, point, 0))
    point = ff_view_get_middle (picture.view);

  ff_editor_set_marker (picture.editor, shift (picture.view, point, dx, dy));
}

static void
nudge (const FfMapPicture *picture, int dx, int dy)
{
  FfGpsLocation from = ff_editor_get_selected_item (picture->editor)->location;
  FfGpsLocation to = shift (picture->view, ff_projection_to_screen (picture->view, from), dx, dy);

  /* The other coordinate keeps all its digits. */
  ff_editor_nudge_selected (
      picture->editor, (FfGpsLocation){ dy != 0 ? to.lat : from.lat, dx != 0 ? to.lon : from.lon });
}

static void
on_move (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfMapPicture picture = ff_map_get_picture (FF_MAP (widget));
  int dx, dy;

  g_variant_get (parameter, "(ii)", &dx, &dy);
  if (ff_editor_is_adding (picture.editor))
    move_marker (FF_MAP (widget), dx, dy);
  else if (ff_editor_get_primary (picture.editor) != NULL)
    nudge (&picture, dx, dy);
  else
    {
      ff_canvas_pan (FF_CANVAS (widget), dx * PAN_PER_STEP, dy * PAN_PER_STEP, TRUE);
      return;
    }

  ff_map_reveal_focus (FF_MAP (widget));
}

/* Starting from the centre lets panning do the choosing among thousands. */
static void
on_select (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfMapPicture picture = ff_map_get_picture (FF_MAP (widget));
  FfPoint centre;
  FfSlot slot;

  ff_editor_set_tool (picture.editor, FF_TOOL_SELECT);
  if (ff_map_get_focus (FF_MAP (widget), &centre))
    ff_editor_select_adjacent (picture.editor, g_variant_get_boolean (parameter));
  else if (ff_map_picture_pick (&picture, centre, INFINITY, &slot))
    ff_editor_select (picture.editor, &slot);

  ff_map_reveal_focus (FF_MAP (widget));
}

static void
on_select_all (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (widget));

  ff_map_select_within (FF_MAP (widget), (FfRect){ 0, 0, view->width, view->height });
}

static void
on_activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfEditor *editor = ff_map_get_picture (FF_MAP (widget)).editor;

  if (!ff_editor_is_adding (editor))
    gtk_widget_activate_action (widget, "pacman.edit", NULL);
  else if (ff_editor_get_marker (editor) != NULL)
    ff_editor_add_at_marker (editor);
  else
    move_marker (FF_MAP (widget), 0, 0);
}

static void
on_cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfEditor *editor = ff_map_get_picture (FF_MAP (widget)).editor;

  if (ff_editor_is_dragging (editor) || FF_MAP (widget)->has_band)
    FF_CANVAS_GET_CLASS (widget)->drop (FF_CANVAS (widget), TRUE);
  else if (ff_editor_get_tool (editor) != FF_TOOL_SELECT || ff_editor_get_marker (editor) != NULL)
    ff_editor_set_tool (editor, FF_TOOL_SELECT);
  else if (ff_editor_get_primary (editor) != NULL)
    ff_editor_select (editor, NULL);
  else
    gtk_widget_activate_action (widget, "pacman.stop-planning", NULL);
}

/* An arrow that went unhandled would take the focus to the notebook's tabs. Steps are in pixels. */
static const FfKey EDITING_KEYS[] = {
  { "p", "pacman.add-pacman", N_ ("Add Pacman") },
  { "f", "pacman.add-fruit", N_ ("Add Fruit") },
  { "Left|KP_Left", "map.move((-16, 0))", N_ ("Move the Marker or the Selection") },
  { "Up|KP_Up", "map.move((0, -16))" },
  { "Down|KP_Down", "map.move((0, 16))" },
  { "Right|KP_Right", "map.move((16, 0))" },
  { "<Shift>Left", "map.move((-1, 0))", N_ ("Move by One Pixel") },
  { "<Shift>Up", "map.move((0, -1))" },
  { "<Shift>Down", "map.move((0, 1))" },
  { "<Shift>Right", "map.move((1, 0))" },
  { "Return|KP_Enter", "map.activate", N_ ("Add at the Marker, or Edit the Selection") },
  { "n|Page_Down", "map.select(true)", N_ ("Select the Next Item") },
  { "<Shift>n|Page_Up", "map.select(false)", N_ ("Select the Previous Item") },
  { "<Control>a", "map.select-all", N_ ("Select All in View") },
  { "Delete|KP_Delete|BackSpace", "pacman.delete", N_ ("Delete") },
  { "Escape", "map.cancel", N_ ("End Adding, or Deselect") },
  { NULL },
};

static const FfKey RUNNING_KEYS[] = {
  { "space", "pacman.play-pause", N_ ("Pause or Resume") },
  { "Home", "pacman.restart", N_ ("Restart") },
  { NULL },
};

void
ff_map_class_add_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "map.move", "(ii)", on_move);
  gtk_widget_class_install_action (klass, "map.select", "b", on_select);
  gtk_widget_class_install_action (klass, "map.select-all", NULL, on_select_all);
  gtk_widget_class_install_action (klass, "map.activate", NULL, on_activate);
  gtk_widget_class_install_action (klass, "map.cancel", NULL, on_cancel);
}

void
ff_map_add_keys (FfMap *self)
{
  ff_keys_add (self, N_ ("Editing Pacman’s Map"), FF_KEYS_WITH_FOCUS, EDITING_KEYS);
  ff_keys_add (self, N_ ("Pacman"), FF_KEYS_WITH_FOCUS, RUNNING_KEYS);
}
