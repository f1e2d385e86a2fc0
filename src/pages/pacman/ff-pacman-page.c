#include "pages/pacman/ff-pacman-page.h"

#include "geo/ff-coordinates.h"
#include "geo/ff-mercator.h"
#include "pages/pacman/background/ff-background-window.h"
#include "pages/pacman/chase/ff-chase-actions.h"
#include "pages/pacman/chase/ff-chase-controller.h"
#include "pages/pacman/chase/ff-chase-controls.h"
#include "pages/pacman/chase/ff-chase-export.h"
#include "pages/pacman/chase/ff-chase-hud.h"
#include "pages/pacman/chase/ff-chase-launcher.h"
#include "pages/pacman/chase/ff-chase-result.h"
#include "pages/pacman/chase/ff-round-sounds.h"
#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/ff-edit-actions.h"
#include "pages/pacman/ff-export-actions.h"
#include "pages/pacman/ff-import-actions.h"
#include "pages/pacman/ff-pacman-announcer.h"
#include "pages/pacman/ff-pacman-help.h"
#include "pages/pacman/ff-pacman-status.h"
#include "pages/pacman/ff-run-sounds.h"
#include "pages/pacman/map/ff-edit-controller.h"
#include "pages/pacman/map/ff-map-export.h"
#include "pages/pacman/panel/ff-playback-controls.h"
#include "pages/pacman/panel/ff-side-panel.h"
#include "pages/pacman/panel/ff-tool-bar.h"
#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/render/ff-scene-thumbnail.h"
#include "pages/pacman/state/ff-plan-controller.h"
#include "widgets/canvas/ff-zoom-buttons.h"
#include "widgets/ff-breakpoint-bin.h"
#include "widgets/ff-info-bar.h"
#include "widgets/ff-prompt.h"
#include "widgets/ff-tip.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define COORDINATE_DECIMALS 6
#define MIN_WIDE_MAP_WIDTH 330
#define MIN_MAP_HEIGHT 90
#define OPENSTREETMAP "OpenStreetMap"
#define OPENSTREETMAP_LINK "<a href='https://www.openstreetmap.org/copyright'>" OPENSTREETMAP "</a>"

struct _FfPacmanPage
{
  FfPage parent_instance;

  FfBreakpointBin *layout;
  FfInfoBar *warnings;
  GtkWidget *labels_overlay, *buttons_overlay; /* under and over the toasts */
  FfMap *map;
  FfToolBar *tools;
  FfPrompt *go_to, *scatter;
  GtkToggleButton *options_button;
  GtkWidget *tools_bin, *options_corner, *options, *zoom_buttons, *hints;
  FfTip *tip;
  GtkLabel *problem, *credit, *hint;
  FfSidePanel *panel;
  GtkButton *panel_button;
  GtkMenuButton *export_button;
  AdwBin *timeline_row;
  FfPlaybackControls *playback_controls;
  GtkLabel *status_label;
  GtkInscription *position; /* unlike a label, it changes without laying the window out again */
  GtkWidget *map_buttons, *planning_panel, *planning_bar; /* hidden during the chase */
  FfChaseHud *hud;
  AdwBin *result_bin, *chase_bar;
  FfChaseResult *result;           /* NULL until a chase has ended */
  FfChaseControls *chase_controls; /* NULL until one has begun */

  FfEditor *editor;
  FfPlayback *playback;
  FfEditController *edit_controller;
  FfPlanController *plan_controller;
  FfChaseRound *round;
  FfChaseController *chase_controller;
  GSignalGroup *game_signals;
  gboolean plays_when_ready;
  gboolean wide_layout_has_panel;
};

G_DEFINE_FINAL_TYPE (FfPacmanPage, ff_pacman_page, FF_TYPE_PAGE)

static FfPacmanGame *
get_game (FfPacmanPage *self)
{
  return FF_PACMAN_GAME (ff_page_get_game (FF_PAGE (self)));
}

static gboolean
is_chasing (FfPacmanPage *self)
{
  return ff_chase_round_get_phase (self->round) != FF_ROUND_CLOSED;
}

