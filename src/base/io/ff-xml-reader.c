#include "base/io/ff-xml-reader.h"

#include "base/ff-text.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define SPACE " \t\n"
#define CHUNK_BYTES 4000
#define MAX_ATTRIBUTES 2048 /* more than one chunk can hold */
#define MAX_NAMESPACES 512
#define MAX_NAMES 20000
#define MAX_TEXT_KIB 64

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

/* How SAX2 describes each attribute. */
enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_VALUE = 3,
  ATTRIBUTE_END,
  ATTRIBUTE_SIZE
};

struct _FfXmlReader
{
  const FfSource *source;
  const FfXmlHandlers *handlers;
  gpointer user_data;
  FfWork *work;
  GError *error; /* the first */

  xmlParserCtxt *parser;
  const char *unread;
  guint n_skipped_lines;
  guint n_unparsed_attributes;

  guint depth;
  guint n_namespaces[FF_XML_MAX_DEPTH + 1]; /* in scope, by depth */
  const xmlChar **attributes;
  int n_attributes;
  GString *text; /* or NULL */
  guint text_depth;
};

static const char *
skip_past (const char *text, const char *end)
{
  const char *found = strstr (text, end);

  return found != NULL ? found + strlen (end) : text + strlen (text);
}

gboolean
ff_xml_has_root (const FfSource *source, const char *name)
{
  const char *at = source->text->str;
  const char *colon;
  gsize length;

  for (at += strspn (at, SPACE); strncmp (at, "<?", 2) == 0 || strncmp (at, "<!--", 4) == 0;
       at += strspn (at, SPACE))
    at = skip_past (at, at[1] == '?' ? "?>" : "-->");

  if (*at++ != '<')
    return FALSE;
  if (strncmp (at, "!DOCTYPE", strlen ("!DOCTYPE")) == 0)
    at += strlen ("!DOCTYPE");

  at += strspn (at, SPACE);
  colon = memchr (at, ':', strcspn (at, SPACE "/>["));
  at = colon != NULL ? colon + 1 : at;
  length = strcspn (at, SPACE "/>[");
  return length == strlen (name) && strncmp (at, name, length) == 0;
}

/* Takes @message, which may be NULL. The parser stops when it next asks for input. */
static void
refuse (FfXmlReader *self, char *message)
{
  if (message != NULL && self->error == NULL)
    ff_source_refuse (self->source,
                      self->n_skipped_lines + MAX (xmlSAX2GetLineNumber (self->parser), 1),
                      &self->error, "%s", message);
  g_free (message);
}

/* libxml2 2.9 takes quadratic time over many attributes, namespaces or different names. It reads
 * all the attributes of an element before any handler could object, so they are counted on their
 * way in: the next @length bytes are about to be parsed. */
static void
check_complexity (FfXmlReader *self, gsize length)
{
  for (const char *at = self->unread; at < self->unread + length; at++)
    if (*at == '<')
      self->n_unparsed_attributes = 0;
    else if (*at == '=' && strchr ("\"'", at[1 + strspn (at + 1, SPACE)]) != NULL &&
             ++self->n_unparsed_attributes == MAX_ATTRIBUTES)
      refuse (self, g_strdup (_ ("An element has too many attributes.")));

  if (self->n_namespaces[MIN (self->depth, FF_XML_MAX_DEPTH)] > MAX_NAMESPACES ||
      xmlDictSize (self->parser->dict) > MAX_NAMES)
    refuse (self, g_strdup (_ ("The file has too many namespaces or kinds of element.")));
}

static int
on_read (void *user_data, char *buffer, int size)
{
  FfXmlReader *self = user_data;
  const GString *text = self->source->text;
  const gsize offset = self->unread - text->str;
  const gsize length = MIN (text->len - offset, (gsize) MIN (size, CHUNK_BYTES));

  check_complexity (self, length);
  if (self->error != NULL || !ff_work_step (self->work, offset, text->len, &self->error))
    return 0;

  memcpy (buffer, self->unread, length);
  self->unread += length;
  return (int) length;
}

static void
on_start (void *user_data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  FfXmlReader *self = user_data;

  self->attributes = attributes;
  self->n_attributes = n_attributes;
  if (self->depth < FF_XML_MAX_DEPTH)
    self->n_namespaces[self->depth + 1] = self->n_namespaces[self->depth] + n_namespaces;

  if (self->depth >= FF_XML_MAX_DEPTH)
    refuse (self,
            g_strdup_printf (_ ("The nesting is over the limit of %d levels."), FF_XML_MAX_DEPTH));
  else if (self->error == NULL && self->text == NULL)
    refuse (self, self->handlers->start (self, (const char *) name, self->depth, self->user_data));
  self->depth++;
}

