#include "app/ff-tabs.h"

#include "app/ff-pages.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

static void
adapt (GtkNotebook *notebook, GParamSpec *pspec, FfBreakpointBin *breakpoint)
{
  const gboolean is_at_side =
      ff_breakpoint_bin_is_short (breakpoint) && !ff_breakpoint_bin_is_portrait (breakpoint);
  const gboolean is_compact = is_at_side || ff_breakpoint_bin_is_narrow (breakpoint);
  const GtkPositionType side =
      gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL ? GTK_POS_RIGHT : GTK_POS_LEFT;

  /* A right-to-left notebook would mirror the style of tabs at its side, but not their place. */
  gtk_widget_set_direction (GTK_WIDGET (notebook),
                            is_at_side ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_NONE);
  gtk_notebook_set_tab_pos (notebook, is_at_side ? side : GTK_POS_TOP);
  for (int i = 0; i < (int) FF_N_PAGES; i++)
    {
      GtkWidget *bin = gtk_notebook_get_nth_page (notebook, i);
      GtkWidget *label = gtk_notebook_get_tab_label (notebook, bin);

      gtk_widget_set_visible (gtk_widget_get_last_child (label), !is_compact);
      gtk_widget_set_tooltip_text (label, is_compact ? _ (FF_PAGES[i].title) : NULL);
      g_object_set (gtk_notebook_get_page (notebook, bin), "tab-expand", is_compact, NULL);
    }
}

static void
add_tab (GtkNotebook *notebook, const FfPageInfo *info, void (*on_click) (GtkWidget *window))
{
  GtkWidget *label = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_set_halign (label, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (label), gtk_image_new_from_icon_name (info->icon));
  gtk_box_append (GTK_BOX (label), gtk_label_new (_ (info->title)));
  gtk_notebook_append_page (notebook, adw_bin_new (), label);

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_click),
                            ff_widget_get_window (notebook));
  gtk_widget_add_controller (gtk_widget_get_parent (label), GTK_EVENT_CONTROLLER (click));
}

void
ff_tabs_add (GtkNotebook *notebook,
             FfBreakpointBin *breakpoint,
             void (*on_click) (GtkWidget *window))
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    add_tab (notebook, &FF_PAGES[i], on_click);

  /* GTK 4.22 renames all tabs "Page 1" and so on at each new one, so they are named last. */
  for (int i = 0; i < (int) FF_N_PAGES; i++)
    {
      GtkWidget *label =
          gtk_notebook_get_tab_label (notebook, gtk_notebook_get_nth_page (notebook, i));

      ff_widget_set_accessible_label (gtk_widget_get_parent (label), _ (FF_PAGES[i].title));
    }

  g_signal_connect_object (breakpoint, "notify", G_CALLBACK (adapt), notebook, G_CONNECT_SWAPPED);
}