static gboolean
is_compact (FfPacmanPage *self)
{
  return ff_breakpoint_bin_is_compact (self->layout);
}

/* The status line and the labels on the map */

/* The location under the pointer, or else of the marker, the selection or the view's centre. */
static FfGpsLocation
get_position (FfPacmanPage *self)
{
  const FfView *view = ff_canvas_get_view (FF_CANVAS (self->map));
  FfPoint pointer;

  if (ff_canvas_get_pointer (FF_CANVAS (self->map), &pointer))
    return ff_projection_to_location (view, pointer);
  if (ff_editor_get_marker (self->editor) != NULL)
    return *ff_editor_get_marker (self->editor);
  if (ff_editor_get_primary (self->editor) != NULL)
    return ff_editor_get_selected_item (self->editor)->location;
  return ff_mercator_unproject (view->centre);
}

static void
show_position (FfPacmanPage *self)
{
  g_autofree char *position = NULL;

  /* The label is hidden then, and the view moves in every frame. */
  if (is_chasing (self))
    return;

  position = ff_describe_position (get_position (self), COORDINATE_DECIMALS);
  gtk_inscription_set_min_chars (self->position, g_utf8_strlen (position, -1));
  gtk_inscription_set_text (self->position, position);
  ff_widget_set_accessible_label (self->position, position);
}

static FfPacmanStatus
get_status (FfPacmanPage *self)
{
  return (FfPacmanStatus){ self->editor, self->playback, self->plan_controller, self->round };
}

static void
show_hint (FfPacmanPage *self)
{
  const FfPacmanStatus status = get_status (self);
  g_autofree char *hint = is_compact (self) ? ff_pacman_status_describe_briefly (&status) : NULL;

  ff_label_show_or_hide (self->hint, hint);
}

static void
show_status (FfPacmanPage *self)
{
  const FfPacmanStatus status = get_status (self);
  g_autofree char *text = ff_pacman_status_describe (&status);

  gtk_label_set_label (self->status_label, text);
  show_hint (self);
}

/* OpenStreetMap asks that its name link to its copyright page, whoever serves the tiles. */
static void
show_background_labels (FfPacmanPage *self)
{
  g_autofree char *problem = ff_background_describe_problem (ff_map_get_background (self->map));
  g_autofree char *credit = ff_background_get_credit (ff_map_get_background (self->map));
  g_autofree char *escaped = g_markup_escape_text (credit != NULL ? credit : "", -1);
  g_autoptr (GString) markup = g_string_new (escaped);
  const gboolean has_link = g_string_replace (markup, OPENSTREETMAP, OPENSTREETMAP_LINK, 1) > 0;

  ff_label_show_or_hide (self->problem, problem);
  gtk_label_set_label (self->credit, markup->str);
  gtk_widget_set_can_target (GTK_WIDGET (self->credit), has_link);
  gtk_widget_set_visible (GTK_WIDGET (self->credit), markup->len > 0);
}

/* The layout */

/* Above an open panel, the map has no room for anything on it. */
static void
show_map_controls (FfPacmanPage *self)
{
  const gboolean has_room = !ff_breakpoint_bin_is_portrait (self->layout) ||
                            !gtk_widget_get_visible (GTK_WIDGET (self->panel)) || is_chasing (self);

  gtk_widget_set_visible (self->tools_bin, has_room);
  gtk_widget_set_visible (self->options_corner, has_room);
  gtk_widget_set_visible (self->hints, has_room);
  gtk_widget_set_visible (self->options, !is_compact (self) ||
                                             gtk_toggle_button_get_active (self->options_button));
}

/* In portrait the slider has a row of its own, which is there only while it has a use. */
static void
show_timeline_row (FfPacmanPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->timeline_row),
                          ff_breakpoint_bin_is_portrait (self->layout) && !is_chasing (self) &&
                              (ff_playback_get_plan (self->playback) != NULL ||
                               ff_plan_controller_get_search (self->plan_controller) != NULL));
}

