#include "widgets/ff-drop-down.h"

#include "widgets/ff-breakpoint-bin.h"

static void
show_ellipsized (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
choose_button_factory (GtkDropDown *drop_down, GParamSpec *pspec, FfBreakpointBin *bin)
{
  g_autoptr (GtkListItemFactory) ellipsizing = gtk_signal_list_item_factory_new ();

  g_signal_connect (ellipsizing, "bind", G_CALLBACK (show_ellipsized), NULL);
  gtk_drop_down_set_factory (drop_down, ff_breakpoint_bin_is_narrow (bin)
                                            ? ellipsizing
                                            : gtk_drop_down_get_list_factory (drop_down));
}

void
ff_drop_down_ellipsize_when_narrow (GtkDropDown *drop_down)
{
  GtkWidget *bin = gtk_widget_get_ancestor (GTK_WIDGET (drop_down), FF_TYPE_BREAKPOINT_BIN);

  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  g_signal_connect_object (bin, "notify::narrow", G_CALLBACK (choose_button_factory), drop_down,
                           G_CONNECT_SWAPPED);
}
