#include "pages/pacman/ff-import-actions.h"

#include "catalog/ff-formats.h"
#include "games/pacman/ff-pacman-game.h"
#include "games/pacman/formats/points/ff-position-list.h"
#include "widgets/ff-file-filter.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

/* What the actions work with. The page owns the original, and an import has a copy. */
typedef struct
{
  FfPage *page;
  FfMap *map;
  FfInfoBar *warnings;
  FfGame *game; /* that an import is for */
} Import;

static Import *
import_new (const Import *original)
{
  Import *import = g_memdup2 (original, sizeof *original);

  g_object_ref (import->page);
  import->game = g_object_ref (ff_page_get_game (import->page));
  return import;
}

static void
import_free (Import *import)
{
  g_object_unref (import->game);
  g_object_unref (import->page);
  g_free (import);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Import, import_free)

/* FALSE if the window has closed, or the user has turned to another game. */
static gboolean
is_still_wanted (const Import *import)
{
  return gtk_widget_get_root (GTK_WIDGET (import->page)) != NULL &&
         ff_page_get_game (import->page) == import->game;
}

static void
report_failure (const Import *import, const char *cause)
{
  ff_page_report_failure (import->page, _ ("Could Not Add Points"), cause);
}

static gboolean
add_fruit (const Import *import, const GArray *items)
{
  g_autofree char *text = NULL;

  if (!ff_pacman_game_add_items (FF_PACMAN_GAME (import->game), FF_KIND_FRUIT,
                                 (const FfItem *) items->data, items->len))
    {
      report_failure (import, ff_kind_describe_limit (FF_KIND_FRUIT));
      return FALSE;
    }

  ff_map_show_all (import->map);
  text = g_strdup_printf (ngettext ("Added %'u point", "Added %'u points", items->len), items->len);
  ff_page_show_toast (import->page, text);
  return TRUE;
}

/* From a file */

/* Whether the fruit has no names, but was numbered from 0 when it was read. */
static gboolean
is_only_numbered (const FfScene *scene)
{
  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    if (!g_ascii_string_to_unsigned (ff_scene_get (scene, FF_KIND_FRUIT, i)->id, 10, i, i, NULL,
                                     NULL))
      return FALSE;
  return TRUE;
}

/* The items borrow their ids. Fruit that is only numbered has none, and so gets numbers that are
 * still free. */
static GArray *
list_fruit (const FfScene *scene)
{
  const gboolean keeps_ids = !is_only_numbered (scene);
  GArray *items = g_array_new (FALSE, FALSE, sizeof (FfItem));

  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    {
      FfItem item = *ff_scene_get (scene, FF_KIND_FRUIT, i);

      item.id = keeps_ids ? item.id : NULL;
      g_array_append_val (items, item);
    }

  return items;
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Import) import = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) loaded = ff_format_load_finish (result, &error);
  g_autoptr (GArray) items = NULL;

  if (!is_still_wanted (import) || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (FF_IS_PACMAN_GAME (loaded))
    items = list_fruit (ff_pacman_game_get_scene (FF_PACMAN_GAME (loaded)));

  if (error != NULL)
    report_failure (import, error->message);
  else if (items == NULL || items->len == 0)
    report_failure (import, _ ("That file is a game without points."));
  else if (add_fruit (import, items) && ff_game_get_warnings (loaded) != NULL)
    ff_info_bar_add (import->warnings, _ ("Points Added with Warnings"),
                     ff_game_get_warnings (loaded));
}

static void
on_file_chosen (GFile *file, gpointer user_data)
{
  g_autoptr (Import) import = user_data;
  g_autoptr (FfWork) work = ff_work_new ();

  if (file == NULL || !is_still_wanted (import))
    return;

  ff_page_show_progress (import->page, work, _ ("Reading the points…"));
  ff_format_load_async (FF_FORMATS, file, NULL, work, on_loaded, g_steal_pointer (&import));
}

static void
on_add_points (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Import *import = import_new (user_data);
  const FfFileFilter filter =
      ff_file_filter_for_reading (_ ("Points"), FF_FORMATS, FF_TYPE_PACMAN_GAME);

  ff_dialog_choose_to_open (ff_widget_get_window (import->page), _ ("Add Points"), &filter,
                            on_file_chosen, import);
}

/* From the clipboard */

static void
parse_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  GArray *items = ff_position_list_parse (text, &error);

  if (items != NULL)
    g_task_return_pointer (task, items, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_parsed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Import) import = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) items = g_task_propagate_pointer (G_TASK (result), &error);

  if (!is_still_wanted (import))
    return;

  if (items != NULL)
    add_fruit (import, items);
  else
    report_failure (import, error->message);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Import) import = user_data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GTask) task = NULL;

  if (text == NULL)
    {
      ff_page_show_toast (import->page, _ ("Copy some positions first, one on each line"));
      return;
    }

  task = g_task_new (NULL, NULL, on_parsed, g_steal_pointer (&import));
  g_task_set_task_data (task, text, g_free);
  g_task_run_in_thread (task, parse_in_thread);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Import *import = import_new (user_data);

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (import->page)), NULL,
                                 on_clipboard_read, import);
}

void
ff_import_actions_add (FfPage *page, FfMap *map, FfInfoBar *warnings)
{
  static const GActionEntry actions[] = { { "add-points", on_add_points }, { "paste", on_paste } };
  static const FfKey page_keys[] = {
    { "<Control>i", "pacman.add-points", N_ ("Add Points from a File") },
    { NULL },
  };
  static const FfKey map_keys[] = {
    { "<Control>v", "pacman.paste", N_ ("Paste Positions") },
    { NULL },
  };
  Import *original = g_memdup2 (&(Import){ page, map, warnings }, sizeof *original);

  g_object_set_data_full (G_OBJECT (page), "ff-import", original, g_free);
  g_action_map_add_action_entries (ff_page_get_actions (page), actions, G_N_ELEMENTS (actions),
                                   original);
  ff_keys_add (page, N_ ("Pacman"), FF_KEYS_WHILE_SHOWN, page_keys);
  ff_keys_add (map, N_ ("Pacman"), FF_KEYS_WITH_FOCUS, map_keys);
}
