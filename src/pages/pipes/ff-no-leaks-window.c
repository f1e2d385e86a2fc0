#include "pages/pipes/ff-no-leaks-window.h"

#include "games/pipes/ff-pipes-position.h"
#include "widgets/ff-widget-utils.h"

struct _FfNoLeaksWindow
{
  FfModalWindow parent_instance;

  GtkSpinButton *size;
  GtkSwitch *wraps;
  GtkWidget *play;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (FfNoLeaksWindow, ff_no_leaks_window, FF_TYPE_MODAL_WINDOW)

static guint chosen_signal;

static void
on_play (FfNoLeaksWindow *self)
{
  const gboolean wraps = gtk_switch_get_active (self->wraps);
  int size;

  gtk_spin_button_update (self->size);
  size = gtk_spin_button_get_value_as_int (self->size);
  g_settings_set_int (self->settings, "no-leaks-size", size);
  g_settings_set_boolean (self->settings, "no-leaks-wraps", wraps);
  g_signal_emit (self, chosen_signal, 0, size, wraps);
  gtk_window_close (GTK_WINDOW (self));
}

static void
ff_no_leaks_window_finalize (GObject *object)
{
  g_clear_object (&FF_NO_LEAKS_WINDOW (object)->settings);

  G_OBJECT_CLASS (ff_no_leaks_window_parent_class)->finalize (object);
}

static void
ff_no_leaks_window_class_init (FfNoLeaksWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_no_leaks_window_finalize;

  chosen_signal = g_signal_new ("chosen", FF_TYPE_NO_LEAKS_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_BOOLEAN);

  ff_widget_class_set_template (widget_class, "no-leaks-window");
  gtk_widget_class_bind_template_child (widget_class, FfNoLeaksWindow, size);
  gtk_widget_class_bind_template_child (widget_class, FfNoLeaksWindow, wraps);
  gtk_widget_class_bind_template_child (widget_class, FfNoLeaksWindow, play);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
ff_no_leaks_window_init (FfNoLeaksWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->size, FF_PIPES_MIN_SIDE, FF_PIPES_MAX_SIDE);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->size))),
                                  TRUE);
}

FfNoLeaksWindow *
ff_no_leaks_window_present (GtkWindow *parent, GSettings *settings)
{
  FfNoLeaksWindow *self = g_object_new (FF_TYPE_NO_LEAKS_WINDOW, NULL);

  self->settings = g_object_ref (settings);
  gtk_spin_button_set_value (self->size, g_settings_get_int (settings, "no-leaks-size"));
  gtk_switch_set_active (self->wraps, g_settings_get_boolean (settings, "no-leaks-wraps"));
  ff_window_present_over (GTK_WINDOW (self), parent, 400, -1);
  gtk_widget_grab_focus (self->play);
  return self;
}
