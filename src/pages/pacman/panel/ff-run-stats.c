#include "pages/pacman/panel/ff-run-stats.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/panel/ff-plan-summary.h"
#include "pages/pacman/panel/ff-stats-row.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

/* Numbers that change faster cannot be read, and each change lays the panel out again. */
#define REFRESH_INTERVAL (G_USEC_PER_SEC / 10)

struct _FfRunStats
{
  GtkBox parent_instance;

  GtkStringList *rows; /* only their number matters: row n shows pacman n */
  GtkWidget *list;
  GtkWidget *empty_note;
  GtkWidget *unused_items_note;
  FfStatsRow *total;
  FfPlanSummary *plan_summary;

  FfEditor *editor;
  FfPlayback *playback;
  GList *bound_items;
  int n_frames_to_wait; /* before scrolling to the selected pacman */
  gint64 refreshed_at;
};

G_DEFINE_FINAL_TYPE (FfRunStats, ff_run_stats, GTK_TYPE_BOX)

static void
refresh_item (FfRunStats *self, GtkListItem *item)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  guint pacman = gtk_list_item_get_position (item);
  g_autofree char *name = NULL;
  FfPacmanState state;

  if (pacman >= ff_scene_count (scene, FF_KIND_PACMAN)) /* the row is about to be removed */
    return;

  name = ff_describe_item (FF_KIND_PACMAN, ff_scene_get (scene, FF_KIND_PACMAN, pacman));
  state = ff_playback_get_pacman_state (self->playback, scene, pacman);
  ff_stats_row_show (FF_STATS_ROW (gtk_list_item_get_child (item)), name, &state);
}

static void
refresh_total (FfRunStats *self)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  FfPacmanState total = { .seconds = ff_playback_get_time (self->playback) };
  gboolean ended = ff_playback_has_ended (self->playback);

  for (guint pacman = 0; pacman < ff_scene_count (scene, FF_KIND_PACMAN); pacman++)
    {
      FfPacmanState state = ff_playback_get_pacman_state (self->playback, scene, pacman);

      total.n_meals += state.n_meals;
      total.score += state.score;
      total.metres += state.metres;
    }

  ff_stats_row_show (self->total, ended ? _ ("Finished") : _ ("Total"), &total);
  ff_widget_set_css_class (GTK_WIDGET (self->total), "success", ended);
}

static gboolean
needs_room_for_form (FfRunStats *self)
{
  return ff_editor_get_primary (self->editor) != NULL;
}

static void
refresh_stats (FfRunStats *self)
{
  gint64 now = g_get_monotonic_time ();

  ff_plan_summary_show (self->plan_summary,
                        needs_room_for_form (self) ? NULL : ff_playback_get_plan (self->playback));
  if (ff_playback_is_playing (self->playback) && now - self->refreshed_at < REFRESH_INTERVAL)
    return;

  self->refreshed_at = now;
  for (GList *link = self->bound_items; link != NULL; link = link->next)
    refresh_item (self, link->data);
  refresh_total (self);
}

static void
set_row_count (FfRunStats *self, guint wanted)
{
  const guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  const guint kept = MIN (wanted, n_rows);
  g_autofree const char **added = g_new0 (const char *, wanted - kept + 1);

  for (guint i = 0; i < wanted - kept; i++)
    added[i] = "";
  gtk_string_list_splice (self->rows, kept, n_rows - kept, added);
}

/* Waits for the next layout, in which the item form takes its share of the panel. */
static gboolean
scroll_to_primary (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  FfRunStats *self = user_data;
  const FfSlot *primary = ff_editor_get_primary (self->editor);

  if (self->n_frames_to_wait-- > 1)
    return G_SOURCE_CONTINUE;

  if (primary != NULL && primary->kind == FF_KIND_PACMAN)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", primary->index);
  return G_SOURCE_REMOVE;
}

static void
on_editor_changed (FfRunStats *self)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  guint n_pacmen = ff_scene_count (scene, FF_KIND_PACMAN);
  guint n_unused = ff_scene_count (scene, FF_KIND_GHOST) + ff_scene_count (scene, FF_KIND_PLAYER) +
                   ff_scene_count (scene, FF_KIND_BOX);

  set_row_count (self, n_pacmen);
  gtk_widget_set_visible (self->empty_note, n_pacmen == 0);
  gtk_widget_set_visible (self->unused_items_note, n_unused > 0 && !needs_room_for_form (self));
  refresh_stats (self);

  if (needs_room_for_form (self) && self->n_frames_to_wait == 0)
    {
      self->n_frames_to_wait = 2;
      gtk_widget_add_tick_callback (self->list, scroll_to_primary, self, NULL);
    }
}

static void
on_setup (FfRunStats *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (FF_TYPE_STATS_ROW, NULL));
}

static void
on_bind (FfRunStats *self, GtkListItem *item)
{
  self->bound_items = g_list_prepend (self->bound_items, item);
  ff_stats_row_set_pacman (FF_STATS_ROW (gtk_list_item_get_child (item)),
                           gtk_list_item_get_position (item));
  refresh_item (self, item);
}

static void
on_unbind (FfRunStats *self, GtkListItem *item)
{
  self->bound_items = g_list_remove (self->bound_items, item);
}

static void
on_row_activated (FfRunStats *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "pacman.select-pacman", "u", position);
}

/* The list is one stop for Tab, however many rows it has. Arrows move within it. */
static gboolean
ff_run_stats_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (is_tab && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  return GTK_WIDGET_CLASS (ff_run_stats_parent_class)->focus (widget, direction);
}

static void
ff_run_stats_finalize (GObject *object)
{
  FfRunStats *self = FF_RUN_STATS (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->playback);
  g_list_free (self->bound_items);

  G_OBJECT_CLASS (ff_run_stats_parent_class)->finalize (object);
}

static void
ff_run_stats_class_init (FfRunStatsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_run_stats_finalize;
  widget_class->focus = ff_run_stats_focus;

  g_type_ensure (FF_TYPE_STATS_ROW);
  g_type_ensure (FF_TYPE_PLAN_SUMMARY);
  ff_widget_class_set_template (widget_class, "run-stats");
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, rows);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, list);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, empty_note);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, unused_items_note);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, total);
  gtk_widget_class_bind_template_child (widget_class, FfRunStats, plan_summary);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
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