static void
apply_layout (FfPacmanPage *self)
{
  const gboolean is_narrow = ff_breakpoint_bin_is_narrow (self->layout);
  const gboolean is_portrait = ff_breakpoint_bin_is_portrait (self->layout);
  const GtkOrientation orientation =
      is_compact (self) ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  gtk_widget_set_size_request (self->buttons_overlay, is_narrow ? -1 : MIN_WIDE_MAP_WIDTH,
                               MIN_MAP_HEIGHT);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->zoom_buttons), orientation);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->map_buttons), orientation);
  gtk_button_set_icon_name (self->panel_button,
                            is_portrait ? "view-list-symbolic" : "sidebar-show-right-symbolic");
  ff_side_panel_set_compact (self->panel, is_compact (self));
  ff_playback_controls_set_layout (self->playback_controls, is_narrow,
                                   is_portrait ? self->timeline_row : NULL);
  if (self->chase_controls != NULL)
    ff_chase_controls_set_layout (self->chase_controls, is_narrow, is_portrait);
  ff_chase_hud_set_compact (self->hud, is_compact (self));
  if (self->result != NULL)
    ff_chase_result_set_compact (self->result, is_compact (self));
  show_map_controls (self);
  show_timeline_row (self);
  show_hint (self);
}

/* A narrow page starts with its panel closed, unless that is in use. */
static void
on_narrow_changed (FfPacmanPage *self)
{
  GtkWidget *panel = GTK_WIDGET (self->panel);
  const gboolean is_narrow = ff_breakpoint_bin_is_narrow (self->layout);

  if (is_narrow)
    self->wide_layout_has_panel = gtk_widget_get_visible (panel);
  gtk_widget_set_visible (panel, ff_widget_holds_focus (panel) ||
                                     (!is_narrow && self->wide_layout_has_panel));
}

/* Actions */

/* Returns FALSE, and says why, if the game cannot be planned. */
static gboolean
prepare_to_plan (FfPacmanPage *self)
{
  const char *missing;

  if (!ff_side_panel_commit (self->panel))
    return FALSE;

  missing = ff_describe_missing_items (ff_editor_get_scene (self->editor));
  if (missing != NULL)
    {
      ff_page_show_toast (FF_PAGE (self), missing);
      ff_side_panel_reveal_team_form (self->panel);
      return FALSE;
    }

  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  if (!ff_side_panel_has_stops (self->panel))
    ff_editor_select (self->editor, NULL);
  return TRUE;
}

static void
run (FfPacmanPage *self, gboolean plans_again)
{
  self->plays_when_ready = TRUE;
  if (prepare_to_plan (self))
    ff_plan_controller_run (self->plan_controller, plans_again);
}

/* For those who want the routes, and not to watch them run. */
static void
on_plan (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  self->plays_when_ready = FALSE;
  if (prepare_to_plan (self) && ff_playback_get_plan (self->playback) == NULL)
    ff_plan_controller_run (self->plan_controller, FALSE);
}

static void
on_run (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  run (self, FALSE);
}

static void
on_plan_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  run (self, TRUE);
}

static void
on_play_pause (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  if (ff_playback_is_playing (self->playback))
    ff_playback_pause (self->playback);
  else
    run (self, FALSE);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  ff_playback_seek (self->playback, 0);
  if (ff_plan_controller_get_search (self->plan_controller) != NULL)
    run (self, FALSE);
  else
    ff_playback_play (self->playback);
}

static void
on_stop_planning (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;

  g_cancellable_cancel (G_CANCELLABLE (ff_plan_controller_get_search (self->plan_controller)));
}

