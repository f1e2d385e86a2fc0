/* The tabs, and their pages. Each page is built when it is first needed. */

#include "app/ff-window-private.h"

#include "catalog/ff-formats.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

static AdwBin *
get_nth_bin (FfWindow *self, guint n)
{
  return ADW_BIN (gtk_notebook_get_nth_page (self->notebook, (int) n));
}

FfPage *
ff_window_peek_nth_page (FfWindow *self, guint n)
{
  return FF_PAGE (adw_bin_get_child (get_nth_bin (self, n)));
}

static void
build_page (FfWindow *self, guint n)
{
  const FfPageInfo *info = &FF_PAGES[n];
  FfPage *page = g_object_new (info->get_type (), NULL);

  gtk_widget_insert_action_group (GTK_WIDGET (self), info->name,
                                  G_ACTION_GROUP (ff_page_get_actions (page)));
  adw_bin_set_child (get_nth_bin (self, n), GTK_WIDGET (page));
  ff_window_keep_games_of (self, page, info);
  ff_window_restore_view (self, page, info);

  g_signal_connect_swapped (page, "notify::game", G_CALLBACK (ff_window_follow_game), self);
  g_signal_connect_swapped (page, "message", G_CALLBACK (ff_window_show_toast), self);
  g_signal_connect_swapped (page, "failed", G_CALLBACK (ff_window_report_failure), self);
  g_signal_connect_swapped (page, "work-started", G_CALLBACK (ff_window_show_progress), self);
}

FfPage *
ff_window_get_nth_page (FfWindow *self, guint n)
{
  if (ff_window_peek_nth_page (self, n) == NULL)
    build_page (self, n);
  return ff_window_peek_nth_page (self, n);
}

FfPage *
ff_window_get_page (FfWindow *self)
{
  return ff_window_get_nth_page (self, gtk_notebook_get_current_page (self->notebook));
}

const FfPageInfo *
ff_window_get_page_info (FfWindow *self)
{
  return &FF_PAGES[gtk_notebook_get_current_page (self->notebook)];
}

/* Turning to a page */

void
ff_window_focus_page (GtkWidget *window)
{
  if (FF_WINDOW (window)->documents != NULL) /* it is not being destroyed */
    gtk_widget_grab_focus (GTK_WIDGET (ff_window_get_page (FF_WINDOW (window))));
}

static void
fill_section (GMenu *section, GMenuModel *items)
{
  g_menu_remove_all (section);
  if (items != NULL)
    g_menu_append_section (section, NULL, items);
}

/* Only when it opens, since a popover is slow to make. And then afresh for each page, because it
 * never forgets a submenu that is taken out of it. */
static void
fill_menu (GtkMenuButton *button, gpointer user_data)
{
  FfWindow *self = user_data;
  FfPage *page = ff_window_get_page (self);

  if (page == self->page_in_menu)
    return;

  self->page_in_menu = page;
  gtk_menu_button_set_menu_model (button, NULL);
  fill_section (self->page_file_menu, ff_page_get_file_menu (page));
  fill_section (self->page_game_menu, ff_page_get_game_menu (page));
  gtk_menu_button_set_menu_model (button, self->main_menu);
  ff_popover_pass_focus (gtk_menu_button_get_popover (button), ff_window_focus_page,
                         GTK_WIDGET (self));
}

/* GTK 4.8 would show screen readers the pages behind as well. */
static void
hide_other_pages (FfWindow *self)
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    gtk_accessible_update_state (GTK_ACCESSIBLE (get_nth_bin (self, i)),
                                 GTK_ACCESSIBLE_STATE_HIDDEN,
                                 &FF_PAGES[i] != ff_window_get_page_info (self), -1);
}

static void
follow_page (FfWindow *self)
{
  FfPage *page = ff_window_get_page (self);

  hide_other_pages (self);
  gtk_menu_button_popdown (self->menu_button);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                  G_ACTION_GROUP (ff_page_get_actions (page)));
  ff_widget_set_css_class (GTK_WIDGET (self->toasts), "over-board",
                           FF_PAGE_GET_CLASS (page)->toasts_on_status);
  ff_action_set_enabled (self, "export",
                         ff_format_find_by_use (FF_FORMATS, FF_PAGE_GET_CLASS (page)->game_type,
                                                FF_FORMAT_EXPORT) != NULL);
  ff_action_set_enabled (self, "export-picture",
                         ff_format_find_by_use (FF_FORMATS, FF_PAGE_GET_CLASS (page)->game_type,
                                                FF_FORMAT_IMAGE) != NULL);
  ff_window_follow_game (self);
}

/* If the focus were hidden with its page, GTK would move it on by a stop after the next frame. */
static void
on_page_turning (FfWindow *self)
{
  if (!gtk_widget_is_focus (GTK_WIDGET (self->notebook)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

static void
on_page_turned (FfWindow *self)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "page");

  follow_page (self);
  if (!g_str_equal (remembered, ff_window_get_page_info (self)->name))
    g_settings_set_string (self->settings, "page", ff_window_get_page_info (self)->name);
  if (!gtk_widget_is_focus (GTK_WIDGET (self->notebook)))
    ff_window_focus_page (GTK_WIDGET (self));
}

void
ff_window_show_nth_page (FfWindow *self, guint n)
{
  gtk_notebook_set_current_page (self->notebook, (int) n);
  ff_window_focus_page (GTK_WIDGET (self));
}

/* The tabs */

static void
add_tab (FfWindow *self, const FfPageInfo *info)
{
  GtkWidget *label = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_box_append (GTK_BOX (label), gtk_image_new_from_icon_name (info->icon));
  gtk_box_append (GTK_BOX (label), gtk_label_new (_ (info->title)));
  gtk_notebook_append_page (self->notebook, adw_bin_new (), label);

  /* A click would leave the focus on the tabs, where the next arrow key changes game. */
  g_signal_connect_swapped (click, "released", G_CALLBACK (ff_window_focus_page), self);
  gtk_widget_add_controller (gtk_widget_get_parent (label), GTK_EVENT_CONTROLLER (click));
}

/* Only once all are there: at each new page, GTK 4.22 calls them "Page 1" and so on. */
static void
name_tabs (FfWindow *self)
{
  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      GtkWidget *label =
          gtk_notebook_get_tab_label (self->notebook, GTK_WIDGET (get_nth_bin (self, i)));

      ff_widget_set_accessible_label (gtk_widget_get_parent (label), _ (FF_PAGES[i].title));
    }
}

void
ff_window_add_pages (FfWindow *self, const char *first)
{
  g_autofree char *remembered = g_settings_get_string (self->settings, "page");

  for (guint i = 0; i < FF_N_PAGES; i++)
    add_tab (self, &FF_PAGES[i]);
  name_tabs (self);
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self, NULL);

  gtk_notebook_set_current_page (self->notebook,
                                 MAX (ff_pages_find (first != NULL ? first : remembered), 0));
  g_signal_connect_swapped (self->notebook, "switch-page", G_CALLBACK (on_page_turning), self);
  g_signal_connect_swapped (self->notebook, "notify::page", G_CALLBACK (on_page_turned), self);
  on_page_turned (self);
}
