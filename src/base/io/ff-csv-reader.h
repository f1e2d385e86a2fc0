/* Reads rows of CSV with libcsv, as people, Windows and spreadsheets save them. The caller owns a
 * reader, whose source must outlive it. For one thread at a time. */
#pragma once

#include "base/io/ff-source.h"

#define FF_CSV_MAX_FIELD_BYTES 4096

typedef struct _FfCsvReader FfCsvReader;

/* Fields are trimmed, and the empty ones at the end are left out. */
typedef struct
{
  guint line;
  guint n_fields;
  const char *const *fields;
} FfCsvRow;

/* Where and how to begin reading. */
typedef struct
{
  gsize offset;
  guint line;
  char separator;
} FfCsvStart;

FfCsvReader *ff_csv_reader_new (const FfSource *source, FfCsvStart start, FfWork *work);
void ff_csv_reader_free (FfCsvReader *self);

/* Gives the next row that is not blank, valid until the next call, or NULL at the end. */
gboolean ff_csv_reader_next (FfCsvReader *self, const FfCsvRow **row, GError **error);

/* Gives as much of the next row as can be read, even if it is blank or malformed. After a malformed
 * one, the reader may only be freed. */
const FfCsvRow *ff_csv_reader_next_lenient (FfCsvReader *self);

/* Where the next row begins. */
FfCsvStart ff_csv_reader_tell (const FfCsvReader *self);

/* A column that the row does not reach is empty. */
const char *ff_csv_row_get (const FfCsvRow *row, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfCsvReader, ff_csv_reader_free)