static void
on_select_item (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPacmanPage *self = user_data;
  guint kind, index;

  g_variant_get (parameter, "(uu)", &kind, &index);
  if (kind >= FF_N_KINDS || index >= ff_scene_count (ff_editor_get_scene (self->editor), kind))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
  ff_editor_select (self->editor, &(FfSlot){ kind, index });
  ff_edit_controller_reveal_focus (self->edit_controller);
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_edit_controller_reveal_focus (FF_PACMAN_PAGE (self)->edit_controller);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_side_panel_edit_selection (FF_PACMAN_PAGE (self)->panel);
}

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_side_panel_search (FF_PACMAN_PAGE (self)->panel);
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
  FfPacmanGame *game = get_game (self);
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
pop_up_prompt (FfPacmanPage *self, FfPrompt *prompt)
{
  if (ff_breakpoint_bin_is_portrait (self->layout))
    gtk_widget_set_visible (GTK_WIDGET (self->panel), FALSE);
  gtk_toggle_button_set_active (self->options_button, is_compact (self));
  ff_prompt_popup (prompt);
}

static void
on_go_to (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pop_up_prompt (self, FF_PACMAN_PAGE (self)->go_to);
}

static void
on_scatter (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pop_up_prompt (self, FF_PACMAN_PAGE (self)->scatter);
}

static gboolean
on_background_chosen (FfPacmanPage *self)
{
  ff_map_reveal_background (self->map);
  return GDK_EVENT_PROPAGATE;
}

static void
on_background (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = ff_background_window_present (
      ff_widget_get_window (self), ff_map_get_background (FF_PACMAN_PAGE (self)->map));

  g_signal_connect_object (window, "close-request", G_CALLBACK (on_background_chosen), self,
                           G_CONNECT_SWAPPED);
}

/* These two handle the text of a prompt. They return NULL, or else why it is refused. */

static char *
go_to (FfPacmanPage *self, const char *text)
{
  FfGpsLocation location;
  const char *cause = ff_coordinates_parse (text, &location);

  if (cause == NULL)
    ff_edit_controller_go_to (self->edit_controller, location);
  return g_strdup (cause);
}

static char *
scatter (FfPacmanPage *self, const char *text)
{
  const guint room = ff_kind_get_limit (FF_KIND_FRUIT) -
                     ff_scene_count (ff_editor_get_scene (self->editor), FF_KIND_FRUIT);
  guint64 count;

  if (room == 0)
    return g_strdup (ff_kind_describe_limit (FF_KIND_FRUIT));
  if (!g_ascii_string_to_unsigned (text, 10, 1, room, &count, NULL))
    return g_strdup_printf (_ ("Give a whole number from 1 to %u."), room);

  ff_edit_controller_scatter (self->edit_controller, (guint) count, g_random_int ());
  return NULL;
}

static const GActionEntry ACTIONS[] = {
  { "run", on_run },
  { "plan", on_plan },
  { "plan-again", on_plan_again },
  { "stop-planning", on_stop_planning },
  { "play-pause", on_play_pause },
  { "restart", on_restart },
  { "select-item", on_select_item, "(uu)" },
  { "reveal", on_reveal },
  { "find", on_find },
  { "edit", on_edit },
  { "delete", on_delete },
  { "swap-axes", on_swap_axes },
  { "background", on_background },
  { "go-to", on_go_to },
  { "scatter", on_scatter },
};

static const FfKey KEYS[] = {
  { "<Control>b", "pacman.background", N_ ("Background") },
  { "<Control>f", "pacman.find", N_ ("Find a Point") },
  { "<Control>g", "pacman.go-to", N_ ("Go to a Position") },
  { "<Control><Shift>f", "pacman.scatter", N_ ("Scatter Fruit") },
  { "<Control><Shift>e", "win.export-picture", N_ ("Export Picture") },
  { "<Control>Return|<Control>KP_Enter", "pacman.play", N_ ("Play the Chase") },
  { "<Control>l", "pacman.arenas", N_ ("Arenas") },
  { "<Control>r|F5", "pacman.run", N_ ("Run") },
  { "<Control><Shift>r", "pacman.plan-again", N_ ("Plan Again") },
  { "F9", "pacman.side-panel", N_ ("Show or Hide the Side Panel") },
  { NULL },
};

/* Following the state */

