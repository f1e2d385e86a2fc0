/* Reads Fivefold's own CSV files: a row "Fivefold,NAME,VERSION", and then rows that each begin with
 * a keyword. Every field is a plain word or a short whole number, which no spreadsheet rounds or
 * takes for a date. Anything missing, extra or out of order is an error.
 *
 * A file is read field by field. The reader keeps its first error, and from then on each call
 * returns the lowest value allowed, so callers check for an error only once, with
 * ff_save_reader_finish().
 *
 * The caller owns the reader, and may use it on any one thread. The source must outlive it. */
#pragma once

#include "base/io/ff-source.h"
#include "engine/board/ff-position.h"

#define FF_SAVE_SIGNATURE "Fivefold"
#define FF_SAVE_MAX_MIB 16

/* Describes a field: a number from @min to @max or, if there are @words, the index of one of them.
 */
typedef struct
{
  const char *name;
  int min, max;
  const char *const *words;

  /* Files, deal codes and fingerprints leave it out while its value is 0. So a game can gain an
   * option without changing any of those for the rule sets that it had. */
  gboolean is_optional;
} FfOption;

/* The version of a save or a score file that holds an optional option. Other files keep the
 * version before it. */
#define FF_OPTIONAL_OPTIONS_VERSION 3

/* Whether any optional one of @options has a value. */
gboolean ff_options_use_optional (const FfOptions *values, const FfOption *options);

typedef struct _FfSaveReader FfSaveReader;

/* Whether the file's first field is "Fivefold". */
gboolean ff_save_reader_recognise (const FfSource *source);

/* Reads the first row. @work may be NULL. */
FfSaveReader *ff_save_reader_new (const FfSource *source, FfWork *work);
void ff_save_reader_free (FfSaveReader *self);
const char *ff_save_reader_get_name (FfSaveReader *self);

/* Returns the file's version, and fails if that is later than @latest. Call it before reading any
 * row. */
int ff_save_reader_check_version (FfSaveReader *self, int latest);

/* Both move to the next row if it begins with @keyword. If it does not, the first returns FALSE and
 * the second fails. */
gboolean ff_save_reader_try_row (FfSaveReader *self, const char *keyword);
void ff_save_reader_expect_row (FfSaveReader *self, const char *keyword);

/* These read the next fields of the current row. The first reads its field only if that is @word.
 */
gboolean ff_save_reader_try_word (FfSaveReader *self, const char *word);
const char *ff_save_reader_read_text (FfSaveReader *self);
gint64 ff_save_reader_read_number (FfSaveReader *self, gint64 min, gint64 max);
int ff_save_reader_read_option (FfSaveReader *self, const FfOption *option);
gboolean ff_save_reader_read_flag (FfSaveReader *self);
FfCell ff_save_reader_read_cell (FfSaveReader *self, const FfPosition *position);

/* The first reads a field for each option that is not optional. The second reads the optional ones
 * that the row has next, each as its name and its value, into @values. */
FfOptions ff_save_reader_read_options (FfSaveReader *self, const FfOption *options);
void ff_save_reader_read_optional (FfSaveReader *self, const FfOption *options, FfOptions *values);

/* Reads a row's number, which must be @expected. This detects rows that were sorted or deleted. */
void ff_save_reader_read_ordinal (FfSaveReader *self, guint expected);

/* Reads a whole board into @cells: one row of the file, with the name of @option as its keyword,
 * for each row of @position. */
void ff_save_reader_read_cells (FfSaveReader *self,
                                const FfOption *option,
                                const FfPosition *position,
                                guint8 *cells);

/* Fails with this message at the current row, unless the reader has already failed. */
void ff_save_reader_refuse (FfSaveReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ff_save_reader_has_failed (FfSaveReader *self);

/* Reports the first error. Unread rows are an error too. */
gboolean ff_save_reader_finish (FfSaveReader *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfSaveReader, ff_save_reader_free)
