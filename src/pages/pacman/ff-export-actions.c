#include "pages/pacman/ff-export-actions.h"

#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "games/pacman/formats/ff-route-output.h"
#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/sheets/ff-sheets.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

/* Exporting and printing, once there is a plan */

typedef struct
{
  FfMap *map;
  char *title; /* the game's, or NULL */
  int pacman;
  const FfFormat *format; /* NULL for printing */
  GFile *file;
  FfPlan *plan;
} Output;

static void
output_free (gpointer data)
{
  Output *output = data;

  g_clear_weak_pointer (&output->map);
  g_free (output->title);
  g_clear_object (&output->file);
  g_clear_pointer (&output->plan, ff_plan_unref);
  g_free (output);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *work)
{
  const Output *output = data;
  g_autoptr (FfPacmanGame) game = ff_pacman_game_new_for_plan (output->plan);
  g_autofree char *title = ff_file_get_stem (output->file);
  g_autoptr (GDateTime) start = ff_route_output_get_start (ff_plan_get_scene (output->plan));
  const FfPart part = { (guint) output->pacman };
  const FfWriteOptions options = { title, start, output->pacman != FF_ALL_PACMEN ? &part : NULL };
  GError *error = NULL;

  if (ff_format_write_file (output->format, FF_GAME (game), &options, output->file, FF_WORK (work),
                            &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_planned (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  FfWork *work = FF_WORK (g_task_get_cancellable (task));
  Output *output = g_task_get_task_data (task);
  GError *error = NULL;
  FfPlan *plan = output->plan = ff_plan_controller_get_plan_finish (result, &error);
  const FfSheetsOptions sheets = { plan, output->pacman, output->title };
  FfMap *map = output->map;

  /* The task may be freed on another thread, which must not touch the widget. */
  g_clear_weak_pointer (&output->map);
  if (plan == NULL)
    g_task_return_error (task, error);
  else if (map == NULL || output->pacman >= (int) ff_plan_count_routes (plan))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The game has changed."));
  else if (output->format == NULL)
    ff_sheets_print_async (map, &sheets, work, ff_task_return_step, g_steal_pointer (&task));
  else if (output->format->write == NULL)
    ff_sheets_export_async (map, &sheets, output->file, work, ff_task_return_step,
                            g_steal_pointer (&task));
  else
    g_task_run_in_thread (task, write_in_thread);
}

/* The actions */

typedef struct
{
  FfPage *page;
  FfMap *map;
  FfPlanController *plan_controller;
  gboolean is_printing;
} Actions;

static Actions *
get_actions (gpointer page)
{
  return g_object_get_data (page, "ff-export-actions");
}

/* Takes @fields, which lacks its map and title. The task returns a boolean. */
static void
output_async (
    const Actions *self, Output fields, FfWork *work, GAsyncReadyCallback callback, gpointer data)
{
  GFile *game_file = ff_game_get_file (ff_page_get_game (self->page));
  GTask *task = ff_work_new_task (work, NULL, callback, data);
  Output *output = g_memdup2 (&fields, sizeof fields);

  g_set_weak_pointer (&output->map, self->map);
  output->title = game_file != NULL ? ff_file_get_stem (game_file) : NULL;
  g_task_set_task_data (task, output, output_free);
  /* A file that was written counts as a success, even if it was cancelled too late. */
  g_task_set_check_cancellable (task, FALSE);
  ff_plan_controller_get_plan_async (self->plan_controller, work, on_planned, task);
}

/* Returns the scene if @pacman has routes to give. If not, it says why, before any dialog opens. */
static const FfScene *
get_scene_to_output (const Actions *self, int pacman)
{
  const FfScene *scene;
  const char *missing;

  /* Taking the focus from the item form commits what was typed there. */
  gtk_widget_grab_focus (GTK_WIDGET (self->page));

  scene = ff_pacman_game_get_scene (FF_PACMAN_GAME (ff_page_get_game (self->page)));
  missing = ff_describe_missing_items (scene);
  if (missing != NULL)
    ff_page_show_toast (self->page, missing);
  return missing == NULL && pacman >= FF_ALL_PACMEN &&
                 pacman < (int) ff_scene_count (scene, FF_KIND_PACMAN)
             ? scene
             : NULL;
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const Actions *self = user_data;
  const FfFormat *format;
  const FfScene *scene;
  const char *id;
  int pacman;

  g_variant_get (parameter, "(&si)", &id, &pacman);
  format = ff_format_find_by_id (FF_FORMATS, id);
  scene = get_scene_to_output (self, pacman);
  if (scene == NULL)
    return;

  if (pacman == FF_ALL_PACMEN)
    ff_page_request_export (self->page, format, NULL);
  else
    ff_page_request_export (self->page, format,
                            &(FfPart){ pacman, ff_scene_get (scene, FF_KIND_PACMAN, pacman)->id });
}

static void
on_printed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GWeakRef *reference = user_data;
  g_autoptr (FfPage) page = g_weak_ref_get (reference);
  g_autoptr (GError) error = NULL;

  g_weak_ref_clear (reference);
  g_free (reference);
  if (page == NULL)
    return;

  get_actions (page)->is_printing = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ff_page_report_failure (page, _ ("Could Not Print"), error->message);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Actions *self = user_data;
  const int pacman = g_variant_get_int32 (parameter);
  g_autoptr (FfWork) work = NULL;
  GWeakRef *page;

  if (self->is_printing || get_scene_to_output (self, pacman) == NULL)
    return;

  self->is_printing = TRUE;
  page = g_new (GWeakRef, 1);
  g_weak_ref_init (page, self->page);
  work = ff_work_new ();
  ff_page_show_progress (self->page, work, _ ("Preparing the sheets…"));
  output_async (self, (Output){ .pacman = pacman }, work, on_printed, page);
}

void
ff_export_actions_add (FfPage *page, FfMap *map, FfPlanController *plan_controller)
{
  static const GActionEntry entries[] = {
    { "export", on_export, "(si)" },
    { "print", on_print, "i" },
  };
  static const FfKey keys[] = {
    { "<Control>p", "pacman.print(-1)", N_ ("Print the Sheets") },
    { NULL },
  };
  Actions *self = g_memdup2 (&(Actions){ page, map, plan_controller }, sizeof *self);

  g_object_set_data_full (G_OBJECT (page), "ff-export-actions", self, g_free);
  g_action_map_add_action_entries (ff_page_get_actions (page), entries, G_N_ELEMENTS (entries),
                                   self);
  ff_keys_add (page, N_ ("Pacman"), FF_KEYS_WHILE_SHOWN, keys);
}

void
ff_export_routes_async (FfPage *page,
                        const FfRequest *request,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  const Output fields = {
    .pacman = request->part != NULL ? (int) request->part->index : FF_ALL_PACMEN,
    .format = request->format,
    .file = g_object_ref (request->file),
  };

  output_async (get_actions (page), fields, request->work, callback, user_data);
}

/* The menu */

static const struct
{
  const char *format_id, *label;
} EXPORTS[] = {
  { "sheets", N_ ("Sheets as P_DF…") },
  { "routes-gpx", N_ ("_GPX for Phones and GPS Devices…") },
  { "kml", N_ ("_KML for Google Earth…") },
  { "stop-list", N_ ("_Stop List for Spreadsheets…") },
  { "timetable", N_ ("_Timetable for Other Programs…") },
};

GMenuModel *
ff_export_menu_new (int pacman)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) files = g_menu_new ();
  g_autoptr (GMenuItem) print = g_menu_item_new (_ ("_Print Sheets…"), NULL);

  g_menu_item_set_action_and_target (print, "pacman.print", "i", pacman);
  if (pacman == FF_ALL_PACMEN)
    g_menu_item_set_attribute (print, "accel", "s", "<Control>p");
  g_menu_append_item (menu, print);

  for (guint i = 0; i < G_N_ELEMENTS (EXPORTS); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (EXPORTS[i].label), NULL);

      /* The window's own Export writes KML, and works during a chase too. */
      if (pacman == FF_ALL_PACMEN && g_str_equal (EXPORTS[i].format_id, "kml"))
        g_menu_item_set_detailed_action (item, "win.export");
      else
        g_menu_item_set_action_and_target (item, "pacman.export", "(si)", EXPORTS[i].format_id,
                                           pacman);
      g_menu_append_item (files, item);
    }

  g_menu_append_section (menu, NULL, G_MENU_MODEL (files));
  return G_MENU_MODEL (menu);
}
