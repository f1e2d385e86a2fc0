#include "pages/pacman/panel/ff-side-panel.h"

#include "pages/pacman/panel/ff-item-form.h"
#include "pages/pacman/panel/ff-item-list.h"
#include "pages/pacman/panel/ff-rules-form.h"
#include "pages/pacman/panel/ff-run-stats.h"
#include "pages/pacman/panel/ff-stop-list.h"
#include "pages/pacman/panel/ff-team-form.h"
#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"

struct _FfSidePanel
{
  GtkBox parent_instance;

  GtkStack *tabs;
  GtkWidget *routes; /* shows the statistics, the stops or the team form */
  FfRunStats *run_stats;
  AdwBin *points_tab, *rules_tab;

  /* Each is NULL until it is first shown. */
  FfStopList *stop_list;
  FfTeamForm *team_form;
  FfItemList *item_list;
  FfRulesForm *rules_form;
  FfItemForm *item_form;

  FfEditor *editor;
  FfPlayback *playback;
  gboolean is_compact;
};

G_DEFINE_FINAL_TYPE (FfSidePanel, ff_side_panel, GTK_TYPE_BOX)

gboolean
ff_side_panel_has_stops (FfSidePanel *self)
{
  g_return_val_if_fail (FF_IS_SIDE_PANEL (self), FALSE);

  return ff_editor_count_selected (self->editor) == 1 &&
         ff_editor_get_primary (self->editor)->kind == FF_KIND_PACMAN &&
         ff_playback_get_plan (self->playback) != NULL &&
         ff_plan_get_scene (ff_playback_get_plan (self->playback)) ==
             ff_editor_get_scene (self->editor);
}

static GtkWidget *
ensure_team_form (FfSidePanel *self)
{
  if (self->team_form == NULL)
    {
      self->team_form = g_object_new (FF_TYPE_TEAM_FORM, "visible", FALSE, NULL);
      gtk_box_append (GTK_BOX (self->routes), GTK_WIDGET (self->team_form));
      ff_team_form_bind (self->team_form, self->editor);
    }

  return GTK_WIDGET (self->team_form);
}

static GtkWidget *
ensure_stop_list (FfSidePanel *self)
{
  if (self->stop_list == NULL)
    {
      self->stop_list = g_object_new (FF_TYPE_STOP_LIST, "visible", FALSE, NULL);
      gtk_box_append (GTK_BOX (self->routes), GTK_WIDGET (self->stop_list));
      ff_stop_list_bind (self->stop_list, self->playback);
    }

  return GTK_WIDGET (self->stop_list);
}

/* From then on, the form shows and hides itself. */
static void
add_item_form (FfSidePanel *self)
{
  self->item_form = g_object_new (FF_TYPE_ITEM_FORM, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->item_form));
  ff_item_form_bind (self->item_form, self->editor);
  ff_item_form_set_compact (self->item_form, self->is_compact);
}

static void
refresh (FfSidePanel *self)
{
  GtkWidget *view = ff_team_form_is_needed (self->editor) ? ensure_team_form (self)
                                                          : GTK_WIDGET (self->run_stats);

  if (self->item_form == NULL && ff_editor_count_selected (self->editor) > 0)
    add_item_form (self);

  if (ff_side_panel_has_stops (self))
    {
      view = ensure_stop_list (self);
      ff_stop_list_show (self->stop_list, ff_playback_get_plan (self->playback),
                         ff_editor_get_primary (self->editor)->index);
    }
  else if (self->stop_list != NULL)
    ff_stop_list_clear (self->stop_list);

  if (gtk_widget_get_visible (view))
    return;

  if (gtk_widget_get_focus_child (self->routes) != NULL)
    ff_page_take_focus_from (GTK_WIDGET (self));
  for (GtkWidget *child = gtk_widget_get_first_child (self->routes); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, child == view);
}

static void
fill_tab (FfSidePanel *self, AdwBin *tab)
{
  if (tab == self->points_tab)
    {
      self->item_list = g_object_new (FF_TYPE_ITEM_LIST, NULL);
      ff_item_list_bind (self->item_list, self->editor, self->playback);
      adw_bin_set_child (tab, GTK_WIDGET (self->item_list));
    }
  else
    {
      self->rules_form = g_object_new (FF_TYPE_RULES_FORM, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->rules_form), "panel-form");
      ff_rules_form_bind (self->rules_form, self->editor);
      adw_bin_set_child (tab, GTK_WIDGET (self->rules_form));
    }
}

