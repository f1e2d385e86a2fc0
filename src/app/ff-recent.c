#include "app/ff-recent.h"

#include "config.h"

#include "base/ff-file.h"
#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

#define MAX_ITEMS 8

/* The file dialog lists whatever was chosen, exports and bad files too. Games are in this group. */
#define GROUP FF_APP_ID

void
ff_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  GtkRecentData data = {
    .mime_type = (char *) "text/csv",
    .app_name = (char *) g_get_application_name (),
    .app_exec = (char *) "fivefold %u",
    .groups = (char *[]){ (char *) GROUP, NULL },
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

void
ff_recent_remove (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_recent_manager_remove_item (gtk_recent_manager_get_default (), uri, NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_item (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = ff_file_get_display_name (file);
  g_autofree char *label = ff_menu_escape (name);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill_menu (GMenu *menu)
{
  GList *infos = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  guint n_items = 0;

  g_menu_remove_all (menu);
  for (GList *link = infos; link != NULL && n_items < MAX_ITEMS; link = link->next)
    if (gtk_recent_info_has_group (link->data, GROUP))
      {
        append_item (menu, gtk_recent_info_get_uri (link->data));
        n_items++;
      }

  /* An item whose action does not exist is greyed out. */
  if (n_items == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");

  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
}

void
ff_recent_bind_menu (GMenu *menu)
{
  /* On a new account, GTK would fail to store the list. */
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);

  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (fill_menu),
                           menu, G_CONNECT_SWAPPED);
  fill_menu (menu);
}
