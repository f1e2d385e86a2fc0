#include "base/ff-line-reader.h"

#include "base/ff-text.h"

const char *
ff_line_reader_next (FfLineReader *self)
{
  while (*self->rest != '\0')
    {
      gsize length = strcspn (self->rest, "\n");
      const char *line;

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
