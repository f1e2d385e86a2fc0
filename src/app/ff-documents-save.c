/* Saving and exporting. */

#include "app/ff-documents-private.h"

#include "app/ff-names.h"
#include "app/ff-recent.h"
#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>

static void choose_destination (FfRequest *request);
static void write_to (FfRequest *request, GFile *file, const char *etag);

static void
fail (FfRequest *request, const char *message)
{
  ff_request_fail (request, request->export != NULL ? _ ("Could Not Export") : _ ("Could Not Save"),
                   message);
}

static void
on_conflict_settled (FfConflictResponse answer, gpointer user_data)
{
  FfRequest *request = user_data;

  if (answer == FF_CONFLICT_SAVE_ANYWAY)
    {
      write_to (request, request->destination, NULL);
      return;
    }

  g_clear_object (&request->destination);
  (answer == FF_CONFLICT_SAVE_AS ? choose_destination : ff_request_finish) (request);
}

static void
on_written (GObject *game, GAsyncResult *result, gpointer user_data)
{
  FfRequest *request = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = ff_file_get_display_name (request->destination);
  g_autofree char *news = NULL;

  g_clear_object (&request->work);
  if (request->export != NULL)
    g_task_propagate_boolean (G_TASK (result), &error);
  else if (ff_format_save_finish (result, &error))
    ff_recent_add (request->destination);

  /* The portal forgets a file that was forwarded to it when the user logs out. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
      ff_file_is_from_portal (request->destination) &&
      request->destination == ff_game_get_file (FF_GAME (game)))
    {
      choose_destination (request);
      return;
    }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      news = ff_name_format (_ ("Save “%s” Anyway?"), name);
      ff_dialog_ask_about_conflict (GTK_WINDOW (request->window), news, error->message,
                                    on_conflict_settled, request);
      return;
    }
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      ff_file_reword_error (&error, name);
      fail (request, error->message);
      return;
    }

  if (error != NULL)
    news = ff_name_format (_ ("Stopped before “%s” was written"), name);
  else
    news = ff_name_format (request->export != NULL ? _ ("Exported “%s”") : _ ("Saved “%s”"), name);
  ff_window_show_toast (request->window, news);
  ff_request_finish (request);
}

static void
write_to (FfRequest *request, GFile *file, const char *etag)
{
  FfGame *game = ff_page_get_game (request->page);
  g_autofree char *name = ff_file_get_display_name (file);
  g_autofree char *description =
      ff_name_format (request->export != NULL ? _ ("Exporting “%s”…") : _ ("Saving “%s”…"), name);

  g_set_object (&request->destination, file);
  ff_request_begin_work (request, description);
  if (request->export != NULL)
    FF_PAGE_GET_CLASS (request->page)
        ->export_async (request->page, request->export, file, request->work, on_written, request);
  else
    ff_format_save_async (ff_format_find_by_use (FF_FORMATS, G_OBJECT_TYPE (game), FF_FORMAT_SAVE),
                          game, file, etag, request->work, on_written, request);
}

/* The export whose format has that suffix, or NULL. */
static const FfFormat *
find_export (FfPage *page, GFile *file)
{
  const FfFormat *format =
      ff_format_find_by_suffix (FF_FORMATS, FF_PAGE_GET_CLASS (page)->game_type, file);

  return format != NULL && format->use != FF_FORMAT_SAVE ? format : NULL;
}

static gboolean
is_name_for_game (GFile *file)
{
  const char *suffix = ff_file_get_format_suffix (file);

  return suffix == NULL || g_str_equal (suffix, "csv");
}

/* Lets the suffix of @file choose the format. Returns why that name is refused, or NULL. */
static char *
choose_format (FfRequest *request, GFile *file)
{
  GFile *own_file = ff_game_get_file (ff_page_get_game (request->page));
  const char *suffix = ff_file_get_format_suffix (file);
  const FfFormat *asked_for = request->export;
  const FfFormat *export = suffix != NULL ? find_export (request->page, file) : asked_for;

  if (export == NULL && asked_for == NULL && is_name_for_game (file))
    return NULL;
  if ((export != NULL || asked_for != NULL) && own_file != NULL && ff_file_is_same (file, own_file))
    return g_strdup (_ ("That file is the game itself. Choose another name."));
  if (export == NULL)
    return g_strdup_printf (
        _ ("This cannot be written as a .%s file. Choose a name that ends in .%s."), suffix,
        asked_for != NULL ? asked_for->suffixes[0] : "csv");

  request->export = export;
  return NULL;
}

static void
on_destination_chosen (GFile *file, gpointer user_data)
{
  FfRequest *request = user_data;
  g_autofree char *objection = file != NULL ? choose_format (request, file) : NULL;

  if (file == NULL)
    ff_request_finish (request);
  else if (objection != NULL)
    fail (request, objection);
  else
    write_to (request, file, NULL);
}

static char *
suggest_name (const FfRequest *request)
{
  FfGame *game = ff_page_get_game (request->page);
  GFile *file = ff_game_get_file (game);
  g_autofree char *stem = file != NULL ? ff_file_get_stem (file) : ff_names_get_title (game);

  if (request->export != NULL)
    return g_strconcat (stem, ".", request->export->suffixes[0], NULL);
  if (ff_game_is_partly_read (game) && file != NULL && ff_file_has_suffix (file, "csv"))
    return g_strdup_printf (_ ("%s (copy).csv"), stem);
  return g_strconcat (stem, ".csv", NULL);
}

static void
choose_destination (FfRequest *request)
{
  GFile *file = ff_game_get_file (ff_page_get_game (request->page));
  g_autoptr (GFile) folder =
      file != NULL && !ff_example_is (file) ? ff_file_get_host_folder (file) : NULL;
  const FfFormat *export =
      request->export != NULL
          ? request->export
          : ff_format_find_by_use (FF_FORMATS, FF_PAGE_GET_CLASS (request->page)->game_type,
                                   FF_FORMAT_EXPORT);
  FfSaveDialogOptions choice = { _ ("Save Game"), .kinds = { { _ ("Games (CSV)"), { "csv" } } } };
  g_autofree char *name = suggest_name (request);

  if (request->export != NULL)
    choice = (FfSaveDialogOptions){ export->use == FF_FORMAT_IMAGE ? _ ("Export Picture")
                                                                   : _ ("Export Game"),
                                    _ ("_Export") };
  if (export != NULL)
    {
      memcpy (choice.kinds[1].suffixes, export->suffixes, sizeof export->suffixes);
      choice.kinds[1].name = _ (export->name);
    }

  choice.name = name;
  choice.folder = folder;
  ff_dialog_choose_to_save (GTK_WINDOW (request->window), &choice, on_destination_chosen, request);
}

static void
save (FfRequest *request)
{
  FfGame *game = ff_page_get_game (request->page);
  GFile *file = ff_game_get_file (game);

  if (file == NULL || ff_example_is (file) || ff_game_is_partly_read (game) ||
      !is_name_for_game (file))
    choose_destination (request);
  else
    write_to (request, file, ff_game_get_file_state (game).etag);
}

void
ff_documents_save (FfDocuments *self)
{
  ff_documents_enqueue (self, (FfRequest){ .start = save, .writes = TRUE });
}

void
ff_documents_save_as (FfDocuments *self)
{
  ff_documents_enqueue (self, (FfRequest){ .start = choose_destination, .writes = TRUE });
}

void
ff_documents_export (FfDocuments *self, FfFormatUse use)
{
  const FfFormat *export = ff_format_find_by_use (
      FF_FORMATS, FF_PAGE_GET_CLASS (ff_window_get_page (self->window))->game_type, use);

  ff_documents_enqueue (
      self, (FfRequest){ .start = choose_destination, .writes = TRUE, .export = export });
}
