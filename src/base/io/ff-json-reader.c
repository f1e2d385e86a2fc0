#include "base/io/ff-json-reader.h"

#include "base/ff-text.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define SPACE " \t\n\x1e" /* the last begins each text of a sequence (RFC 7464) */
#define STRUCTURE "\"[]{}"
#define LARGE_BYTES 4096
#define MAX_TEXT_BYTES (6 * 4096 + 2) /* a field of 4 KiB, all in escapes */

struct _FfJsonReader
{
  const FfSource *source;
  FfWork *work;
  GError *error;
  JsonParser *parser;
  GHashTable *ends;     /* of large objects and arrays, by their start, so each is scanned once */
  const char *furthest; /* for the progress */
};

FfJsonReader *
ff_json_reader_new (const FfSource *source, FfWork *work)
{
  FfJsonReader *self = g_new0 (FfJsonReader, 1);

  *self = (FfJsonReader){
    source, work, NULL, json_parser_new (), g_hash_table_new (NULL, NULL), source->text->str
  };
  return self;
}

void
ff_json_reader_free (FfJsonReader *self)
{
  g_clear_error (&self->error);
  g_object_unref (self->parser);
  g_hash_table_unref (self->ends);
  g_free (self);
}

void
ff_json_reader_refuse (FfJsonReader *self, FfJsonValue value, char *message)
{
  if (message != NULL && self->error == NULL)
    ff_source_refuse (self->source, ff_source_get_line (self->source, value.start), &self->error,
                      "%s", message);
  g_free (message);
}

