#include "widgets/ff-zoom-buttons.h"

#include "widgets/ff-toolkit.h"

struct _FfZoomButtons
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (FfZoomButtons, ff_zoom_buttons, GTK_TYPE_BOX)

/* Actions are only found upwards, and the canvas is a sibling. Each button is named after one. */
static void
on_clicked (GtkWidget *button)
{
  GtkOverlay *overlay = GTK_OVERLAY (gtk_widget_get_ancestor (button, GTK_TYPE_OVERLAY));

  gtk_widget_activate_action (gtk_overlay_get_child (overlay), gtk_widget_get_name (button), NULL);
}

static void
ff_zoom_buttons_class_init (FfZoomButtonsClass *klass)
{
  ff_widget_class_set_template (GTK_WIDGET_CLASS (klass), "zoom-buttons");
  gtk_widget_class_bind_template_callback (klass, on_clicked);
}

static void
ff_zoom_buttons_init (FfZoomButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
