#include "widgets/board/ff-options-button.h"

#include "widgets/canvas/ff-zoom-buttons.h"
#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

struct _FfOptionsButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GMenu *menu, *restart_section;
};

G_DEFINE_FINAL_TYPE (FfOptionsButton, ff_options_button, ADW_TYPE_BIN)

void
ff_options_button_prepend (FfOptionsButton *self, GMenuModel *items)
{
  g_return_if_fail (FF_IS_OPTIONS_BUTTON (self));

  for (int i = 0; i < g_menu_model_get_n_items (items); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (items, i);

      g_menu_insert_item (self->menu, i, item);
    }
}

void
ff_options_button_add_preferences (FfOptionsButton *self)
{
  g_return_if_fail (FF_IS_OPTIONS_BUTTON (self));

  g_menu_append (self->restart_section, _ ("Rules and Options…"), "win.preferences");
}

static void
create_popover (GtkMenuButton *button, gpointer user_data)
{
  FfOptionsButton *self = user_data;
  FfPage *page = FF_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), FF_TYPE_PAGE));
  GtkPopover *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (self->menu));
  popover = gtk_menu_button_get_popover (button);
  gtk_popover_menu_add_child (GTK_POPOVER_MENU (popover),
                              g_object_new (FF_TYPE_ZOOM_BUTTONS, "canvas",
                                            ff_page_get_canvas (page), "homogeneous", TRUE, NULL),
                              "zoom");
  ff_popover_pass_focus (popover, ff_page_take_focus_from, GTK_WIDGET (self));
}

static void
ff_options_button_class_init (FfOptionsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "options-button");
  gtk_widget_class_bind_template_child (widget_class, FfOptionsButton, button);
  gtk_widget_class_bind_template_child (widget_class, FfOptionsButton, menu);
  gtk_widget_class_bind_template_child (widget_class, FfOptionsButton, restart_section);
}

static void
ff_options_button_init (FfOptionsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_popover, self, NULL);
}
