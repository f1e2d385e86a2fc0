/* Editing the map without a mouse. */

#include "pages/pacman/ff-map-private.h"

#include "widgets/ff-toolkit.h"

#include <math.h>

#define STEP_PIXELS 16
#define FINE_STEP_PIXELS 1
#define PAN_PER_STEP 5

static FfPlace
shift (const FfView *view, FfPoint point, int dx, int dy)
{
  return ff_projection_to_place (view, (FfPoint){ point.x + dx, point.y + dy });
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
  FfPlace from = ff_editor_get_selected_item (picture->editor)->place;
  FfPlace to = shift (picture->view, ff_projection_to_screen (picture->view, from), dx, dy);

  /* The other coordinate keeps all its digits. */
  ff_editor_nudge_selected (picture->editor,
                            (FfPlace){ dy != 0 ? to.lat : from.lat, dx != 0 ? to.lon : from.lon });
}

static void
on_move (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfMapPicture picture = ff_map_get_picture (FF_MAP (widget));
  int dx, dy;

  g_variant_get (parameter, "(ii)", &dx, &dy);
  if (ff_editor_is_adding (picture.editor))
    move_marker (FF_MAP (widget), dx, dy);
  else if (ff_editor_get_selection (picture.editor) != NULL)
    nudge (&picture, dx, dy);
  else
    ff_canvas_pan (FF_CANVAS (widget), dx * PAN_PER_STEP, dy * PAN_PER_STEP, TRUE);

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
on_activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfEditor *editor = ff_map_get_picture (FF_MAP (widget)).editor;

  if (ff_editor_get_marker (editor) != NULL)
    ff_editor_add_at_marker (editor);
  else if (ff_editor_is_adding (editor))
    move_marker (FF_MAP (widget), 0, 0);
  else
    gtk_widget_activate_action (widget, "pacman.edit", NULL);
}

static void
on_cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfEditor *editor = ff_map_get_picture (FF_MAP (widget)).editor;

  if (ff_editor_is_dragging (editor))
    ff_editor_drop (editor, TRUE);
  else if (ff_editor_is_adding (editor))
    ff_editor_set_tool (editor, FF_TOOL_SELECT);
  else
    ff_editor_select (editor, NULL);
}

/* An arrow that went unhandled would take the focus to the notebook's tabs. */
static void
bind_arrow (GtkWidgetClass *klass, const char *key, int x, int y)
{
  g_autofree char *plain = g_strdup_printf ("%s|KP_%s", key, key);
  g_autofree char *shifted = g_strdup_printf ("<Shift>%s", key);

  ff_widget_class_bind_keys (klass, plain, "map.move",
                             g_variant_new ("(ii)", x * STEP_PIXELS, y * STEP_PIXELS));
  ff_widget_class_bind_keys (klass, shifted, "map.move",
                             g_variant_new ("(ii)", x * FINE_STEP_PIXELS, y * FINE_STEP_PIXELS));
}

void
ff_map_class_add_keys (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "map.move", "(ii)", on_move);
  gtk_widget_class_install_action (klass, "map.select", "b", on_select);
  gtk_widget_class_install_action (klass, "map.activate", NULL, on_activate);
  gtk_widget_class_install_action (klass, "map.cancel", NULL, on_cancel);

  bind_arrow (klass, "Left", -1, 0);
  bind_arrow (klass, "Right", 1, 0);
  bind_arrow (klass, "Up", 0, -1);
  bind_arrow (klass, "Down", 0, 1);
  ff_widget_class_bind_keys (klass, "n|Page_Down", "map.select", g_variant_new_boolean (TRUE));
  ff_widget_class_bind_keys (klass, "<Shift>n|Page_Up", "map.select",
                             g_variant_new_boolean (FALSE));
  ff_widget_class_bind_keys (klass, "Return|KP_Enter", "map.activate", NULL);
  ff_widget_class_bind_keys (klass, "Escape", "map.cancel", NULL);
  ff_widget_class_bind_keys (klass, "Delete|KP_Delete|BackSpace", "pacman.delete", NULL);
  ff_widget_class_bind_keys (klass, "p", "pacman.add-pacman", NULL);
  ff_widget_class_bind_keys (klass, "f", "pacman.add-fruit", NULL);
  ff_widget_class_bind_keys (klass, "space", "pacman.play-pause", NULL);
  ff_widget_class_bind_keys (klass, "Home", "pacman.restart", NULL);
}
