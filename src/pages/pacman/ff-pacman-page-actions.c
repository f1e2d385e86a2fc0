#include "pages/pacman/ff-pacman-page-private.h"

#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

static void
on_run (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_pacman_page_run (self, FALSE);
}

static void
on_plan_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_pacman_page_run (self, TRUE);
}

static void
on_play_pause (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  if (ff_playback_is_playing (self->playback))
    ff_playback_pause (self->playback);
  else
    ff_pacman_page_run (self, FALSE);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  ff_playback_seek (self->playback, 0);
  if (self->planning != NULL)
    ff_pacman_page_run (self, FALSE);
  else
    ff_playback_play (self->playback);
}

static void
on_stop_planning (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_cancellable_cancel (G_CANCELLABLE (FF_PACMAN_PAGE (self)->planning));
}

static void
toggle_tool (FfPacmanPage *self, FfKind tool)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ff_editor_set_tool (self->editor,
                      ff_editor_get_tool (self->editor) == tool ? FF_TOOL_SELECT : tool);
}

static void
on_add_pacman (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  toggle_tool (user_data, FF_KIND_PACMAN);
}

static void
on_add_fruit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  toggle_tool (user_data, FF_KIND_FRUIT);
}

static void
on_select_area (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  toggle_tool (user_data, FF_TOOL_RUBBER_BAND);
}

static void
on_select_pacman (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;
  FfSlot slot = { FF_KIND_PACMAN, g_variant_get_uint32 (parameter) };

  if (slot.index >= ff_scene_count (ff_editor_get_scene (self->editor), slot.kind))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select (self->editor, &slot);
  ff_map_reveal_focus (self->map);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  gtk_widget_set_visible (self->panel, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->form));
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  ff_editor_delete_selected (self->editor);
}

static void
on_swap_axes (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;
  FfPacmanGame *game = ff_pacman_page_get_game (self);
  FfBounds bounds;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  bounds = ff_scene_get_bounds (ff_pacman_game_get_scene (game));
  if (ff_bounds_is_empty (&bounds))
    ff_page_show_toast (FF_PAGE (self), _ ("There is nothing to swap"));
  else if (!ff_scene_can_swap_axes (ff_pacman_game_get_scene (game)))
    ff_page_show_toast (FF_PAGE (self), _ ("A longitude beyond 90° cannot become a latitude"));
  else
    {
      ff_pacman_game_swap_axes (game);
      ff_info_bar_clear (self->warnings);
      ff_page_show_toast (FF_PAGE (self), _ ("Latitude and longitude swapped"));
    }
}

static void
set_state (GActionMap *actions, const char *name, gboolean state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                             g_variant_new_boolean (state));
}

static void
update_actions (FfPacmanPage *self)
{
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));
  const guint n_selected = ff_editor_list_selected (self->editor)->len;

  set_state (actions, "add-pacman", ff_editor_get_tool (self->editor) == FF_KIND_PACMAN);
  set_state (actions, "add-fruit", ff_editor_get_tool (self->editor) == FF_KIND_FRUIT);
  set_state (actions, "select-area", ff_editor_get_tool (self->editor) == FF_TOOL_RUBBER_BAND);
  ff_action_set_enabled (actions, "edit", n_selected == 1);
  ff_action_set_enabled (actions, "delete", n_selected > 0);
  ff_action_set_enabled (actions, "restart", ff_playback_get_plan (self->playback) != NULL);
}

void
ff_pacman_page_add_actions (FfPacmanPage *self)
{
  static const GActionEntry entries[] = {
    { "run", on_run },
    { "plan-again", on_plan_again },
    { "stop-planning", on_stop_planning },
    { "play-pause", on_play_pause },
    { "restart", on_restart },
    { "add-pacman", on_add_pacman, NULL, "false" },
    { "add-fruit", on_add_fruit, NULL, "false" },
    { "select-area", on_select_area, NULL, "false" },
    { "select-pacman", on_select_pacman, "u" },
    { "edit", on_edit },
    { "delete", on_delete },
    { "swap-axes", on_swap_axes },
  };
  static const FfKey keys[] = {
    { "<Control>r|F5", "pacman.run", N_ ("Run") },
    { "<Control><Shift>r", "pacman.plan-again", N_ ("Plan Again") },
    { "F9", "pacman.side-panel", N_ ("Show or Hide the Side Panel") },
    { NULL },
  };
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));
  g_autoptr (GPropertyAction) panel = g_property_action_new ("side-panel", self->panel, "visible");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (actions, G_ACTION (panel));
  ff_keys_add (self, N_ ("Pacman"), FF_KEYS_WHILE_SHOWN, keys);

  g_signal_connect_object (self->editor, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
}
