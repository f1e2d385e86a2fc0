#include "widgets/ff-modal-window.h"

#include "widgets/ff-breakpoint-bin.h"
#include "widgets/ff-wrap-box.h"
#include "widgets/input/ff-keys.h"

G_DEFINE_ABSTRACT_TYPE (FfModalWindow, ff_modal_window, ADW_TYPE_WINDOW)

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  const FfModalWindowClass *klass = FF_MODAL_WINDOW_GET_CLASS (widget);

  if (klass->cancel_operation == NULL || !klass->cancel_operation (FF_MODAL_WINDOW (widget)))
    gtk_window_close (GTK_WINDOW (widget));
  return GDK_EVENT_STOP;
}

static void
ff_modal_window_class_init (FfModalWindowClass *klass)
{
  /* For the templates of subclasses. */
  g_type_ensure (FF_TYPE_BREAKPOINT_BIN);
  g_type_ensure (FF_TYPE_WRAP_BOX);

  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
ff_modal_window_init (FfModalWindow *self)
{
  static const FfKey keys[] = { { "<Control>w", "window.close" }, { NULL } };

  gtk_window_set_modal (GTK_WINDOW (self), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
  ff_keys_add (self, NULL, FF_KEYS_WITH_FOCUS, keys);
}
