/* Joins the game, the editor and the playback to the widgets that show them. */

#include "pages/pacman/ff-pacman-page-private.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/ff-pacman-help.h"
#include "pages/pacman/ff-run-sounds.h"
#include "pages/pacman/map/ff-map-export.h"
#include "pages/pacman/render/ff-scene-thumbnail.h"
#include "widgets/canvas/ff-zoom-buttons.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (FfPacmanPage, ff_pacman_page, FF_TYPE_PAGE)

FfPacmanGame *
ff_pacman_page_get_game (FfPacmanPage *self)
{
  return FF_PACMAN_GAME (ff_page_get_game (FF_PAGE (self)));
}

static char *
describe_editing (FfEditor *editor)
{
  const FfSlot *selection = ff_editor_get_primary (editor);
  g_autofree char *name = NULL;

  if (ff_editor_get_tool (editor) == FF_TOOL_RUBBER_BAND)
    return g_strdup (_ ("Drag over the items to select. Esc ends selecting."));
  if (ff_editor_is_adding (editor) && ff_editor_get_marker (editor) != NULL)
    return g_strdup (_ ("Double-click or press Enter to add it here. Esc ends adding."));
  if (ff_editor_is_adding (editor))
    return g_strdup (_ ("Click or use the arrow keys to place the marker. Esc ends adding."));
  if (selection == NULL)
    return NULL;

  name = ff_describe_selection (editor);
  if (ff_editor_list_selected (editor)->len > 1)
    return g_strdup_printf (_ ("%s: drag or arrows move, Delete removes."), name);
  return g_strdup_printf (_ ("%s: drag or arrows move, Enter edits, Delete removes."), name);
}

static char *
describe_game (const FfScene *scene, FfPlayback *playback)
{
  guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  const char *missing = ff_describe_missing_items (scene);
  g_autofree char *time = NULL;

  if (missing != NULL)
    return g_strdup (missing);
  if (ff_playback_is_playing (playback))
    return g_strdup (_ ("Space pauses, Home restarts."));
  if (ff_playback_is_paused (playback))
    return g_strdup (_ ("Paused. Space resumes, Home restarts."));
  if (!ff_playback_has_ended (playback))
    return g_strdup_printf (ngettext ("%'u fruit to eat. Click an item or press N to select one.",
                                      "%'u fruit to eat. Click an item or press N to select one.",
                                      n_fruit),
                            n_fruit);

  time = ff_describe_duration (ff_playback_get_duration (playback));
  return g_strdup_printf (_ ("All fruit eaten in %s."), time);
}

static void
show_position (FfPacmanPage *self)
{
  g_autofree char *position = ff_map_describe_position (self->map);

  gtk_label_set_label (self->position, position);
}

void
ff_pacman_page_show_hint (FfPacmanPage *self)
{
  g_autofree char *status_label = describe_editing (self->editor);

  if (status_label == NULL && self->planning != NULL)
    status_label = g_strdup (ff_playback_get_plan (self->playback) != NULL
                                 ? _ ("Looking for faster routes. Space runs these now.")
                                 : _ ("Planning the routes…"));
  if (status_label == NULL)
    status_label = describe_game (ff_editor_get_scene (self->editor), self->playback);

  gtk_label_set_label (self->status_label, status_label);
}

static void
on_game_changed (FfPacmanPage *self)
{
  const GArray *slots;

  ff_pacman_page_abandon_planning (self);
  if (ff_pacman_game_get_last_change (ff_pacman_page_get_game (self), &slots) == FF_CHANGE_ALL)
    ff_map_show_all (self->map);
  else
    ff_map_reveal_focus (self->map);
}

static void
show_warnings (FfPacmanPage *self, FfPacmanGame *game)
{
  ff_info_bar_show_warnings (self->warnings, FF_GAME (game));
  if (ff_pacman_game_get_axes_in_doubt (game) &&
      ff_scene_can_swap_axes (ff_pacman_game_get_scene (game)))
    ff_info_bar_offer (self->warnings, _ ("Swap"), "pacman.swap-axes");
}

