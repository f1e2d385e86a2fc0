#include "widgets/canvas/ff-zoom-buttons.h"

#include "widgets/canvas/ff-canvas.h"
#include "widgets/ff-widget-utils.h"

struct _FfZoomButtons
{
  GtkBox parent_instance;

  GtkWidget *canvas;
};

G_DEFINE_FINAL_TYPE (FfZoomButtons, ff_zoom_buttons, GTK_TYPE_BOX)

enum
{
  PROP_CANVAS = 1,
};

/* GTK looks for actions only in a widget's ancestors, and the canvas is not one. So each
 * button's widget name is the action to activate on the canvas. */
static void
on_clicked (GtkWidget *button)
{
  FfZoomButtons *self = FF_ZOOM_BUTTONS (gtk_widget_get_parent (button));

  gtk_widget_activate_action (self->canvas, gtk_widget_get_name (button), NULL);
}

static void
ff_zoom_buttons_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CANVAS)
    FF_ZOOM_BUTTONS (object)->canvas = g_value_get_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_zoom_buttons_class_init (FfZoomButtonsClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ff_zoom_buttons_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_CANVAS,
                                   g_param_spec_object ("canvas", NULL, NULL, FF_TYPE_CANVAS,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  ff_widget_class_set_template (GTK_WIDGET_CLASS (klass), "zoom-buttons");
  gtk_widget_class_bind_template_callback (klass, on_clicked);
}

static void
ff_zoom_buttons_init (FfZoomButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
