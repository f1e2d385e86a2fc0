/* Finds values in a JSON file without making a tree of all of it, and decodes the strings that are
 * wanted with JSON-GLib. Its tree of a whole file takes some fifty times the file's size, cannot be
 * cancelled, and has no line numbers. Of a value that is never visited, only the brackets and
 * quotes are checked.
 *
 * The first error is kept, and after it every call finds nothing. The caller owns a reader, whose
 * source must outlive it. For one thread at a time. */
#pragma once

#include "base/io/ff-source.h"

#define FF_JSON_MAX_DEPTH 256

typedef struct _FfJsonReader FfJsonReader;

/* A part of the source's text. A missing value has a NULL @start. */
typedef struct
{
  const char *start, *end;
} FfJsonValue;

/* Stands at a child of an object or array. Start with only @parent set, or with nothing set for
 * the values at the top of the file, of which there may be several. */
typedef struct
{
  FfJsonValue parent, key, value;
} FfJsonIter;

FfJsonReader *ff_json_reader_new (const FfSource *source, FfWork *work);
void ff_json_reader_free (FfJsonReader *self);

gboolean ff_json_reader_next (FfJsonReader *self, FfJsonIter *iter);

/* Sets each of @values to the member of @object with that one of @names, in any letter case. @names
 * ends with NULL. A member that is null counts as missing. */
void ff_json_reader_get_members (FfJsonReader *self,
                                 FfJsonValue object,
                                 const char *const *names,
                                 FfJsonValue *values);

/* Returns a string or a number as new text, and anything else as NULL. */
char *ff_json_reader_dup_text (FfJsonReader *self, FfJsonValue value);

/* Refuses the file at the line of @value. Takes @message, and does nothing if that is NULL. */
void ff_json_reader_refuse (FfJsonReader *self, FfJsonValue value, char *message);

/* Gives the first error, if there was one. */
gboolean ff_json_reader_finish (FfJsonReader *self, GError **error);

static inline gboolean
ff_json_is_object (FfJsonValue value)
{
  return value.start != NULL && *value.start == '{';
}

static inline gboolean
ff_json_is_array (FfJsonValue value)
{
  return value.start != NULL && *value.start == '[';
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfJsonReader, ff_json_reader_free)
