#include "app/ff-recent.h"

#include "config.h"

#include "base/io/ff-file.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>

#define MAX_ITEMS 8
#define SHOWN_KEY "ff-shown-uris"

/* The file dialog adds whatever was chosen to the list, exports and bad files too, under the
 * application's name. Games are told apart by being added under this one. */
#define APP_NAME FF_APP_ID ".Games"

void
ff_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  GtkRecentData data = {
    .mime_type = (char *) FF_MIME_TYPE,
    .app_name = (char *) APP_NAME,
    .app_exec = (char *) "fivefold %u",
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

static GStrv
list_uris (void)
{
  GList *infos = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  GStrv uris = g_new0 (char *, MAX_ITEMS + 1);
  guint n_uris = 0;

  /* Older entries have a group instead. */
  for (GList *link = infos; link != NULL && n_uris < MAX_ITEMS; link = link->next)
    if (gtk_recent_info_has_application (link->data, APP_NAME) ||
        gtk_recent_info_has_group (link->data, FF_APP_ID))
      uris[n_uris++] = g_strdup (gtk_recent_info_get_uri (link->data));

  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
  return uris;
}

/* Every program changes the list, and a menu that is filled again while it is open loses the focus.
 */
static void
fill_menu (GMenu *menu)
{
  const char *const *shown = g_object_get_data (G_OBJECT (menu), SHOWN_KEY);
  g_auto (GStrv) uris = list_uris ();

  if (shown != NULL && g_strv_equal (shown, (const char *const *) uris))
    return;

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    append_item (menu, *uri);

  /* An item whose action does not exist is greyed out. */
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");

  g_object_set_data_full (G_OBJECT (menu), SHOWN_KEY, g_steal_pointer (&uris),
                          (GDestroyNotify) g_strfreev);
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
