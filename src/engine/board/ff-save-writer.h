/* Writes the files that FfSaveReader reads; each function is the counterpart of a read function.
 * They append to a GString that the caller owns, and may run on any thread. */
#pragma once

#include "base/io/ff-csv-writer.h"
#include "engine/board/ff-save-reader.h"

/* Returns a new string that holds the first row. */
GString *ff_save_writer_begin (const char *name, int version);
void ff_save_writer_add_option (GString *csv, const FfOption *option, int value);
void ff_save_writer_add_options (GString *csv, const FfOption *options, const FfOptions *values);
void ff_save_writer_add_optional (GString *csv, const FfOption *options, const FfOptions *values);
void ff_save_writer_add_flag (GString *csv, gboolean flag);
void ff_save_writer_add_cell (GString *csv, FfCell cell);
void ff_save_writer_add_cells (GString *csv,
                               const FfOption *option,
                               const FfPosition *position,
                               const guint8 *cells);

/* Frees @csv and returns its bytes. Fails if the file would be too large to read again. */
GBytes *ff_save_writer_end (GString *csv, GError **error);
