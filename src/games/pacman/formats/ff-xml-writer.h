/* Writes an XML document of places and times, such as KML or GPX, into memory. Times are in seconds
 * from its start. For one thread at a time. */
#pragma once

#include <glib.h>

typedef struct _FfXmlWriter FfXmlWriter;

/* Begins a document, and its element @root. Its times must pass ff_route_output_check_end(). */
FfXmlWriter *ff_xml_writer_new (const char *root, const char *namespace, GDateTime *start);

/* Ends all open elements, and returns the document. After this the writer may only be freed. */
GBytes *ff_xml_writer_finish (FfXmlWriter *xml);
void ff_xml_writer_free (FfXmlWriter *xml);

void ff_xml_begin (FfXmlWriter *xml, const char *element);
void ff_xml_end (FfXmlWriter *xml);
void ff_xml_set_attribute (FfXmlWriter *xml, const char *name, const char *value);
void ff_xml_set_number (FfXmlWriter *xml, const char *name, double value, guint decimals);

/* Each of these writes a whole element. @text must be the program's own. */
void ff_xml_write_text (FfXmlWriter *xml, const char *element, const char *text);
void ff_xml_write_number (FfXmlWriter *xml, const char *element, double value, guint decimals);

/* In UTC, to the millisecond. */
void ff_xml_write_time (FfXmlWriter *xml, const char *element, double seconds);

/* Writes the element "name". @users_text may hold any character. */
void ff_xml_write_name (FfXmlWriter *xml, const char *prefix, const char *users_text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfXmlWriter, ff_xml_writer_free)