static void
on_editor_changed (FfPacmanPage *self)
{
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));

  ff_action_set_enabled (actions, "edit", ff_editor_count_selected (self->editor) > 0);
  ff_action_set_enabled (actions, "delete", ff_editor_count_selected (self->editor) > 0);
  show_status (self);
  show_position (self);
}

static void
on_playback_changed (FfPacmanPage *self)
{
  ff_action_set_enabled (ff_page_get_actions (FF_PAGE (self)), "restart",
                         ff_playback_get_plan (self->playback) != NULL);
  show_timeline_row (self);
  show_status (self);
}

static void
on_search_changed (FfPacmanPage *self, FfPlanController *controller)
{
  ff_playback_controls_show_progress (self->playback_controls,
                                      ff_plan_controller_get_search (controller));
  if (ff_plan_controller_get_search (controller) != NULL)
    ff_tip_dismiss (self->tip);
  show_timeline_row (self);
  show_status (self);
}

/* The run starts only if the player has not turned to another page or to editing meanwhile. */
static void
on_plan_ready (FfPacmanPage *self)
{
  if (self->plays_when_ready && gtk_widget_get_mapped (GTK_WIDGET (self)) && !is_chasing (self) &&
      !ff_editor_is_adding (self->editor) &&
      (ff_editor_count_selected (self->editor) == 0 || ff_side_panel_has_stops (self->panel)))
    ff_playback_play (self->playback);
}

static void
add_chase_controls (FfPacmanPage *self)
{
  self->chase_controls = ff_chase_controls_new (self->round);
  ff_chase_controls_set_layout (self->chase_controls, ff_breakpoint_bin_is_narrow (self->layout),
                                ff_breakpoint_bin_is_portrait (self->layout));
  adw_bin_set_child (self->chase_bar, GTK_WIDGET (self->chase_controls));
}

/* The chase takes over the map and the bar under it. Whatever edits or plans is put away. */
static void
set_chasing (FfPacmanPage *self, gboolean is_chasing)
{
  static const char *const planning_actions[] = { "run",   "plan",    "plan-again", "swap-axes",
                                                  "go-to", "scatter", "find",       "add-points",
                                                  "paste", "export",  "print" };
  GtkWidget *const planning_widgets[] = { GTK_WIDGET (self->tools), self->map_buttons,
                                          self->planning_panel, self->planning_bar,
                                          GTK_WIDGET (self->position) };
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));

  if (is_chasing)
    {
      ff_tip_dismiss (self->tip);
      on_stop_planning (NULL, NULL, self);
      ff_playback_pause (self->playback);
      ff_editor_set_tool (self->editor, FF_TOOL_SELECT);
      ff_editor_select (self->editor, NULL);
    }

  if (self->chase_controls == NULL)
    add_chase_controls (self);
  gtk_widget_set_visible (GTK_WIDGET (self->chase_bar), is_chasing);
  ff_map_set_controller (self->map, is_chasing ? FF_MAP_CONTROLLER (self->chase_controller)
                                               : FF_MAP_CONTROLLER (self->edit_controller));
  ff_map_show_all (self->map);
  for (guint i = 0; i < G_N_ELEMENTS (planning_widgets); i++)
    gtk_widget_set_visible (planning_widgets[i], !is_chasing);
  for (guint i = 0; i < G_N_ELEMENTS (planning_actions); i++)
    ff_action_set_enabled (actions, planning_actions[i], !is_chasing);
  gtk_toggle_button_set_active (self->options_button, FALSE);
  show_map_controls (self);
  show_timeline_row (self);
}

static void
show_result (FfPacmanPage *self)
{
  if (self->result == NULL)
    {
      self->result = g_object_new (FF_TYPE_CHASE_RESULT, NULL);
      ff_chase_result_set_compact (self->result, is_compact (self));
      ff_chase_result_forward_keys_to (self->result, GTK_WIDGET (self->map));
      adw_bin_set_child (self->result_bin, GTK_WIDGET (self->result));
    }

  ff_chase_result_show (self->result, ff_chase_round_get_recording (self->round),
                        ff_chase_round_get_aids (self->round),
                        ff_chase_round_get_scores (self->round));
  gtk_widget_set_visible (GTK_WIDGET (self->result_bin), TRUE);
  if (ff_widget_holds_focus (GTK_WIDGET (self->map)))
    gtk_widget_grab_focus (GTK_WIDGET (self->result));
}