gboolean
ff_json_reader_finish (FfJsonReader *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

/* Returns NULL. */
static const char *
refuse_syntax (FfJsonReader *self, const char *at)
{
  g_autofree char *start = g_strndup (at, MIN (strcspn (at, "\n"), 200));
  g_autofree char *valid = g_utf8_make_valid (start, -1);
  g_autofree char *excerpt = ff_text_excerpt (valid);

  ff_json_reader_refuse (self, (FfJsonValue){ at },
                         *at == '\0'
                             ? g_strdup (_ ("The file ends too soon."))
                             : g_strdup_printf (_ ("This is not valid JSON at “%s”."), excerpt));
  return NULL;
}

/* Each of these returns the end of what starts at @start, or NULL on error. */

static const char *
skip_string (FfJsonReader *self, const char *start)
{
  const char *at = start + 1;

  while (*(at += strcspn (at, "\"\\\n")) == '\\' && at[1] != '\0')
    at += 2;
  return *at == '"' ? at + 1 : refuse_syntax (self, start);
}

static const char *
skip_container (FfJsonReader *self, const char *start)
{
  const char *open[FF_JSON_MAX_DEPTH], *at = g_hash_table_lookup (self->ends, start);
  guint depth = 1;

  if (at != NULL)
    return at;

  open[0] = start;
  for (at = start + 1; at != NULL && depth > 0;)
    {
      at += strcspn (at, STRUCTURE);
      if (*at == '"')
        at = skip_string (self, at);
      else if ((*at == '[' || *at == '{') && depth < FF_JSON_MAX_DEPTH)
        open[depth++] = at++;
      else if (*at == '[' || *at == '{')
        {
          ff_json_reader_refuse (self, (FfJsonValue){ at },
                                 g_strdup_printf (_ ("The nesting is over the limit of %d levels."),
                                                  FF_JSON_MAX_DEPTH));
          return NULL;
        }
      else if (*at != (*open[--depth] == '[' ? ']' : '}'))
        return refuse_syntax (self, at);
      else if (++at - open[depth] > LARGE_BYTES)
        g_hash_table_insert (self->ends, (gpointer) open[depth], (gpointer) at);
    }

  return at;
}

static const char *
skip_value (FfJsonReader *self, const char *start)
{
  gsize length;

  if (*start == '"')
    return skip_string (self, start);
  if (*start == '[' || *start == '{')
    return skip_container (self, start);

  length = strcspn (start, SPACE STRUCTURE ",:");
  return length > 0 ? start + length : refuse_syntax (self, start);
}

static const char *
skip_space (const char *at)
{
  return (guchar) *at > ' ' ? at : at + strspn (at, SPACE);
}

/* Steps over @mark and the space around it. */
static const char *
skip_mark (FfJsonReader *self, const char *start, char mark)
{
  start = skip_space (start);
  return *start == mark ? skip_space (start + 1) : refuse_syntax (self, start);
}

/* Returns the start of the next child, with its key if it has one, or NULL. */
static const char *
find_next (FfJsonReader *self, const FfJsonIter *iter)
{
  const char *at = iter->value.end;

  if (iter->parent.start == NULL)
    {
      at = skip_space (at != NULL ? at : self->source->text->str);
      return *at != '\0' ? at : NULL;
    }

  at = skip_space (at != NULL ? at : iter->parent.start + 1);
  if (at == iter->parent.end - 1)
    return NULL;
  return iter->value.end != NULL ? skip_mark (self, at, ',') : at;
}

gboolean
ff_json_reader_next (FfJsonReader *self, FfJsonIter *iter)
{
  const GString *text = self->source->text;
  const char *at = self->error == NULL ? find_next (self, iter) : NULL;

  if (at != NULL && ff_json_is_object (iter->parent))
    {
      iter->key =
          (FfJsonValue){ at, *at == '"' ? skip_string (self, at) : refuse_syntax (self, at) };
      at = iter->key.end != NULL ? skip_mark (self, iter->key.end, ':') : NULL;
    }
  else if (at != NULL)
    self->furthest = MAX (self->furthest, at);

  iter->value = (FfJsonValue){ at, at != NULL ? skip_value (self, at) : NULL };
  return iter->value.end != NULL &&
         ff_work_step (self->work, self->furthest - text->str, text->len, &self->error);
}

static gboolean
has_key (const FfJsonIter *iter, const char *name)
{
  const gsize length = iter->key.end - iter->key.start - 2;

  return g_ascii_strncasecmp (iter->key.start + 1, name, length) == 0 && name[length] == '\0';
}

void
ff_json_reader_get_members (FfJsonReader *self,
                            FfJsonValue object,
                            const char *const *names,
                            FfJsonValue *values)
{
  FfJsonIter iter = { object };

  for (guint i = 0; names[i] != NULL; i++)
    values[i] = (FfJsonValue){ NULL };

  while (ff_json_is_object (object) && ff_json_reader_next (self, &iter))
    for (guint i = 0; names[i] != NULL; i++)
      if (values[i].start == NULL && has_key (&iter, names[i]) &&
          strncmp (iter.value.start, "null", 4) != 0)
        values[i] = iter.value;
}

/* JSON-GLib 1.6 aborts on some surrogates that are not in pairs. */
static gboolean
has_sound_escapes (const char *text)
{
  const char *low = NULL; /* where the second of a pair must be */

  for (const char *at = text; (at = strchr (at, '\\')) != NULL; at += 2)
    {
      const int digit = g_ascii_strncasecmp (at, "\\ud", 3) == 0 ? g_ascii_xdigit_value (at[3]) : 0;

      if ((at[1] == 'u' && strspn (at + 2, "0123456789abcdefABCDEF") < 4) ||
          (low != NULL ? at != low || digit < 0xc : digit >= 0xc))
        return FALSE;
      low = digit >= 0x8 && digit < 0xc ? at + strlen ("\\uD800") : NULL;
    }

  return low == NULL;
}

char *
ff_json_reader_dup_text (FfJsonReader *self, FfJsonValue value)
{
  g_autofree char *text = NULL;
  JsonNode *node;

  if (value.start == NULL || self->error != NULL || strchr ("\"-0123456789", *value.start) == NULL)
    return NULL;
  if (value.end - value.start > MAX_TEXT_BYTES)
    {
      ff_json_reader_refuse (self, value, g_strdup (_ ("The field is over the limit of 4 KiB.")));
      return NULL;
    }

  /* A number keeps its own digits, which a double or a 64-bit integer might not hold. */
  text = g_strndup (value.start, value.end - value.start);
  if (*text != '"')
    return g_steal_pointer (&text);

  if (!has_sound_escapes (text) || !json_parser_load_from_data (self->parser, text, -1, NULL))
    {
      refuse_syntax (self, value.start);
      return NULL;
    }

  node = json_parser_get_root (self->parser);
  return g_utf8_make_valid (json_node_get_string (node), -1);
}
