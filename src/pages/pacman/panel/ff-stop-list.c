#include "pages/pacman/panel/ff-stop-list.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/ff-export-actions.h"
#include "pages/pacman/panel/ff-point-row.h"
#include "pages/pacman/panel/ff-stats-row.h"
#include "widgets/ff-page.h"
#include "widgets/ff-row-list.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>
#include <math.h>

#define NO_LEG G_MAXUINT

struct _FfStopList
{
  GtkBox parent_instance;

  FfStatsRow *summary;
  GtkMenuButton *export_button;
  FfRowList *list;
  GtkWidget *empty_note;

  FfPlayback *playback;
  FfPlan *plan;
  guint pacman;
  GArray *legs;  /* of FfLeg, one for each row */
  guint current; /* the last leg that the playback has finished, or NO_LEG */
};

G_DEFINE_FINAL_TYPE (FfStopList, ff_stop_list, GTK_TYPE_BOX)

static void
on_update_row (FfStopList *self, GtkWidget *row, guint position)
{
  const FfScene *scene = ff_plan_get_scene (self->plan);
  const FfLeg *leg = &g_array_index (self->legs, FfLeg, position);
  const gboolean is_return = leg->fruit == FF_NO_FRUIT;
  g_autofree char *number = is_return ? g_strdup ("") : g_strdup_printf ("%u", position + 1);
  g_autofree char *name =
      is_return ? g_strdup (_ ("Back at the start"))
                : ff_describe_item (FF_KIND_FRUIT, ff_scene_get (scene, FF_KIND_FRUIT, leg->fruit));
  g_autofree char *distance = ff_describe_distance (leg->metres);
  g_autofree char *arrival = ff_describe_time (ff_scene_get_rules (scene), leg->arrival);

  ff_point_row_show (FF_POINT_ROW (row), number, name, distance, arrival);
  ff_row_list_set_selected (row, position == self->current);
}

static void
on_activate_row (FfStopList *self, guint position)
{
  ff_playback_pause (self->playback);
  ff_playback_seek (self->playback, g_array_index (self->legs, FfLeg, position).arrival);
  gtk_widget_activate_action (GTK_WIDGET (self), "pacman.reveal", NULL);
}

static guint
find_current_leg (FfStopList *self)
{
  const FfPacmanState state =
      ff_plan_get_pacman_state (self->plan, self->pacman, ff_playback_get_time (self->playback));

  if (!ff_playback_has_begun (self->playback) || state.n_meals == 0)
    return NO_LEG;
  return state.done ? self->legs->len - 1 : state.n_meals - 1;
}

static void
clear_route (FfStopList *self)
{
  g_clear_pointer (&self->plan, ff_plan_unref);
  g_clear_pointer (&self->legs, g_array_unref);
}

void
ff_stop_list_clear (FfStopList *self)
{
  g_return_if_fail (FF_IS_STOP_LIST (self));

  ff_row_list_update (self->list, 0);
  clear_route (self);
}

static void
set_pacman (FfStopList *self, guint pacman)
{
  g_autoptr (GMenuModel) menu = ff_export_menu_new ((int) pacman);

  ff_stop_list_clear (self); /* which takes the list back to the top */
  self->pacman = pacman;
  ff_stats_row_set_pacman (self->summary, pacman);
  gtk_menu_button_set_menu_model (self->export_button, menu);
  ff_popover_pass_focus (gtk_menu_button_get_popover (self->export_button), ff_page_take_focus_from,
                         GTK_WIDGET (self));
}

static void
set_plan (FfStopList *self, FfPlan *plan)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  const FfPacmanState end = ff_plan_get_pacman_state (plan, self->pacman, INFINITY);
  g_autofree char *name =
      ff_describe_item (FF_KIND_PACMAN, ff_scene_get (scene, FF_KIND_PACMAN, self->pacman));

  clear_route (self);
  self->plan = ff_plan_ref (plan);
  self->legs = ff_plan_list_legs (plan, self->pacman);
  ff_stats_row_show (self->summary, name, &end, ff_scene_get_rules (scene));
  gtk_widget_set_visible (self->empty_note, self->legs->len == 0);
}

void
ff_stop_list_show (FfStopList *self, FfPlan *plan, guint pacman)
{
  g_return_if_fail (FF_IS_STOP_LIST (self) && plan != NULL);

  if (self->plan == NULL || pacman != self->pacman)
    set_pacman (self, pacman);
  if (plan != self->plan)
    set_plan (self, plan);
  else if (find_current_leg (self) == self->current)
    return;

  self->current = find_current_leg (self);
  ff_row_list_update (self->list, self->legs->len);
  if (ff_playback_is_playing (self->playback))
    ff_row_list_scroll_to (self->list, self->current);
}

static void
ff_stop_list_finalize (GObject *object)
{
  clear_route (FF_STOP_LIST (object));
  g_clear_object (&FF_STOP_LIST (object)->playback);

  G_OBJECT_CLASS (ff_stop_list_parent_class)->finalize (object);
}

static void
ff_stop_list_class_init (FfStopListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_stop_list_finalize;

  g_type_ensure (FF_TYPE_POINT_ROW);
  g_type_ensure (FF_TYPE_ROW_LIST);
  g_type_ensure (FF_TYPE_STATS_ROW);
  ff_widget_class_set_template (widget_class, "stop-list");
  gtk_widget_class_bind_template_child (widget_class, FfStopList, summary);
  gtk_widget_class_bind_template_child (widget_class, FfStopList, export_button);
  gtk_widget_class_bind_template_child (widget_class, FfStopList, list);
  gtk_widget_class_bind_template_child (widget_class, FfStopList, empty_note);
  gtk_widget_class_bind_template_callback (widget_class, on_update_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate_row);
}

static void
ff_stop_list_init (FfStopList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_stop_list_bind (FfStopList *self, FfPlayback *playback)
{
  g_return_if_fail (FF_IS_STOP_LIST (self));

  self->playback = g_object_ref (playback);
}