static void
on_end (void *user_data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  FfXmlReader *self = user_data;
  g_autoptr (GString) text = NULL;

  self->depth--;
  if (self->error != NULL || (self->text != NULL && self->depth > self->text_depth))
    return;

  text = g_steal_pointer (&self->text);
  refuse (self,
          self->handlers->end ((const char *) name, self->depth,
                               text != NULL ? ff_text_trim (text->str) : NULL, self->user_data));
}

static void
on_text (void *user_data, const xmlChar *text, int length)
{
  FfXmlReader *self = user_data;

  self->n_unparsed_attributes = 0;
  if (self->text != NULL && self->text->len + length > (gsize) MAX_TEXT_KIB * 1024)
    refuse (self, g_strdup (_ ("The field is over the limit of 4 KiB.")));
  else if (self->text != NULL)
    g_string_append_len (self->text, (const char *) text, length);
}

static void
refuse_declaration (FfXmlReader *self)
{
  refuse (
      self,
      g_strdup (_ (
          "The file declares entities or attributes of its own, which Fivefold does not read.")));
  xmlStopParser (self->parser);
}

static void
on_entity_declared (void *user_data,
                    const xmlChar *name,
                    int type,
                    const xmlChar *public_id,
                    const xmlChar *system_id,
                    xmlChar *content)
{
  refuse_declaration (user_data);
}

static void
on_attribute_declared (void *user_data,
                       const xmlChar *element,
                       const xmlChar *name,
                       int type,
                       int use,
                       const xmlChar *default_value,
                       xmlEnumeration *values)
{
  xmlFreeEnumeration (values);
  refuse_declaration (user_data);
}

/* Lesser errors, such as a prefix that is not declared, are common and harmless. */
static void
on_error (void *user_data, XmlError *error)
{
  const char *message = error->message != NULL ? error->message : "";
  g_autofree char *valid = NULL;
  g_autofree char *cause = NULL;

  if (error->level != XML_ERR_FATAL && error->code != XML_ERR_NO_MEMORY)
    return;

  valid = g_utf8_make_valid (message, (gssize) MIN (strcspn (message, "\n"), 200));
  cause = ff_text_printable (valid);
  /* Translators: %s is the cause, in English */
  refuse (user_data, g_strdup_printf (_ ("This is not well-formed XML: %s"), cause));
}

/* The text is UTF-8 by now, whatever its declaration says, so libxml2 is not shown that. */
static const char *
skip_declaration (const char *text)
{
  text += strspn (text, SPACE);
  return strncmp (text, "<?xml", 5) == 0 && g_ascii_isspace (text[5]) ? skip_past (text, "?>")
                                                                      : text;
}

gboolean
ff_xml_read (const FfSource *source,
             const FfXmlHandlers *handlers,
             gpointer user_data,
             FfWork *work,
             GError **error)
{
  xmlSAXHandler sax = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .entityDecl = on_entity_declared,
    .attributeDecl = on_attribute_declared,
    .serror = on_error,
  };
  FfXmlReader self = { source, handlers, user_data, work,
                       .unread = skip_declaration (source->text->str) };

  self.n_skipped_lines = ff_source_get_line (source, self.unread) - 1;
  xmlInitParser ();
  self.parser = xmlCreateIOParserCtxt (&sax, &self, on_read, NULL, &self, XML_CHAR_ENCODING_NONE);
  /* A description may hold a photograph. The limits that this lifts are replaced by those above. */
  xmlCtxtUseOptions (self.parser, XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
  if (xmlParseDocument (self.parser) != 0)
    refuse (&self, g_strdup_printf (_ ("This is not well-formed XML: %s"), "?"));

  /* libxml2 makes a document to keep declared entities in, even for SAX. */
  xmlFreeDoc (self.parser->myDoc);
  xmlFreeParserCtxt (self.parser);
  if (self.text != NULL)
    g_string_free (self.text, TRUE);

  if (self.error == NULL)
    return TRUE;
  g_propagate_error (error, self.error);
  return FALSE;
}

char *
ff_xml_reader_dup_attribute (const FfXmlReader *self, const char *name)
{
  for (int i = 0; i < self->n_attributes; i++)
    {
      const char *const *attribute =
          (const char *const *) self->attributes + (gsize) i * ATTRIBUTE_SIZE;

      if (g_str_equal (attribute[ATTRIBUTE_NAME], name))
        return g_strstrip (g_strndup (attribute[ATTRIBUTE_VALUE],
                                      attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE]));
    }

  return g_strdup ("");
}

void
ff_xml_reader_keep_text (FfXmlReader *self)
{
  self->text = g_string_new (NULL);
  self->text_depth = self->depth;
}
