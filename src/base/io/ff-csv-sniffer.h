/* Finds the line at which a table begins in a file, below any titles, and the separator of its
 * fields. Each line is tried with each separator, up to a limit. Any thread may call these. */
#pragma once

#include "base/io/ff-csv-reader.h"

typedef gboolean (*FfCsvRowTest) (const FfCsvRow *row);

/* A quick look at a line before it is parsed. @line is not terminated at @length. */
typedef gboolean (*FfCsvLineFilter) (const char *line, gsize length);

/* The top of the file, after any "sep=" line. */
FfCsvStart ff_csv_get_top (const FfSource *source);

/* The next line that is not empty, or the end of the file. */
FfCsvStart ff_csv_get_next_line (const FfSource *source, FfCsvStart start);

/* Finds the first line that passes @test when it is split by some separator. Near the top, every
 * line is tried. Further down, only those that pass @filter are, or none if that is NULL. */
gboolean ff_csv_find_start (const FfSource *source,
                            FfCsvLineFilter filter,
                            FfCsvRowTest test,
                            FfCsvStart *start);
