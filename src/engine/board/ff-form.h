/* Fivefold's own CSV files: "Fivefold,NAME,VERSION", and then rows that each begin with a keyword.
 *
 * Every field is a plain word or a short whole number, which no spreadsheet takes for a date or
 * rounds. Whatever is not exactly in its place is refused.
 *
 * A form is read field by field. It keeps its first error, and from then on gives the lowest value
 * that each call allows, so a reader only has to ask for the error at the end.
 */
#pragma once

#include "base/io/ff-csv-writer.h"
#include "base/io/ff-source.h"
#include "engine/board/ff-position.h"

#define FF_FORM_MAX_MIB 16

/* A number in a range or, if it has @words, the index of one of them. */
typedef struct
{
  const char *name;
  int min, max;
  const char *const *words;
} FfOption;

typedef struct _FfForm FfForm;

/* Whether the file's first field is "Fivefold". */
gboolean ff_form_recognise (const FfSource *source);

/* Reads the first row. @work may be NULL. */
FfForm *ff_form_new (const FfSource *source, FfWork *work);
void ff_form_free (FfForm *self);
const char *ff_form_get_name (FfForm *self);

/* Returns the file's version, and refuses one beyond @latest. Call it before reading any row. */
int ff_form_check_version (FfForm *self, int latest);

/* Each moves on to the next row, if that begins with @keyword. Only the second insists. */
gboolean ff_form_try_row (FfForm *self, const char *keyword);
void ff_form_expect_row (FfForm *self, const char *keyword);

/* Each reads on in the row; the first, only if @word is what comes next. */
gboolean ff_form_try_word (FfForm *self, const char *word);
const char *ff_form_take_text (FfForm *self);
gint64 ff_form_take_number (FfForm *self, gint64 min, gint64 max);
int ff_form_take_option (FfForm *self, const FfOption *option);
FfOptions ff_form_take_options (FfForm *self, const FfOption *options);
gboolean ff_form_take_flag (FfForm *self);
FfCell ff_form_take_cell (FfForm *self, const FfPosition *position);

/* Rows are numbered so that sorting or deleting some cannot go unnoticed. */
void ff_form_take_ordinal (FfForm *self, guint expected);

/* A row for each row of the board, under the name of @option, with its value for each cell. */
void ff_form_take_cells (FfForm *self,
                         const FfOption *option,
                         const FfPosition *position,
                         guint8 *cells);

/* Refuses the file at the present row. */
void ff_form_refuse (FfForm *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ff_form_has_failed (FfForm *self);

/* Fails if anything was wrong, or is left unread. */
gboolean ff_form_finish (FfForm *self, GError **error);

/* Writing, the counterparts of the above. */
GString *ff_form_begin (const char *name, int version);
void ff_form_add_option (GString *csv, const FfOption *option, int value);
void ff_form_add_options (GString *csv, const FfOption *options, const FfOptions *values);
void ff_form_add_flag (GString *csv, gboolean flag);
void ff_form_add_cell (GString *csv, FfCell cell);
void ff_form_add_cells (GString *csv,
                        const FfOption *option,
                        const FfPosition *position,
                        const guint8 *cells);

/* Takes @csv. Fails if the file would be too large to read again. */
GBytes *ff_form_end (GString *csv, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfForm, ff_form_free)
