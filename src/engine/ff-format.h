/* A file format, and the reading and writing of games through a table of them.
 *
 * The table itself is FF_FORMATS, in catalog/ff-formats.c. It is passed in, because the engine
 * knows no particular game. It is constant, so any thread may use it. */
#pragma once

#include "engine/ff-game.h"

/* Which command writes a format, and with that, whether writing it loses anything. */
typedef enum
{
  FF_FORMAT_SAVE,   /* Save. The file holds the whole game. All the others are lossy. */
  FF_FORMAT_EXPORT, /* Export. The page draws one that has no writer. */
  FF_FORMAT_IMAGE,  /* Export Picture. It has no writer, since the page draws it. */
  FF_FORMAT_MOVES,  /* Export Moves */
  FF_FORMAT_CLI,    /* only fivefold-cli */
} FfFormatUse;

/* One part of a game that can be exported alone, such as the route of one pacman. */
typedef struct
{
  guint index;
  const char *name; /* the user's, for the name of the file. Writers do not need it */
} FfPart;

/* What some formats record besides the game, and how much of it they write. */
typedef struct
{
  const char *title;
  GDateTime *start_time;
  const FfPart *part; /* or NULL for the whole game */
} FfWriteOptions;

typedef struct
{
  const char *id;
  const char *name; /* translatable, for the filters of file dialogs */
  FfFormatUse use;
  gboolean logs_errors; /* whether a refused file of this format belongs in the user's log */
  GType (*get_game_type) (void); /* it holds games of this type, or of a subtype */

  /* Each list ends with NULL. New files get the first of @suffixes. The Open dialog also lists
   * files with one of @read_suffixes. */
  const char *suffixes[4], *read_suffixes[3];

  /* NULL if the format cannot be opened. The first looks only at the start of the text. A reader
   * returns a game or an error, and adds its warnings to the source; it does nothing else. */
  gboolean (*recognise) (const FfSource *source);
  FfGame *(*read) (FfSource *source, FfWork *work, GError **error);

  /* NULL if games cannot be written in the format. */
  GBytes *(*write) (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error);

  /* The clean form of a file that can be read, for a format that has no writer. */
  GBytes *(*tidy) (const FfSource *source, GError **error);

  /* Translatable: the name to suggest for a file, without a suffix. %s is the game's name. NULL for
   * that name alone. */
  const char *file_stem;
} FfFormat;

/* A table of formats ends with a row that has no id, and whose reader refuses every file. */

const FfFormat *ff_format_find_by_id (const FfFormat *formats, const char *id);

/* The first format that has that use for such a game, or NULL. */
const FfFormat *ff_format_find_by_use (const FfFormat *formats, GType game_type, FfFormatUse use);

/* The format that the suffix of @file chooses when the user has asked to write @asked: @asked
 * itself, or else one of the same use, or else the first that the window can write. An export never
 * turns into a save. It is @asked if none has that suffix. */
const FfFormat *ff_format_find_by_suffix (const FfFormat *formats,
                                          GType game_type,
                                          const FfFormat *asked,
                                          GFile *file);

/* The first format that recognises @source, or else the last row. */
const FfFormat *ff_format_find_by_content (const FfFormat *formats, const FfSource *source);

/* Whether @file can hold this format without misleading other programs: its suffix is the format's
 * own, or one that promises nothing, such as .txt. */
gboolean ff_format_accepts_name (const FfFormat *self, GFile *file);

/* Reads a new game, which carries the reader's warnings. */
FfGame *ff_format_read (const FfFormat *self, FfSource *source, FfWork *work, GError **error);

/* Reads @source and writes it again in this format. */
GBytes *ff_format_tidy (const FfFormat *self, FfSource *source, GError **error);

/* Writes *@error to the user's log, if it is a refusal and this format asks for that. */
void ff_format_log_error (const FfFormat *self, GError **error);

/* Reads @file in whichever of @formats it has, logs a refusal if that format asks for it, and makes
 * it the game's file. @encoding is the one that the user named, or NULL. */
FfGame *ff_format_load (
    const FfFormat *formats, GFile *file, const char *encoding, FfWork *work, GError **error);

/* The same on a thread. The callback runs as soon as @work is cancelled, even if the file never
 * answers. */
void ff_format_load_async (const FfFormat *formats,
                           GFile *file,
                           const char *encoding,
                           FfWork *work,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
FfGame *ff_format_load_finish (GAsyncResult *result, GError **error);

/* Writes @game to @file, blocking. No other thread may change the game meanwhile. */
gboolean ff_format_write_file (const FfFormat *self,
                               FfGame *game,
                               const FfWriteOptions *options,
                               GFile *file,
                               FfWork *work,
                               GError **error);

/* Writes a copy of @game as it is now, on a thread. If the format is for saving, @file becomes the
 * game's file; changes that were made in the meantime leave it modified.
 *
 * With an @etag, it fails with G_IO_ERROR_WRONG_ETAG if the file has another or is gone. A file of
 * the document portal that is gone cannot be made again, and gives G_IO_ERROR_NOT_FOUND. */
void ff_format_save_async (const FfFormat *self,
                           FfGame *game,
                           GFile *file,
                           const char *etag,
                           FfWork *work,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean ff_format_save_finish (GAsyncResult *result, GError **error);
