#include "ff-test.h"

#include "games/pacman/formats/points/ff-position-list.h"

/* The one position in @text is 47.37, 8.54. */
static void
assert_reads (const char *text, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) items = ff_position_list_parse (text, &error);
  const FfItem *item;

  g_test_message ("%s", text);
  g_assert_no_error (error);
  g_assert_cmpuint (items->len, ==, 1);
  item = &g_array_index (items, FfItem, 0);
  g_assert_cmpstr (item->id, ==, name);
  g_assert_cmpfloat_with_epsilon (item->location.lat, 47.37, 1e-12);
  g_assert_cmpfloat_with_epsilon (item->location.lon, 8.54, 1e-12);
  g_assert_cmpfloat (item->weight, ==, 1);
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ff_position_list_parse (text, &error));
  ff_assert_contains (error->message, message);
}

static void
test_any_spelling (void)
{
  assert_reads ("47.37, 8.54", NULL);
  assert_reads ("\r\n 47,37 8,54\r\n\r\n", NULL);
  assert_reads ("47°22'12\"N 8°32'24\"E", NULL);
  assert_reads ("N 47 22.2 E 8 32.4", NULL);
  assert_reads ("geo:47.37,8.54", NULL);
}

static void
test_a_name_before_or_after (void)
{
  assert_reads ("Old oak: 47.37, 8.54", "Old oak");
  assert_reads ("47.37, 8.54, Old oak", "Old oak");
  assert_reads ("\"Oak, old\",47.37,8.54", "Oak, old");
  assert_reads ("Oak N 47 22.2 E 8 32.4", "Oak");
  assert_reads ("geo:47.37,8.54 Car park", "Car park");
}

static void
test_a_name_may_be_a_number (void)
{
  assert_reads ("31 47.37 8.54", "31");
  assert_reads ("131,47.37,8.54", "131");
  assert_reads ("47.37 8.54 31", "31");
  assert_reads ("31 47,37 8,54", "31");
  assert_reads ("31;47,37;8,54", "31");
  assert_reads ("Control 31 47°22'12\"N 8°32'24\"E", "Control 31");
  assert_reads ("GC12AB N 47° 22.200 E 008° 32.400", "GC12AB");
}

static void
test_cells (void)
{
  assert_reads ("47,37\t8,54", NULL);
  assert_reads ("31\t47,37\t8,54\t10", "31");
  assert_reads ("\t47.37\t8.54\tOak", "Oak");
  assert_reads ("31\t47.37, 8.54", "31");
  assert_reads ("Oak\t\"47°22'12\"\"N\"\t8°32'24\"E", "Oak");
}

static void
test_a_header (void)
{
  assert_reads ("Place\tNorth\tEast\nOak\t47.37\t8.54", "Oak");
  assert_reads ("Lon\tLat\tName\n8.54\t47.37\tOak", "Oak");
  assert_reads ("Control\tLat\tLon\n31\t47.37\t8.54", "31");
  assert_reads ("Lat, Lon\n47.37, 8.54", NULL);
  assert_reads ("Lat Lon\n47.37 8.54", NULL);
}

static void
test_lines_keep_their_order (void)
{
  g_autoptr (GArray) items = ff_position_list_parse ("1 2\n\nb 3 4\n5\t6", NULL);

  g_assert_cmpuint (items->len, ==, 3);
  for (guint i = 0; i < items->len; i++)
    g_assert_cmpfloat (g_array_index (items, FfItem, i).location.lat, ==, 2 * i + 1);
}

static void
test_errors_give_the_line (void)
{
  assert_refused ("", "Pasted text:1: That is not a latitude and a longitude.");
  assert_refused ("1 2\n\nOak", "Pasted text:3: “Oak”: That is not a latitude");
  assert_refused ("1 2\nOak 95.1, 8.54", "Pasted text:2: “Oak 95.1, 8.54”: The latitude");
  assert_refused ("Oak 47 22 72 N 8 32 24 E", "Minutes and seconds must be under 60");
  assert_refused ("31 95.1 8.54", "Pasted text:1:");
  assert_refused ("31\t95.1\t8.54", "The latitude");
  assert_refused ("Oak\t95,1\t8,54", "The latitude");
  assert_refused ("Oak\t47,37", "That is not a latitude");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (any_spelling);
  ff_test_add (a_name_before_or_after);
  ff_test_add (a_name_may_be_a_number);
  ff_test_add (cells);
  ff_test_add (a_header);
  ff_test_add (lines_keep_their_order);
  ff_test_add (errors_give_the_line);
  return g_test_run ();
}
