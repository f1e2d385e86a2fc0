#include "pages/pacman/panel/ff-run-stats.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/panel/ff-plan-summary.h"
#include "pages/pacman/panel/ff-stats-row.h"
#include "widgets/ff-row-list.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

/* Numbers that change more than ten times a second cannot be read. The rows of a large team are
 * updated in groups that take turns, because all at once would make that frame late. */
#define MAX_SMALL_TEAM 12
#define N_GROUPS 6
#define TURN_INTERVAL (G_USEC_PER_SEC / 12 / N_GROUPS)

struct _FfRunStats
{
  GtkBox parent_instance;

  FfRowList *list; /* row n shows pacman n */
  GtkWidget *empty_note;
  GtkLabel *note;
  GtkWidget *boxes_button, *add_button;
  FfStatsRow *total;
  FfPlanSummary *plan_summary;

  FfEditor *editor;
  FfPlayback *playback;
  gint64 refreshed_at; /* 0 after an edit */
  guint group;         /* whose turn was last */
};

G_DEFINE_FINAL_TYPE (FfRunStats, ff_run_stats, GTK_TYPE_BOX)

/* Until the run begins, the figures are those of the whole plan. */
static FfPacmanState
get_state (FfRunStats *self, guint pacman)
{
  const FfPlan *plan = ff_playback_get_plan (self->playback);

  if (plan == NULL || pacman >= ff_plan_count_routes (plan))
    return (FfPacmanState){ 0 };
  return ff_plan_get_pacman_state (
      plan, pacman,
      ff_playback_has_begun (self->playback) ? ff_playback_get_time (self->playback) : INFINITY);
}

static void
on_update_row (FfRunStats *self, GtkWidget *row, guint pacman)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  const FfPacmanState state = get_state (self, pacman);
  g_autofree char *name = NULL;

  if (pacman >= ff_scene_count (scene, FF_KIND_PACMAN)) /* the row is about to be removed */
    return;

  name = ff_describe_item (FF_KIND_PACMAN, ff_scene_get (scene, FF_KIND_PACMAN, pacman));
  ff_stats_row_set_pacman (FF_STATS_ROW (row), pacman);
  ff_stats_row_show (FF_STATS_ROW (row), name, &state, ff_scene_get_rules (scene));
}

static void
on_activate_row (FfRunStats *self, guint pacman)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "pacman.select-item", "(uu)", FF_KIND_PACMAN,
                              pacman);
}

static void
refresh_total (FfRunStats *self)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  FfPacmanState total = { 0 };
  gboolean ended = ff_playback_has_ended (self->playback);

  for (guint pacman = 0; pacman < ff_scene_count (scene, FF_KIND_PACMAN); pacman++)
    {
      FfPacmanState state = get_state (self, pacman);

      total.n_meals += state.n_meals;
      total.score += state.score;
      total.metres += state.metres;
      total.seconds = MAX (total.seconds, state.seconds);
    }

  ff_stats_row_show (self->total, ended ? _ ("Finished") : _ ("Total"), &total,
                     ff_scene_get_rules (scene));
  ff_widget_set_css_class (GTK_WIDGET (self->total), "success", ended);
}

static gboolean
needs_room_for_form (FfRunStats *self)
{
  return ff_editor_get_primary (self->editor) != NULL;
}

/* A box that has just been drawn is selected, so the offer to keep out of it shows even then. */
static void
refresh_note (FfRunStats *self)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  const FfSlot *primary = ff_editor_get_primary (self->editor);
  const char *note = ff_describe_outdated_plan (ff_editor_get_game (self->editor));
  const guint n_unused =
      ff_scene_count (scene, FF_KIND_GHOST) + ff_scene_count (scene, FF_KIND_PLAYER);

  if (note == NULL && n_unused > 0 && !needs_room_for_form (self))
    note = _ ("Ghosts and the player count only in the chase.");
  ff_label_show_or_hide (self->note, note);
  gtk_widget_set_visible (self->boxes_button,
                          ff_scene_count (scene, FF_KIND_BOX) > 0 &&
                              !ff_scene_get_rules (scene)->avoids_boxes &&
                              ff_describe_missing_items (scene) == NULL &&
                              (primary == NULL || primary->kind == FF_KIND_BOX));
}

static void
refresh_stats (FfRunStats *self)
{
  const gint64 now = g_get_monotonic_time ();
  const guint n_pacmen = ff_scene_count (ff_editor_get_scene (self->editor), FF_KIND_PACMAN);

  ff_plan_summary_show (self->plan_summary,
                        needs_room_for_form (self) ? NULL : ff_playback_get_plan (self->playback));
  if (!ff_playback_is_playing (self->playback) || self->refreshed_at == 0)
    {
      self->group = 0;
      ff_row_list_update (self->list, n_pacmen);
    }
  else if (now - self->refreshed_at >= TURN_INTERVAL)
    {
      self->group = (self->group + 1) % N_GROUPS;
      ff_row_list_update_in_view (self->list, self->group,
                                  n_pacmen > MAX_SMALL_TEAM ? N_GROUPS : 1);
    }
  else
    return;

  self->refreshed_at = now;
  if (self->group == 0)
    {
      refresh_total (self);
      refresh_note (self);
    }
}

static void
on_editor_changed (FfRunStats *self)
{
  const guint n_pacmen = ff_scene_count (ff_editor_get_scene (self->editor), FF_KIND_PACMAN);
  const FfSlot *primary = ff_editor_get_primary (self->editor);

  gtk_widget_set_visible (self->empty_note, n_pacmen == 0);
  gtk_widget_set_visible (self->add_button,
                          n_pacmen > 0 && n_pacmen < ff_kind_get_limit (FF_KIND_PACMAN));
  self->refreshed_at = 0;
  refresh_stats (self);

  if (primary != NULL && primary->kind == FF_KIND_PACMAN)
    ff_row_list_scroll_to (self->list, primary->index);
}

static void
ff_run_stats_finalize (GObject *object)
{
  FfRunStats *self = FF_RUN_STATS (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (ff_run_stats_parent_class)->finalize (object);
}

static void
ff_run_stats_class_init (FfRunStatsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_run_stats_finalize;

  g_type_ensure (FF_TYPE_ROW_LIST);
  g_type_ensure (FF_TYPE_STATS_ROW);
  g_type_ensure (FF_TYPE_PLAN_SUMMARY);
  ff_widget_class_set_template (widget_class, "run-stats");
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, list);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, empty_note);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, note);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, boxes_button);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, add_button);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, total);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, plan_summary);
  gtk_widget_class_bind_template_callback (widget_class, on_update_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate_row);
}

static void
ff_run_stats_init (FfRunStats *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_run_stats_bind (FfRunStats *self, FfEditor *editor, FfPlayback *playback)
{
  g_return_if_fail (FF_IS_RUN_STATS (self));

  self->editor = g_object_ref (editor);
  self->playback = g_object_ref (playback);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (refresh_stats), self,
                           G_CONNECT_SWAPPED);
}
