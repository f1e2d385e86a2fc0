#include "pages/grids/ff-grids-seat.h"

#include "widgets/ff-ball-icon.h"
#include "widgets/ff-page.h"
#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

struct _FfGridsSeat
{
  GtkBox parent_instance;

  GtkEntry *name;
  GtkLabel *label;
  GtkLabel *count;

  FfGridsPlayer player;
};

G_DEFINE_FINAL_TYPE (FfGridsSeat, ff_grids_seat, GTK_TYPE_BOX)

static void
ff_grids_seat_class_init (FfGridsSeatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "grids-seat");
  gtk_widget_class_bind_template_child (widget_class, FfGridsSeat, name);
  gtk_widget_class_bind_template_child (widget_class, FfGridsSeat, label);
  gtk_widget_class_bind_template_child (widget_class, FfGridsSeat, count);
  gtk_widget_class_bind_template_callback (widget_class, ff_page_take_focus_from);
}

static void
ff_grids_seat_init (FfGridsSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->name, FF_PLAYER_MAX_NAME);
}

void
ff_grids_seat_set_up (FfGridsSeat *self, FfGridsPlayer player, GSettings *settings)
{
  const gboolean is_red = player == FF_GRIDS_RED;

  self->player = player;
  gtk_box_prepend (GTK_BOX (self), ff_ball_icon_new (player));
  gtk_widget_add_css_class (GTK_WIDGET (self), is_red ? "red" : "blue");
  gtk_entry_set_placeholder_text (self->name, is_red ? _ ("Red") : _ ("Blue"));
  ff_widget_set_spoken_name (self->name, is_red ? _ ("Red’s Name") : _ ("Blue’s Name"));
  g_settings_bind (settings, is_red ? "red-name" : "blue-name", self->name, "text",
                   G_SETTINGS_BIND_DEFAULT);
}

void
ff_grids_seat_show (FfGridsSeat *self,
                    const FfGridsNames *names,
                    int n_squares,
                    gboolean stands_out)
{
  const char *name = ff_grids_names_get (names, self->player);
  const gboolean is_person = ff_grids_names_get_strength (names, self->player) == FF_GRIDS_PERSON;
  g_autofree char *spoken = g_strdup_printf (
      ngettext ("%s has %d square", "%s has %d squares", n_squares), name, n_squares);

  /* Until there is a name, a pencil shows that one can be typed. */
  gtk_entry_set_icon_from_icon_name (
      self->name, GTK_ENTRY_ICON_SECONDARY,
      is_person && gtk_entry_get_text_length (self->name) == 0 ? "document-edit-symbolic" : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), is_person);
  gtk_label_set_label (self->label, name);
  ff_label_printf (self->count, "%d", n_squares);
  ff_widget_set_spoken_name (self->count, spoken);
  ff_widget_set_css_class (GTK_WIDGET (self), "stands-out", stands_out);
}