static void
on_game_replaced (FfPacmanPage *self)
{
  FfPacmanGame *game = ff_pacman_page_get_game (self);

  /* The old plan goes first: nothing may read it against the new scene. */
  ff_pacman_page_abandon_planning (self);
  ff_playback_set_plan (self->playback, NULL);
  ff_editor_set_game (self->editor, game);
  g_signal_group_set_target (self->game_signals, game);
  ff_pacman_page_show_plan (self);

  show_warnings (self, game);
  ff_map_show_all (self->map);
}

static FfGame *
ff_pacman_page_new_game (FfPage *page)
{
  return FF_GAME (ff_pacman_game_new ());
}

static void
ff_pacman_page_export_async (FfPage *page,
                             const FfFormat *format,
                             GFile *file,
                             FfWork *work,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  FfPacmanPage *self = FF_PACMAN_PAGE (page);

  if (format->use == FF_FORMAT_IMAGE)
    ff_map_export_async (self->map, ff_page_get_game (page), file, work, callback, user_data);
  else
    ff_pacman_page_export_plan_async (self, format, file, work, callback, user_data);
}

static void
ff_pacman_page_dispose (GObject *object)
{
  FfPacmanPage *self = FF_PACMAN_PAGE (object);

  g_cancellable_cancel (G_CANCELLABLE (self->planning));
  g_clear_object (&self->planning);
  g_clear_object (&self->waiting_export);
  g_clear_object (&self->settings);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->editor);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (ff_pacman_page_parent_class)->dispose (object);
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

  g_type_ensure (FF_TYPE_ITEM_FORM);
  g_type_ensure (FF_TYPE_MAP);
  g_type_ensure (FF_TYPE_INFO_BAR);
  g_type_ensure (FF_TYPE_PROMPT);
  g_type_ensure (FF_TYPE_RUN_STATS);
  g_type_ensure (FF_TYPE_PLAYBACK_CONTROLS);
  g_type_ensure (FF_TYPE_ZOOM_BUTTONS);
  ff_widget_class_set_template (widget_class, "pacman-page");
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, map);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, go_to);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, scatter);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, credit);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, panel);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, form);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, run_stats);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, playback_controls);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, FfPacmanPage, position);
}

/* The buttons that lie on it keep their corners, or they would cover its labels. */
static void
keep_map_unmirrored (FfPacmanPage *self)
{
  GtkWidget *overlay = gtk_widget_get_parent (GTK_WIDGET (self->map));

  gtk_widget_set_direction (overlay, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (overlay); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);

  ff_widget_keep_left_to_right (GTK_WIDGET (self->position));
}

static void
ff_pacman_page_init (FfPacmanPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  keep_map_unmirrored (self);

  self->settings = ff_settings_new ("pacman");
  self->editor = ff_editor_new ();
  self->playback = ff_playback_new ();
  ff_map_bind (self->map, self->editor, self->playback);
  ff_item_form_bind (self->form, self->editor);
  ff_run_stats_bind (self->run_stats, self->editor, self->playback);
  ff_playback_controls_bind (self->playback_controls, self->playback);
  ff_run_sounds_add (GTK_WIDGET (self), self->playback);
  ff_pacman_page_add_actions (self);
  ff_pacman_page_add_map_actions (self);
  ff_page_set_canvas (FF_PAGE (self), FF_CANVAS (self->map));

  self->game_signals = g_signal_group_new (FF_TYPE_PACMAN_GAME);
  g_signal_group_connect_swapped (self->game_signals, "plan-changed",
                                  G_CALLBACK (ff_pacman_page_show_plan), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);

  g_signal_connect (self, "notify::game", G_CALLBACK (on_game_replaced), NULL);
  g_signal_connect_object (self->settings, "changed::planner",
                           G_CALLBACK (ff_pacman_page_follow_planner_setting), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "refused", G_CALLBACK (ff_page_show_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (ff_pacman_page_show_hint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (ff_pacman_page_show_hint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->map, "moved", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
}