static void
hide_result (FfPacmanPage *self)
{
  if (ff_widget_holds_focus (GTK_WIDGET (self->result_bin)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->result_bin), FALSE);
}

static void
on_round_changed (FfPacmanPage *self)
{
  const gboolean is_over = ff_chase_round_get_phase (self->round) == FF_ROUND_OVER;

  if (is_chasing (self) != FF_IS_CHASE_CONTROLLER (ff_map_get_controller (self->map)))
    set_chasing (self, is_chasing (self));
  if (!is_over)
    hide_result (self);
  else if (!gtk_widget_get_visible (GTK_WIDGET (self->result_bin)))
    show_result (self);
  show_status (self);
}

static void
on_game_changed (FfPacmanPage *self)
{
  const GArray *slots;
  const FfChange change = ff_pacman_game_get_last_change (get_game (self), &slots);

  ff_tip_dismiss (self->tip);
  if (change == FF_CHANGE_ALL)
    ff_map_show_all (self->map);
  else if (change != FF_CHANGE_RULES)
    ff_edit_controller_reveal_focus (self->edit_controller);
}

/* The editor's handlers on the game are connected first, so that the others find its selection up
 * to date. */
static void
on_game_replaced (FfPacmanPage *self)
{
  FfPacmanGame *game = get_game (self);

  ff_playback_set_plan (self->playback, NULL); /* the old plan must not meet the new scene */
  ff_playback_reset_speed (self->playback);
  ff_editor_set_game (self->editor, game);
  ff_plan_controller_set_game (self->plan_controller, game);
  g_signal_group_set_target (self->game_signals, game);

  ff_info_bar_show_warnings (self->warnings, FF_GAME (game));
  if (ff_pacman_game_get_axes_ambiguous (game) &&
      ff_scene_can_swap_axes (ff_pacman_game_get_scene (game)))
    ff_info_bar_add_button (self->warnings, _ ("Swap"), "pacman.swap-axes");
  if (ff_breakpoint_bin_is_narrow (self->layout)) /* a toast needs the room */
    gtk_widget_set_visible (GTK_WIDGET (self->panel), FALSE);
  ff_side_panel_reveal_team_form (self->panel);
  ff_map_show_all (self->map);
}

/* The widget */

static FfGame *
ff_pacman_page_new_game (FfPage *page)
{
  return FF_GAME (ff_pacman_game_new ());
}

static FfMapFrame
make_still_frame (FfPacmanPage *self)
{
  const double time = ff_playback_get_time (self->playback);

  return ff_map_frame_make (
      ff_canvas_get_view (FF_CANVAS (self->map)), ff_pacman_game_get_scene (get_game (self)),
      ff_pacman_game_get_plan (get_game (self)), time > 0 ? time : FF_BEFORE_RUN);
}

static void
ff_pacman_page_export_async (FfPage *page,
                             const FfRequest *request,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  FfPacmanPage *self = FF_PACMAN_PAGE (page);

  if (is_chasing (self))
    ff_chase_export_async (self->round, self->map, request, callback, user_data);
  else if (request->format->use == FF_FORMAT_IMAGE)
    ff_map_export_async (self->map, make_still_frame (self), request->file, request->work, callback,
                         user_data);
  else
    ff_export_routes_async (page, request, callback, user_data);
}

static void
ff_pacman_page_dispose (GObject *object)
{
  FfPacmanPage *self = FF_PACMAN_PAGE (object);

  if (self->round != NULL)
    ff_chase_round_close (self->round);
  g_clear_object (&self->chase_controller);
  if (self->plan_controller != NULL)
    g_object_run_dispose (G_OBJECT (self->plan_controller));
  g_clear_object (&self->plan_controller);
  g_clear_object (&self->edit_controller);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->editor);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (ff_pacman_page_parent_class)->dispose (object);
  g_clear_object (&self->round); /* the map asks for it until it is gone */
}

