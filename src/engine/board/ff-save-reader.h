/* Fivefold's own CSV files: "Fivefold,NAME,VERSION", and then rows that each begin with a keyword.
 *
 * Every field is a plain word or a short whole number, which no spreadsheet takes for a date or
 * rounds. Whatever is not exactly in its place is refused.
 *
 * A form is read field by field. It keeps its first error, and from then on gives the lowest value
 * that each call allows, so a reader only has to ask for the error at the end.
 */
#pragma once

#include "base/io/ff-source.h"
#include "engine/board/ff-position.h"

#define FF_SAVE_SIGNATURE "Fivefold"
#define FF_SAVE_MAX_MIB 16

/* A number in a range or, if it has @words, the index of one of them. */
typedef struct
{
  const char *name;
  int min, max;
  const char *const *words;
} FfOption;

typedef struct _FfSaveReader FfSaveReader;

/* Whether the file's first field is "Fivefold". */
gboolean ff_save_reader_recognise (const FfSource *source);

/* Reads the first row. @work may be NULL. */
FfSaveReader *ff_save_reader_new (const FfSource *source, FfWork *work);
void ff_save_reader_free (FfSaveReader *self);
const char *ff_save_reader_get_name (FfSaveReader *self);

/* Returns the file's version, and refuses one beyond @latest. Call it before reading any row. */
int ff_save_reader_check_version (FfSaveReader *self, int latest);

/* Each moves on to the next row, if that begins with @keyword. Only the second insists. */
gboolean ff_save_reader_try_row (FfSaveReader *self, const char *keyword);
void ff_save_reader_expect_row (FfSaveReader *self, const char *keyword);

/* Each reads on in the row; the first, only if @word is what comes next. */
gboolean ff_save_reader_try_word (FfSaveReader *self, const char *word);
const char *ff_save_reader_read_text (FfSaveReader *self);
gint64 ff_save_reader_read_number (FfSaveReader *self, gint64 min, gint64 max);
int ff_save_reader_read_option (FfSaveReader *self, const FfOption *option);
FfOptions ff_save_reader_read_options (FfSaveReader *self, const FfOption *options);
gboolean ff_save_reader_read_flag (FfSaveReader *self);
FfCell ff_save_reader_read_cell (FfSaveReader *self, const FfPosition *position);

/* Rows are numbered so that sorting or deleting some cannot go unnoticed. */
void ff_save_reader_read_ordinal (FfSaveReader *self, guint expected);

/* A row for each row of the board, under the name of @option, with its value for each cell. */
void ff_save_reader_read_cells (FfSaveReader *self,
                                const FfOption *option,
                                const FfPosition *position,
                                guint8 *cells);

/* Refuses the file at the present row. */
void ff_save_reader_refuse (FfSaveReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ff_save_reader_has_failed (FfSaveReader *self);

/* Fails if anything was wrong, or is left unread. */
gboolean ff_save_reader_finish (FfSaveReader *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSaveReader, ff_save_reader_free)
