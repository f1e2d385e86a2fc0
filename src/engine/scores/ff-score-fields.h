/* The kinds of field that score files have and saved games do not. Any thread may call these. */
#pragma once

#include "engine/board/ff-save-writer.h"

/* A time is in seconds since 1970, and is written in ISO 8601. */
gint64 ff_score_fields_read_time (FfSaveReader *reader);
void ff_score_fields_add_time (GString *csv, gint64 time);

/* Reads a finite number, as ff_csv_add_number() writes it. */
double ff_score_fields_read_decimal (FfSaveReader *reader);
