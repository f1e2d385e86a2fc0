#include "widgets/ff-work-bar.h"

#include "widgets/ff-announce.h"
#include "widgets/ff-widget-utils.h"

#define INTERVAL_MS 150
#define DESCRIPTION_KEY "ff-description"

struct _FfWorkBar
{
  AdwBin parent_instance;

  GtkLabel *description;
  GtkProgressBar *progress;

  GList *works; /* newest first */
  guint timer;
};

G_DEFINE_FINAL_TYPE (FfWorkBar, ff_work_bar, ADW_TYPE_BIN)

static gboolean
refresh (gpointer user_data)
{
  FfWorkBar *self = user_data;
  double fraction = ff_work_get_fraction (self->works->data);

  gtk_label_set_text (self->description, g_object_get_data (self->works->data, DESCRIPTION_KEY));
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
      ff_announce (self, gtk_label_get_text (self->description));
    }
  return G_SOURCE_CONTINUE;
}

static void
on_finished (FfWorkBar *self, FfWork *work)
{
  g_signal_handlers_disconnect_by_data (work, self); /* a task may have another inside it */
  self->works = g_list_remove (self->works, work);
  g_object_unref (work);

  if (self->works == NULL)
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      gtk_progress_bar_set_fraction (self->progress, 0); /* ends any pulsing */
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    }
}

static void
ff_work_bar_dispose (GObject *object)
{
  FfWorkBar *self = FF_WORK_BAR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_list (&self->works, g_object_unref);

  G_OBJECT_CLASS (ff_work_bar_parent_class)->dispose (object);
}

static void
ff_work_bar_class_init (FfWorkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_work_bar_dispose;

  ff_widget_class_set_template (widget_class, "work-bar");
  gtk_widget_class_bind_template_child (widget_class, FfWorkBar, description);
  gtk_widget_class_bind_template_child (widget_class, FfWorkBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, ff_work_bar_stop);
}

static void
ff_work_bar_init (FfWorkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_work_bar_watch (FfWorkBar *self, FfWork *work, const char *description)
{
  g_return_if_fail (FF_IS_WORK_BAR (self));
  g_return_if_fail (FF_IS_WORK (work));

  g_object_set_data_full (G_OBJECT (work), DESCRIPTION_KEY, g_strdup (description), g_free);
  g_signal_connect_object (work, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  self->works = g_list_prepend (self->works, g_object_ref (work));

  if (self->timer == 0)
    self->timer = g_timeout_add (INTERVAL_MS, refresh, self);
}

gboolean
ff_work_bar_stop (FfWorkBar *self)
{
  g_return_val_if_fail (FF_IS_WORK_BAR (self), FALSE);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;

  g_cancellable_cancel (self->works->data);
  return TRUE;
}
