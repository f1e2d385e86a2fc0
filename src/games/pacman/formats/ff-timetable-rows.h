/* Reads and checks the rows of a timetable, as ff_timetable_write() writes it or a spreadsheet
 * saves it again. Any thread may call these. */
#pragma once

#include "base/io/ff-source.h"
#include "games/pacman/ff-plan.h"

/* The indices are those of the file, which may have gaps. */
typedef struct
{
  guint pacman;
  guint fruit; /* or FF_NO_FRUIT */
  double time;
  FfGpsLocation location;
  double score;
} FfTimetableRow;

/* Whether the text has the header of a timetable, even if the rest of it is invalid. */
gboolean ff_timetable_recognise (const FfSource *source);

/* Returns a new array of FfTimetableRow, ordered by pacman and then by time. Each pacman's first
 * row is its start, and no fruit is eaten twice. */
GArray *ff_timetable_read_rows (const FfSource *source, FfWork *work, GError **error);

void ff_timetable_append_row (GString *csv, const FfTimetableRow *row, guint time_decimals);

/* The rows of a file in the standard form. */
GBytes *ff_timetable_tidy (const FfSource *source, GError **error);
