#include "pages/pacman/background/ff-background-window.h"

#include "imagery/ff-tile.h"
#include "pages/pacman/background/ff-background-image-form.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfBackgroundWindow
{
  FfModalWindow parent_instance;

  AdwActionRow *streets_row;
  FfBackgroundImageForm *image_form;
  GtkEditable *address;
  GtkEditable *credit;
  GtkAdjustment *last_zoom;
  GtkWidget *error_label;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (FfBackgroundWindow, ff_background_window, FF_TYPE_MODAL_WINDOW)

static void
show_server (FfBackgroundWindow *self)
{
  g_autofree char *address = g_settings_get_string (self->settings, "tile-address");
  g_autofree char *host = ff_tile_get_host (address);
  g_autofree char *warning = g_markup_printf_escaped (
      _ ("Contacts %s, which sees your network address and the places that you look at."),
      host != NULL ? host : "?");

  adw_action_row_set_subtitle (self->streets_row, warning);
}

/* The address is not applied while it is typed, or every prefix of the host name would be
 * contacted. An empty one restores the default. */
static void
commit_address (FfBackgroundWindow *self)
{
  g_autofree char *address = g_strstrip (g_strdup (gtk_editable_get_text (self->address)));
  g_autofree char *host = ff_tile_get_host (address);
  const gboolean is_wrong = host == NULL && *address != '\0';

  gtk_widget_set_visible (self->error_label, is_wrong);
  ff_widget_set_invalid (self->address, is_wrong);
  if (host != NULL)
    g_settings_set_string (self->settings, "tile-address", address);
  else if (!is_wrong)
    g_settings_reset (self->settings, "tile-address");
}

static gboolean
ff_background_window_close_request (GtkWindow *window)
{
  commit_address (FF_BACKGROUND_WINDOW (window));
  return GTK_WINDOW_CLASS (ff_background_window_parent_class)->close_request (window);
}

static void
ff_background_window_finalize (GObject *object)
{
  g_clear_object (&FF_BACKGROUND_WINDOW (object)->settings);

  G_OBJECT_CLASS (ff_background_window_parent_class)->finalize (object);
}

static void
ff_background_window_class_init (FfBackgroundWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_background_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = ff_background_window_close_request;

  g_type_ensure (FF_TYPE_BACKGROUND_IMAGE_FORM);
  ff_widget_class_set_template (widget_class, "background-window");
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundWindow, streets_row);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundWindow, image_form);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundWindow, address);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundWindow, credit);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundWindow, last_zoom);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundWindow, error_label);
  gtk_widget_class_bind_template_callback (widget_class, commit_address);
}

static void
ff_background_window_init (FfBackgroundWindow *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) choice = NULL;

  self->settings = ff_settings_new ("pacman");
  choice = g_settings_create_action (self->settings, "background");
  g_action_map_add_action (G_ACTION_MAP (actions), choice);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_widget_keep_left_to_right (GTK_WIDGET (gtk_editable_get_delegate (self->address)));

  g_settings_bind (self->settings, "tile-address", self->address, "text", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "tile-credit", self->credit, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "tile-last-zoom", self->last_zoom, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->settings, "changed::tile-address", G_CALLBACK (show_server), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::background", G_CALLBACK (commit_address), self,
                           G_CONNECT_SWAPPED);
  show_server (self);
}

GtkWindow *
ff_background_window_present (GtkWindow *parent, FfBackground *background)
{
  FfBackgroundWindow *self = g_object_new (FF_TYPE_BACKGROUND_WINDOW, NULL);

  ff_background_image_form_bind (self->image_form, background);
  ff_window_present_over (GTK_WINDOW (self), parent, 540, 660);
  return GTK_WINDOW (self);
}
