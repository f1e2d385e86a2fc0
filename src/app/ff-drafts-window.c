#include "app/ff-drafts-window.h"

#include "app/ff-draft-row.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfDraftsWindow
{
  FfModalWindow parent_instance;

  GtkWidget *scroller; /* hiding it shows the empty state */
  GtkAdjustment *view;
  GtkListBox *list;

  FfAutosaver *autosaver;
  FfPage *page; /* NULL once it is closed */
  GArray *ids;  /* of all the drafts, of which the first n_rows are listed */
  guint n_rows;
  gboolean is_loading;
};

G_DEFINE_FINAL_TYPE (FfDraftsWindow, ff_drafts_window, FF_TYPE_MODAL_WINDOW)

static void load_more (FfDraftsWindow *self);

static void
on_loaded (GObject *autosaver, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfDraftsWindow) self = user_data;
  g_autoptr (FfGame) game = ff_autosaver_load_draft_finish (FF_AUTOSAVER (autosaver), result, NULL);
  GtkWidget *row;

  if (self->page == NULL)
    return;

  row = ff_draft_row_new (self->page, g_array_index (self->ids, gint64, self->n_rows++), game);
  gtk_list_box_append (self->list, row);
  if (self->n_rows == 1)
    gtk_widget_grab_focus (row);
  self->is_loading = FALSE;
  load_more (self);
}

/* There may be thousands, so they are read one at a time, and only a screen ahead of the view. */
static void
load_more (FfDraftsWindow *self)
{
  if (self->page == NULL || self->is_loading || self->n_rows == self->ids->len)
    return;

  if (gtk_adjustment_get_upper (self->view) >
      gtk_adjustment_get_value (self->view) + 2 * gtk_adjustment_get_page_size (self->view))
    return;

  self->is_loading = TRUE;
  ff_autosaver_load_draft_async (self->autosaver, g_array_index (self->ids, gint64, self->n_rows),
                                 on_loaded, g_object_ref (self));
}

static void
on_row_activated (FfDraftsWindow *self, GtkListBoxRow *row)
{
  GtkWidget *page = GTK_WIDGET (self->page);
  const gint64 id = g_array_index (self->ids, gint64, gtk_list_box_row_get_index (row));

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (page, "win.open-draft", "x", id);
}

static void
on_discard_all_clicked (FfDraftsWindow *self)
{
  g_autofree char *body =
      g_strdup_printf (ngettext ("%'u unsaved game will be deleted for good.",
                                 "%'u unsaved games will be deleted for good.", self->ids->len),
                       self->ids->len);

  ff_dialog_confirm (GTK_WINDOW (self), _ ("Discard All?"), body, _ ("_Discard"),
                     "drafts.discard-all");
}

static void
discard_all (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FfDraftsWindow *self = FF_DRAFTS_WINDOW (widget);

  for (guint i = 0; i < self->ids->len; i++)
    ff_autosaver_discard_draft (self->autosaver, g_array_index (self->ids, gint64, i));

  g_clear_object (&self->page);
  g_array_set_size (self->ids, 0);
  gtk_widget_set_visible (self->scroller, FALSE);
}

/* Drafts that were marked are deleted only now, so that the user could restore each until then. */
static gboolean
ff_drafts_window_close_request (GtkWindow *window)
{
  FfDraftsWindow *self = FF_DRAFTS_WINDOW (window);

  for (guint i = 0; self->page != NULL && i < self->n_rows; i++)
    {
      FfDraftRow *row = FF_DRAFT_ROW (gtk_list_box_get_row_at_index (self->list, (int) i));

      if (ff_draft_row_is_discarded (row))
        ff_autosaver_discard_draft (self->autosaver, g_array_index (self->ids, gint64, i));
    }

  g_clear_object (&self->page);
  return GTK_WINDOW_CLASS (ff_drafts_window_parent_class)->close_request (window);
}

static void
ff_drafts_window_dispose (GObject *object)
{
  FfDraftsWindow *self = FF_DRAFTS_WINDOW (object);

  g_clear_object (&self->page);
  g_clear_object (&self->autosaver);
  g_clear_pointer (&self->ids, g_array_unref);

  G_OBJECT_CLASS (ff_drafts_window_parent_class)->dispose (object);
}

static void
ff_drafts_window_class_init (FfDraftsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_drafts_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ff_drafts_window_close_request;

  gtk_widget_class_install_action (widget_class, "drafts.discard-all", NULL, discard_all);
  ff_widget_class_set_template (widget_class, "drafts-window");
  gtk_widget_class_bind_template_child (widget_class, FfDraftsWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, FfDraftsWindow, list);
  gtk_widget_class_bind_template_child (widget_class, FfDraftsWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, load_more);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_discard_all_clicked);
}

static void
ff_drafts_window_init (FfDraftsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_drafts_window_present (FfPage *page, FfAutosaver *autosaver)
{
  FfDraftsWindow *self = g_object_new (FF_TYPE_DRAFTS_WINDOW, NULL);

  self->page = g_object_ref (page);
  self->autosaver = g_object_ref (autosaver);
  self->ids = ff_autosaver_list_drafts (self->autosaver);
  gtk_widget_set_visible (self->scroller, self->ids->len > 0);
  ff_window_present_over (GTK_WINDOW (self), ff_widget_get_window (page), 480, 560);
  load_more (self);
}