static void
on_tab_changed (FfSidePanel *self, GParamSpec *pspec, GtkStack *tabs)
{
  GtkWidget *shown = gtk_stack_get_visible_child (tabs);

  if (shown == NULL || gtk_widget_in_destruction (GTK_WIDGET (tabs)))
    return;

  if (adw_bin_get_child (ADW_BIN (shown)) == NULL)
    fill_tab (self, ADW_BIN (shown));

  /* GTK 4.8 shows screen readers what is on every page of a stack. */
  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (tabs)); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    if (adw_bin_get_child (ADW_BIN (tab)) != NULL)
      gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (tab)), tab == shown);
}

static void
show_tab (FfSidePanel *self, const char *name)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_stack_set_visible_child_name (self->tabs, name);
}

void
ff_side_panel_set_compact (FfSidePanel *self, gboolean is_compact)
{
  g_return_if_fail (FF_IS_SIDE_PANEL (self));

  self->is_compact = is_compact;
  if (self->item_form != NULL)
    ff_item_form_set_compact (self->item_form, is_compact);
}

void
ff_side_panel_edit_selection (FfSidePanel *self)
{
  g_return_if_fail (FF_IS_SIDE_PANEL (self));

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (self->item_form != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->item_form));
}

void
ff_side_panel_search (FfSidePanel *self)
{
  g_return_if_fail (FF_IS_SIDE_PANEL (self));

  show_tab (self, "points");
  gtk_widget_grab_focus (GTK_WIDGET (self->item_list));
}

void
ff_side_panel_reveal_team_form (FfSidePanel *self)
{
  g_return_if_fail (FF_IS_SIDE_PANEL (self));

  if (ff_team_form_is_needed (self->editor))
    show_tab (self, "routes");
}

gboolean
ff_side_panel_commit (FfSidePanel *self)
{
  g_return_val_if_fail (FF_IS_SIDE_PANEL (self), FALSE);

  ff_page_take_focus_from (GTK_WIDGET (self)); /* an entry commits when the focus leaves it */
  return (self->item_form == NULL || !ff_item_form_has_error (self->item_form)) &&
         (self->rules_form == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->rules_form)) ||
          ff_rules_form_commit (self->rules_form));
}

static void
on_avoid_boxes (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfEditor *editor = FF_SIDE_PANEL (widget)->editor;
  FfRouteRules rules = *ff_scene_get_rules (ff_editor_get_scene (editor));

  rules.avoids_boxes = TRUE;
  ff_pacman_game_set_rules (ff_editor_get_game (editor), &rules);
  gtk_widget_activate_action (widget, "pacman.plan", NULL);
}

static void
on_extend_team (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfEditor *editor = FF_SIDE_PANEL (widget)->editor;

  ff_editor_set_tool (editor, FF_TOOL_SELECT);
  ff_pacman_game_extend_team (ff_editor_get_game (editor));
}

static void
on_show_all_pacmen (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ff_editor_select (FF_SIDE_PANEL (widget)->editor, NULL);
}

static void
on_leave (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ff_page_take_focus_from (widget);
}

static void
ff_side_panel_finalize (GObject *object)
{
  g_clear_object (&FF_SIDE_PANEL (object)->editor);
  g_clear_object (&FF_SIDE_PANEL (object)->playback);

  G_OBJECT_CLASS (ff_side_panel_parent_class)->finalize (object);
}

static void
ff_side_panel_class_init (FfSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_side_panel_finalize;

  g_type_ensure (FF_TYPE_RUN_STATS);
  ff_widget_class_set_template (widget_class, "side-panel");
  gtk_widget_class_bind_template_child (widget_class, FfSidePanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, FfSidePanel, routes);
  gtk_widget_class_bind_template_child (widget_class, FfSidePanel, run_stats);
  gtk_widget_class_bind_template_child (widget_class, FfSidePanel, points_tab);
  gtk_widget_class_bind_template_child (widget_class, FfSidePanel, rules_tab);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);

  gtk_widget_class_install_action (widget_class, "panel.show-all-pacmen", NULL, on_show_all_pacmen);
  gtk_widget_class_install_action (widget_class, "panel.avoid-boxes", NULL, on_avoid_boxes);
  gtk_widget_class_install_action (widget_class, "panel.extend-team", NULL, on_extend_team);
  gtk_widget_class_install_action (widget_class, "panel.leave", NULL, on_leave);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "panel.leave", NULL);
}

static void
ff_side_panel_init (FfSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_side_panel_bind (FfSidePanel *self, FfEditor *editor, FfPlayback *playback)
{
  g_return_if_fail (FF_IS_SIDE_PANEL (self));

  self->editor = g_object_ref (editor);
  self->playback = g_object_ref (playback);
  ff_run_stats_bind (self->run_stats, editor, playback);
  g_signal_connect_object (editor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}
