/* Iterates over the lines of a text file that are not blank, without the white space around them.
 * It lives on the stack of the thread that reads, and its source must outlive it. */
#pragma once

#include "base/io/ff-source.h"

typedef struct
{
  const char *rest;
  guint number; /* of the line last given, from 1 */
  char *buffer;
} FfLineReader;

#define FF_LINE_READER_INIT(source)                                                                \
  {                                                                                                \
    (source)->text->str                                                                            \
  }

/* Valid until the next call. NULL at the end. */
const char *ff_line_reader_next (FfLineReader *self);
void ff_line_reader_clear (FfLineReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FfLineReader, ff_line_reader_clear)
