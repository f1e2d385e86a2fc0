#include "base/io/ff-line-reader.h"

#include "base/ff-text.h"

const char *
ff_line_reader_next (FfLineReader *self)
{
  while (*self->rest != '\0')
    {
      const gsize n_empty = strspn (self->rest, "\n");
      const gsize length = strcspn (self->rest + n_empty, "\n");
      const char *line;

      self->rest += n_empty;
      self->number += n_empty;
      if (length == 0)
        break;

      g_free (self->buffer);
      self->buffer = g_strndup (self->rest, length);
      self->rest += length + (self->rest[length] == '\n');
      self->number++;

      line = ff_text_trim (self->buffer);
      if (*line != '\0')
        return line;
    }

  return NULL;
}

void
ff_line_reader_clear (FfLineReader *self)
{
  g_clear_pointer (&self->buffer, g_free);
}
