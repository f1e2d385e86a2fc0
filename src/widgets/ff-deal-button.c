#include "widgets/ff-deal-button.h"

#include "base/ff-random.h"
#include "widgets/ff-page.h"
#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

struct _FfDealButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkEditable *entry;
  GtkWidget *confirm;

  char number[sizeof "4294967295"];
};

G_DEFINE_FINAL_TYPE (FfDealButton, ff_deal_button, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_shown (FfDealButton *self)
{
  gtk_editable_set_text (self->entry, self->number);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
on_typed (FfDealButton *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  guint32 seed;
  gboolean is_valid = ff_random_parse_seed (text, &seed);

  gtk_widget_set_sensitive (self->confirm, is_valid);
  ff_widget_set_css_class (GTK_WIDGET (self->entry), "error", !is_valid && *text != '\0');
}

static void
on_confirmed (FfDealButton *self)
{
  guint32 seed;

  if (!ff_random_parse_seed (gtk_editable_get_text (self->entry), &seed))
    return;

  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, chosen_signal, 0, seed);
}

static void
ff_deal_button_class_init (FfDealButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", FF_TYPE_DEAL_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  ff_widget_class_set_template (widget_class, "deal-button");
  gtk_widget_class_bind_template_child (widget_class, FfDealButton, button);
  gtk_widget_class_bind_template_child (widget_class, FfDealButton, entry);
  gtk_widget_class_bind_template_child (widget_class, FfDealButton, confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
ff_deal_button_init (FfDealButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_popover_pass_focus (gtk_menu_button_get_popover (self->button), ff_page_take_focus_from,
                         GTK_WIDGET (self));
}

void
ff_deal_button_show (FfDealButton *self, const FfPosition *position)
{
  g_autofree char *label = g_strdup_printf (_ ("Deal %u"), position->seed);

  *self->number = '\0';
  if (position->has_seed)
    g_snprintf (self->number, sizeof self->number, "%u", position->seed);

  gtk_menu_button_set_label (self->button, position->has_seed ? label : _ ("No Deal Number"));
}

void
ff_deal_button_pop_up (FfDealButton *self)
{
  gtk_menu_button_popup (self->button);
}
