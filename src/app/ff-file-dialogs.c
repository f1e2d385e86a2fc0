#include "app/ff-file-dialogs.h"

#include "app/ff-pages.h"
#include "base/ff-text.h"
#include "base/io/ff-file.h"
#include "catalog/ff-formats.h"
#include "widgets/ff-file-filter.h"

#include <glib/gi18n.h>

static void
on_file_chosen (GFile *file, gpointer session)
{
  ff_session_file_chosen (session, file);
}

static void
choose_to_open (FfSession *session, GtkWindow *parent)
{
  const FfFileFilter filter =
      ff_file_filter_for_reading (_ ("Games and Points"), FF_FORMATS, FF_TYPE_GAME);

  ff_dialog_choose_to_open (parent, _ ("Open Game"), &filter, on_file_chosen, session);
}

/* Returns @part's name without the characters that some file systems refuse. */
static char *
name_part (const FfPart *part)
{
  return g_strdelimit (ff_text_excerpt (part->name), "/\\:*?\"<>|", '_');
}

/* The game's own name is suggested only for a save that loses nothing of its file. */
static char *
suggest_name (FfGame *game, const FfRequest *request)
{
  const FfFormat *format = request->format;
  GFile *file = ff_game_get_file (game);
  g_autofree char *stem = file != NULL ? ff_file_get_stem (file) : ff_game_get_title (game);
  g_autofree char *part = request->part != NULL ? name_part (request->part) : NULL;
  GString *name;

  if (format->use == FF_FORMAT_SAVE && ff_game_is_partly_read (game) && file != NULL &&
      ff_file_has_suffix (file, "csv"))
    return g_strdup_printf (_ ("%s (copy).csv"), stem);

  name = g_string_new (format->file_stem != NULL ? _ (format->file_stem) : "%s");
  g_string_replace (name, "%s", stem, 1);
  if (part != NULL)
    g_string_append_printf (name, "-%s", part);
  g_string_append_printf (name, ".%s", format->suffixes[0]);
  return g_string_free (name, FALSE);
}

static gboolean
is_chosen_by_suffix (const FfFormat *format, const FfRequest *request)
{
  g_autofree char *name = g_strconcat ("name.", format->suffixes[0], NULL);
  g_autoptr (GFile) file = g_file_new_for_path (name);

  return ff_format_find_by_suffix (FF_FORMATS, request->game_type, request->format, file) == format;
}

/* The suffix that the user types chooses the format, so the dialog lists each that it can be. */
static void
add_other_exports (FfSaveDialogOptions *options, const FfRequest *request)
{
  guint length = 1;

  for (const FfFormat *format = FF_FORMATS;
       (format = ff_format_find_by_use (format, request->game_type, FF_FORMAT_EXPORT)) != NULL;
       format++)
    if (format != request->format && is_chosen_by_suffix (format, request))
      {
        g_return_if_fail (length < G_N_ELEMENTS (options->filters));
        options->filters[length++] = ff_file_filter_for_writing (format);
      }
}

static const char *const TITLES[] = {
  [FF_FORMAT_SAVE] = N_ ("Save Game"),
  [FF_FORMAT_EXPORT] = N_ ("Export Game"),
  [FF_FORMAT_IMAGE] = N_ ("Export Picture"),
  [FF_FORMAT_MOVES] = N_ ("Export Moves"),
};

static void
choose_to_write (FfSession *session, const FfRequest *request, GtkWindow *parent)
{
  const FfFormat *format = request->format;
  FfGame *game = ff_autosaver_get_game (ff_session_get_autosaver (session, request->game_type));
  GFile *file = ff_game_get_file (game);
  g_autoptr (GFile) folder =
      file != NULL && !ff_file_is_resource (file) ? ff_file_get_host_folder (file) : NULL;
  g_autofree char *name = suggest_name (game, request);
  FfSaveDialogOptions options = {
    _ (TITLES[format->use]), NULL, name, folder, { ff_file_filter_for_writing (format) }
  };

  if (format->use != FF_FORMAT_SAVE)
    options.accept = _ ("_Export");
  if (format->use != FF_FORMAT_IMAGE)
    add_other_exports (&options, request);

  ff_dialog_choose_to_save (parent, &options, on_file_chosen, session);
}

void
ff_file_dialogs_choose_file (FfSession *session, const FfRequest *request, GtkWindow *parent)
{
  if (request->type == FF_REQUEST_OPEN)
    choose_to_open (session, parent);
  else
    choose_to_write (session, request, parent);
}