static void
ff_pacman_page_class_init (FfPacmanPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfPageClass *page_class = FF_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_pacman_page_dispose;
  page_class->game_type = FF_TYPE_PACMAN_GAME;
  page_class->help = &FF_PACMAN_HELP;
  page_class->export_async = ff_pacman_page_export_async;
  page_class->new_game = ff_pacman_page_new_game;
  page_class->draw_thumbnail = ff_scene_thumbnail_draw;

  g_type_ensure (FF_TYPE_CHASE_HUD);
  g_type_ensure (FF_TYPE_MAP);
  g_type_ensure (FF_TYPE_INFO_BAR);
  g_type_ensure (FF_TYPE_PROMPT);
  g_type_ensure (FF_TYPE_SIDE_PANEL);
  g_type_ensure (FF_TYPE_PLAYBACK_CONTROLS);
  g_type_ensure (FF_TYPE_TIP);
  g_type_ensure (FF_TYPE_TOOL_BAR);
  g_type_ensure (FF_TYPE_ZOOM_BUTTONS);
  ff_widget_class_set_template (widget_class, "pacman-page");
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, layout);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, labels_overlay);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, buttons_overlay);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, options_button);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, options);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, tools_bin);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, options_corner);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, hints);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, tip);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, hint);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, panel_button);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, timeline_row);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, map);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, tools);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, go_to);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, scatter);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, credit);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, panel);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, export_button);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, playback_controls);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, position);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, map_buttons);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, planning_panel);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, planning_bar);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, hud);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, result_bin);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, chase_bar);
}

/* The map is not mirrored in right-to-left languages. Its buttons must keep their corners too, or
 * they would cover its labels. */
static void
keep_unmirrored (GtkWidget *overlay)
{
  gtk_widget_set_direction (overlay, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (overlay); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
}

static void
connect_page (FfPacmanPage *self, gpointer instance, const char *signal, GCallback handler)
{
  g_signal_connect_object (instance, signal, handler, self, G_CONNECT_SWAPPED);
}

/* The page hears of the round before anything else does, so that the map never asks the chase's
 * controller for a frame of a round that is closed. */
static void
add_chase (FfPacmanPage *self)
{
  connect_page (self, self->round, "changed", G_CALLBACK (on_round_changed));
  connect_page (self, self->round, "message", G_CALLBACK (ff_page_show_toast));
  self->chase_controller = ff_chase_controller_new (self->map, self->round);
  ff_chase_hud_bind (self->hud, self->round);
  ff_chase_actions_add (FF_PAGE (self), self->round);
  ff_chase_launcher_add (FF_PAGE (self), self->round);
  ff_round_sounds_add (GTK_WIDGET (self), self->round);
}

static void
set_up_layout (FfPacmanPage *self)
{
  keep_unmirrored (self->labels_overlay);
  keep_unmirrored (self->buttons_overlay);
  gtk_widget_set_direction (GTK_WIDGET (self->tools), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (self->zoom_buttons, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->options_button)),
                            GTK_TEXT_DIR_LTR);
  ff_widget_keep_left_to_right (GTK_WIDGET (self->position));

  connect_page (self, self->layout, "notify::narrow", G_CALLBACK (on_narrow_changed));
  connect_page (self, self->layout, "notify::narrow", G_CALLBACK (apply_layout));
  connect_page (self, self->layout, "notify::short", G_CALLBACK (apply_layout));
  connect_page (self, self->layout, "notify::orientation", G_CALLBACK (apply_layout));
  connect_page (self, self->options_button, "toggled", G_CALLBACK (show_map_controls));
  connect_page (self, self->panel, "notify::visible", G_CALLBACK (show_map_controls));
}

