/* Streams the elements of an XML file through libxml2, in constant memory. Nothing is fetched, and
 * a file that declares entities is refused. Any thread may call these. */
#pragma once

#include "base/io/ff-source.h"

#define FF_XML_MAX_DEPTH 256

typedef struct _FfXmlReader FfXmlReader;

/* Each returns NULL, or a new message that says why the file is refused. @name has no prefix, and
 * the root has @depth 0. @text is NULL unless ff_xml_reader_keep_text() asked for it. */
typedef struct
{
  char *(*start) (FfXmlReader *reader, const char *name, guint depth, gpointer user_data);
  char *(*end) (const char *name, guint depth, char *text, gpointer user_data);
} FfXmlHandlers;

/* Whether @source begins as XML whose root is @name, with any prefix. */
gboolean ff_xml_has_root (const FfSource *source, const char *name);

gboolean ff_xml_read (const FfSource *source,
                      const FfXmlHandlers *handlers,
                      gpointer user_data,
                      FfWork *work,
                      GError **error);

/* These are for the element that is starting. An attribute is trimmed, and empty if missing. */
char *ff_xml_reader_dup_attribute (const FfXmlReader *self, const char *name);
void ff_xml_reader_keep_text (FfXmlReader *self);
