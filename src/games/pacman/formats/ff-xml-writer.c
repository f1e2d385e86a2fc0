#include "games/pacman/formats/ff-xml-writer.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "games/pacman/formats/ff-route-output.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <math.h>

/* Output goes to memory and all text is printable, so libxml2's calls cannot fail. */
struct _FfXmlWriter
{
  xmlTextWriter *writer;
  GString *output, *scratch;
  gint64 start_ms; /* since 1970 */
};

static int
append_output (void *output, const char *data, int length)
{
  g_string_append_len (output, data, length);
  return length;
}

FfXmlWriter *
ff_xml_writer_new (const char *root, const char *namespace, GDateTime *start)
{
  FfXmlWriter *xml = g_new (FfXmlWriter, 1);

  xml->output = g_string_new (NULL);
  xml->scratch = g_string_new (NULL);
  xml->start_ms =
      g_date_time_to_unix (start) * 1000 + (g_date_time_get_microsecond (start) + 500) / 1000;

  xmlInitParser ();
  xml->writer = xmlNewTextWriter (xmlOutputBufferCreateIO (append_output, NULL, xml->output, NULL));
  xmlTextWriterSetIndent (xml->writer, TRUE);
  xmlTextWriterStartDocument (xml->writer, NULL, "UTF-8", NULL);
  ff_xml_begin (xml, root);
  ff_xml_set_attribute (xml, "xmlns", namespace);
  return xml;
}

GBytes *
ff_xml_writer_finish (FfXmlWriter *xml)
{
  xmlTextWriterEndDocument (xml->writer);
  g_clear_pointer (&xml->writer, xmlFreeTextWriter);
  return g_string_free_to_bytes (g_steal_pointer (&xml->output));
}

void
ff_xml_writer_free (FfXmlWriter *xml)
{
  g_clear_pointer (&xml->writer, xmlFreeTextWriter);
  if (xml->output != NULL)
    g_string_free (xml->output, TRUE);
  g_string_free (xml->scratch, TRUE);
  g_free (xml);
}

void
ff_xml_begin (FfXmlWriter *xml, const char *element)
{
  xmlTextWriterStartElement (xml->writer, BAD_CAST element);
}

void
ff_xml_end (FfXmlWriter *xml)
{
  xmlTextWriterEndElement (xml->writer);
}

void
ff_xml_set_attribute (FfXmlWriter *xml, const char *name, const char *value)
{
  xmlTextWriterWriteAttribute (xml->writer, BAD_CAST name, BAD_CAST value);
}

void
ff_xml_set_number (FfXmlWriter *xml, const char *name, double value, guint decimals)
{
  ff_number_append_fixed (g_string_truncate (xml->scratch, 0), value, decimals);
  ff_xml_set_attribute (xml, name, xml->scratch->str);
}

void
ff_xml_write_text (FfXmlWriter *xml, const char *element, const char *text)
{
  xmlTextWriterWriteElement (xml->writer, BAD_CAST element, BAD_CAST text);
}

void
ff_xml_write_number (FfXmlWriter *xml, const char *element, double value, guint decimals)
{
  ff_number_append_fixed (g_string_truncate (xml->scratch, 0), value, decimals);
  ff_xml_write_text (xml, element, xml->scratch->str);
}

void
ff_xml_write_time (FfXmlWriter *xml, const char *element, double seconds)
{
  const gint64 ms = xml->start_ms + llround (seconds * 1000);
  const gint64 fraction = (ms % 1000 + 1000) % 1000;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc ((ms - fraction) / 1000);

  ff_route_output_print_time (xml->scratch, time, 'T');
  g_string_append_printf (xml->scratch, ".%03dZ", (int) fraction);
  ff_xml_write_text (xml, element, xml->scratch->str);
}

/* libxml2 would let through characters that no XML parser accepts. */
void
ff_xml_write_name (FfXmlWriter *xml, const char *prefix, const char *users_text)
{
  g_autofree char *printable = ff_text_printable (users_text);

  g_string_printf (xml->scratch, "%s%s", prefix, printable);
  ff_xml_write_text (xml, "name", xml->scratch->str);
}