static void
create_export_menu (GtkMenuButton *button, gpointer page)
{
  g_autoptr (GMenuModel) exports = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  exports = ff_export_menu_new (FF_ALL_PACMEN);
  gtk_menu_button_set_menu_model (button, exports);
  ff_popover_pass_focus (gtk_menu_button_get_popover (button), ff_page_take_focus_from, page);
}

static void
add_files (FfPacmanPage *self)
{
  g_autoptr (GMenuModel) exports = ff_export_menu_new (FF_ALL_PACMEN);

  ff_import_actions_add (FF_PAGE (self), self->map, self->warnings);
  ff_export_actions_add (FF_PAGE (self), self->map, self->plan_controller);
  gtk_menu_button_set_create_popup_func (self->export_button, create_export_menu, self, NULL);
  g_menu_insert_submenu (G_MENU (ff_page_get_file_menu (FF_PAGE (self))), 1, _ ("_Export or Print"),
                         exports);
}

static void
ff_pacman_page_init (FfPacmanPage *self)
{
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));
  g_autoptr (GPropertyAction) side_panel = NULL;
  FfBackground *background;

  gtk_widget_init_template (GTK_WIDGET (self));
  ff_page_set_canvas (FF_PAGE (self), FF_CANVAS (self->map));

  self->editor = ff_editor_new ();
  self->playback = ff_playback_new ();
  self->round = ff_chase_round_new ();
  self->plan_controller = ff_plan_controller_new (self->playback);
  self->edit_controller = ff_edit_controller_new (self->map, self->editor, self->playback);
  ff_map_set_controller (self->map, FF_MAP_CONTROLLER (self->edit_controller));
  ff_tool_bar_bind (self->tools, self->editor, actions);
  ff_side_panel_bind (self->panel, self->editor, self->playback);
  ff_playback_controls_bind (self->playback_controls, self->playback);
  ff_run_sounds_add (GTK_WIDGET (self), self->playback);

  side_panel = g_property_action_new ("side-panel", self->panel, "visible");
  g_action_map_add_action_entries (actions, ACTIONS, G_N_ELEMENTS (ACTIONS), self);
  g_action_map_add_action (actions, G_ACTION (side_panel));
  ff_keys_add (self, N_ ("Pacman"), FF_KEYS_WHILE_SHOWN, KEYS);

  self->game_signals = g_signal_group_new (FF_TYPE_PACMAN_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_connect (self, "notify::game", G_CALLBACK (on_game_replaced), NULL);

  background = ff_map_get_background (self->map);
  connect_page (self, self->editor, "changed", G_CALLBACK (on_editor_changed));
  connect_page (self, self->editor, "refused", G_CALLBACK (ff_page_show_toast));
  connect_page (self, self->playback, "changed", G_CALLBACK (on_playback_changed));
  connect_page (self, self->plan_controller, "changed", G_CALLBACK (on_search_changed));
  connect_page (self, self->plan_controller, "ready", G_CALLBACK (on_plan_ready));
  connect_page (self, self->plan_controller, "message", G_CALLBACK (ff_page_show_toast));
  connect_page (self, self->map, "moved", G_CALLBACK (show_position));
  connect_page (self, self->go_to, "submitted", G_CALLBACK (go_to));
  connect_page (self, self->scatter, "submitted", G_CALLBACK (scatter));
  connect_page (self, background, "changed", G_CALLBACK (show_background_labels));
  connect_page (self, background, "work-started", G_CALLBACK (ff_page_show_progress));
  show_background_labels (self);
  ff_edit_actions_add (FF_PAGE (self), self->map, self->editor);
  add_files (self);
  add_chase (self);
  set_up_layout (self);
  ff_tip_offer (self->tip, "pacman",
                _ ("Press Play to join the chase, or Run to watch the pacmen."));
  ff_pacman_announcer_add (FF_PAGE (self), self->editor, self->plan_controller, self->round);
}

FfPlayback *
ff_pacman_page_get_playback (FfPacmanPage *self)
{
  g_return_val_if_fail (FF_IS_PACMAN_PAGE (self), NULL);

  return self->playback;
}
