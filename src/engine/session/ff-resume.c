#include "engine/session/ff-resume.h"

#include "base/io/ff-file.h"

#include <glib/gi18n.h>

#define GROUP "Resume"
#define VERSION 3 /* 1 had no History, and 2 had no Plans and no rules */

static char *
write_header (FfFileState file_state, const char *history, const char *plans)
{
  g_autoptr (GKeyFile) header = g_key_file_new ();
  g_autofree char *uri = file_state.file != NULL ? g_file_get_uri (file_state.file) : NULL;

  g_key_file_set_integer (header, GROUP, "Version", VERSION);
  g_key_file_set_boolean (header, GROUP, "Modified", file_state.modified);
  g_key_file_set_boolean (header, GROUP, "PartlyRead", file_state.partly_read);
  if (file_state.imported)
    g_key_file_set_boolean (header, GROUP, "Imported", TRUE);
  if (uri != NULL)
    g_key_file_set_string (header, GROUP, "File", uri);
  if (file_state.etag != NULL)
    g_key_file_set_string (header, GROUP, "Etag", file_state.etag);
  if (history != NULL)
    g_key_file_set_string (header, GROUP, "History", history);
  if (plans != NULL)
    g_key_file_set_value (header, GROUP, "Plans", plans);

  return g_key_file_to_data (header, NULL, NULL);
}

static GBytes *
join (FfGame *game, const char *history, const char *plans, GBytes *body, GError **error)
{
  g_autofree char *header = write_header (ff_game_get_file_state (game), history, plans);
  GString *text = g_string_append_c (g_string_new (header), '\n');

  g_string_append_len (text, g_bytes_get_data (body, NULL), g_bytes_get_size (body));
  return ff_source_to_bytes (text, FF_SOURCE_MAX_MIB, error);
}

GBytes *
ff_resume_write (FfGame *game, GError **error)
{
  const FfGameClass *klass = FF_GAME_GET_CLASS (game);
  g_autoptr (GBytes) body = ff_game_write (game, NULL, error);
  g_autofree char *history = klass->write_history != NULL ? klass->write_history (game) : NULL;
  g_autofree char *plans = klass->write_plans != NULL ? klass->write_plans (game) : NULL;
  GBytes *whole;

  if (body == NULL)
    return NULL;

  /* A game near the limit of a file leaves no room for its plans, or even for its history. */
  whole = join (game, history, plans, body, NULL);
  if (whole == NULL && plans != NULL)
    whole = join (game, history, NULL, body, NULL);
  return whole != NULL ? whole : join (game, NULL, NULL, body, error);
}

static gboolean
has_flag (GKeyFile *header, const char *key)
{
  g_autoptr (GError) error = NULL;

  g_key_file_get_boolean (header, GROUP, key, &error);
  return error == NULL;
}

/* Leaves empty lines in its place, so that those of the game keep their numbers. A long line of
 * spaces would be over the readers' limit for titles. */
static gboolean
take_header (FfSource *source, GKeyFile *header, GError **error)
{
  char *text = source->text->str;
  const char *end = strstr (text, "\n\n");
  gssize n_lines = 0;
  int version = 0;

  if (end != NULL && g_key_file_load_from_data (header, text, end - text, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (header, GROUP, "Version", NULL);
  if (version > VERSION)
    return ff_source_refuse_format (source, 1, version, error);
  if (version < 1 || !has_flag (header, "Modified") || !has_flag (header, "PartlyRead"))
    return ff_source_refuse (source, 1, error, _ ("The first lines are damaged."));

  for (const char *p = text; p < end; p++)
    n_lines += *p == '\n';
  memset (text, '\n', n_lines);
  g_string_erase (source->text, n_lines, end - text - n_lines);
  return TRUE;
}

/* A key file keeps the spaces after a value. */
static char *
get_text (GKeyFile *header, const char *key)
{
  char *text = g_key_file_get_string (header, GROUP, key, NULL);

  return text != NULL ? g_strchomp (text) : NULL;
}

static void
restore_file_state (FfGame *game, GKeyFile *header)
{
  g_autofree char *uri = get_text (header, "File");
  g_autofree char *etag = get_text (header, "Etag");
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  ff_game_set_file_state (
      game, (FfFileState){ file, etag, g_key_file_get_boolean (header, GROUP, "PartlyRead", NULL),
                           g_key_file_get_boolean (header, GROUP, "Modified", NULL),
                           g_key_file_get_boolean (header, GROUP, "Imported", NULL) });
}

static FfGame *
read_game (const FfFormat *formats, FfSource *source, GError **error)
{
  return ff_format_read (ff_format_find_by_content (formats, source), source, NULL, error);
}

/* Version 1 did not count titles or guessed encodings as more than the game, so its file is read
 * again before Save may replace it. If that has changed since, Save asks anyway. */
static void
migrate_partly_read (FfGame *game, const FfFormat *formats)
{
  FfFileState file_state = ff_game_get_file_state (game);
  g_autofree char *etag = NULL;
  g_autoptr (FfSource) source = NULL;
  g_autoptr (FfGame) reread = NULL;

  if (file_state.file == NULL || file_state.etag == NULL || file_state.partly_read)
    return;

  etag = ff_file_query_etag (file_state.file);
  if (g_strcmp0 (etag, file_state.etag) != 0)
    return;

  source = ff_source_new_from_file ("", file_state.file, NULL, NULL);
  reread = source != NULL ? read_game (formats, source, NULL) : NULL;
  file_state.partly_read = reread == NULL || source->partly_read;
  ff_game_set_file_state (game, file_state);
}

/* A damaged history is no reason to withhold the game. */
static void
restore_history (FfGame *game, GKeyFile *header, FfSource *source)
{
  const FfGameClass *klass = FF_GAME_GET_CLASS (game);
  g_autofree char *text = g_key_file_get_string (header, GROUP, "History", NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (FfSource) history = NULL;

  if (text == NULL || klass->read_history == NULL)
    return;

  bytes = g_bytes_new_static (text, strlen (text));
  history = ff_source_new (source->name, bytes, NULL);
  if (history == NULL || !klass->read_history (game, history))
    ff_source_warn (source, 1, _ ("The history is damaged, so earlier edits cannot be undone."));
}

static void
restore_plans (FfGame *game, GKeyFile *header)
{
  g_autofree char *text = g_key_file_get_value (header, GROUP, "Plans", NULL);

  if (text != NULL && FF_GAME_GET_CLASS (game)->read_plans != NULL)
    FF_GAME_GET_CLASS (game)->read_plans (game, text);
}

FfGame *
ff_resume_read (FfSource *source, GType type, const FfFormat *formats, GError **error)
{
  g_autoptr (GKeyFile) header = g_key_file_new ();
  g_autoptr (FfGame) game =
      take_header (source, header, error) ? read_game (formats, source, error) : NULL;

  if (game == NULL)
    return NULL;
  if (!G_TYPE_CHECK_INSTANCE_TYPE (game, type))
    {
      ff_source_refuse (source, 1, error, _ ("This is another kind of game."));
      return NULL;
    }

  /* The user saw these when the game was opened. */
  g_ptr_array_set_size (source->warnings, 0);
  source->has_invalid_bytes = FALSE;
  restore_history (game, header, source);
  restore_plans (game, header);
  ff_game_set_warnings (game, source);

  restore_file_state (game, header);
  if (g_key_file_get_integer (header, GROUP, "Version", NULL) == 1)
    migrate_partly_read (game, formats);
  return g_steal_pointer (&game);
}
