#include "widgets/scores/ff-scores-window.h"

#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define ENTRY_KEY "ff-entry"

typedef struct
{
  FfScoreStore *store;

  GPtrArray *deleted; /* the latest last */
} FfScoresWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfScoresWindow, ff_scores_window, FF_TYPE_MODAL_WINDOW)

static FfScoresWindowPrivate *
get_private (gpointer self)
{
  return ff_scores_window_get_instance_private (self);
}

static void
edit_file (FfScoresWindow *self, FfScoreFunc func, gconstpointer entry)
{
  const FfScoreEdit edit = { func, entry, FF_SCORES_WINDOW_GET_CLASS (self)->format->entry_size };

  ff_score_store_edit (get_private (self)->store, edit, _ ("Could Not Change the Scores"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scores.undo",
                                 get_private (self)->deleted->len > 0);
}

static void
on_delete (FfScoresWindow *self, GtkWidget *button)
{
  gpointer entry = g_object_steal_data (G_OBJECT (button), ENTRY_KEY);

  /* The row stays until the file is written, so the button can be clicked twice. Afterwards another
   * row is under the pointer, which a double click must not delete. */
  if (entry == NULL)
    return;

  ff_widget_ignore_second_click (adw_window_get_content (ADW_WINDOW (self)));
  g_ptr_array_add (get_private (self)->deleted, entry);
  edit_file (self, FF_SCORES_WINDOW_GET_CLASS (self)->format->delete_entry, entry);
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GPtrArray *deleted = get_private (widget)->deleted;
  g_autofree gpointer entry = g_ptr_array_steal_index (deleted, deleted->len - 1);

  edit_file (FF_SCORES_WINDOW (widget), FF_SCORES_WINDOW_GET_CLASS (widget)->format->restore_entry,
             entry);
}

/* A closed window lives on for a moment without its widgets, and must not be updated. */
static void
on_request_finished (FfScoresWindow *self, FfScoreRequest request, FfScoreReport *report)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && report != NULL && report->rank > 0 &&
      report->scores != NULL)
    FF_SCORES_WINDOW_GET_CLASS (self)->show_report (self, report);
}

static void
ff_scores_window_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->store);
  g_ptr_array_unref (get_private (object)->deleted);

  G_OBJECT_CLASS (ff_scores_window_parent_class)->finalize (object);
}

static void
ff_scores_window_class_init (FfScoresWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_scores_window_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "scores.undo", NULL, on_undo);
}

static void
ff_scores_window_init (FfScoresWindow *self)
{
  static const FfKey keys[] = { { "<Control>z", "scores.undo" }, { NULL } };

  get_private (self)->deleted = g_ptr_array_new_with_free_func (g_free);
  ff_keys_add (self, NULL, FF_KEYS_WITH_FOCUS, keys);
}

void
ff_scores_window_present (FfScoresWindow *self, FfScoreboard *scoreboard, int width, int height)
{
  g_return_if_fail (FF_IS_SCORES_WINDOW (self));

  get_private (self)->store = g_object_ref (ff_scoreboard_get_store (scoreboard));
  g_signal_connect_object (get_private (self)->store, "finished", G_CALLBACK (on_request_finished),
                           self, G_CONNECT_SWAPPED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scores.undo", FALSE);
  ff_window_present_over (GTK_WINDOW (self), ff_widget_get_window (scoreboard), width, height);
}

GtkWidget *
ff_scores_window_new_delete_button (FfScoresWindow *self, gconstpointer entry, const char *subject)
{
  g_return_val_if_fail (FF_IS_SCORES_WINDOW (self), NULL);

  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Delete"), NULL);
  g_autofree char *spoken = g_strdup_printf (_ ("Delete: %s"), subject);

  ff_widget_set_accessible_label (button, spoken);
  g_object_set_data_full (G_OBJECT (button), ENTRY_KEY,
                          g_memdup2 (entry, FF_SCORES_WINDOW_GET_CLASS (self)->format->entry_size),
                          g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_delete), self);
  return button;
}
