#include "ff-test.h"

#include "base/io/ff-csv-sniffer.h"
#include "base/io/ff-csv-writer.h"

/* "LINE:field|field;" for each row, and then any error. */
static char *
read_all (const char *text)
{
  g_autoptr (FfSource) source = ff_test_source (text, -1, NULL);
  g_autoptr (FfCsvReader) reader = ff_csv_reader_new (source, ff_csv_get_top (source), NULL);
  g_autoptr (GError) error = NULL;
  GString *rows = g_string_new (NULL);
  const FfCsvRow *row;

  while (ff_csv_reader_next (reader, &row, &error) && row != NULL)
    {
      g_string_append_printf (rows, "%u:", row->line);
      for (guint i = 0; i < row->n_fields; i++)
        g_string_append_printf (rows, "%s%c", row->fields[i], i + 1 < row->n_fields ? '|' : ';');
    }

  return g_string_free (g_string_append (rows, error != NULL ? error->message : ""), FALSE);
}

static void
assert_reads (const char *text, const char *expected)
{
  g_autofree char *rows = read_all (text);

  g_assert_cmpstr (rows, ==, expected);
}

static void
assert_refused (const char *text, const char *message)
{
  g_autofree char *rows = read_all (text);

  ff_assert_contains (rows, message);
}

static void
test_counts_lines_through_blanks_and_quotes (void)
{
  assert_reads ("a,b\n\n,,\n \n\"c\nd\",\"e\"\"\"\nf", "1:a|b;5:c\nd|e\";7:f;");
  assert_reads (",a,,b,,\n", "1:|a||b;");
  assert_reads (" a\u00a0, \" b \" ,\"\"\n", "1:a|b;");
}

static void
test_obeys_a_separator_line (void)
{
  assert_reads ("\nsep=;\na,b;c", "3:a,b|c;");
  assert_reads ("\"sep=\t\"\n\ta\t\tb", "2:|a||b;");
}

static void
test_refuses_bad_quotes_at_their_line (void)
{
  assert_refused ("a\nb,\"c\nd\ne", "t.csv:2: Column 2: A quote opens");
  assert_refused ("a\n\"b", "t.csv:2: Column 1: A quote opens");
  assert_refused ("a\n\"b\nc,\"d\"\n", "t.csv:2: Column 1: A quote opens");
  assert_refused ("a\nb,\"c\"d,e\nf\"\n", "A quote is out of place");
  assert_refused ("a\nb,\"c\"d", "t.csv:2: Column 2: A quote is out of place");
  assert_reads ("a,5\" disk,\"b,c\"\nd,7\"", "1:a|5\" disk|b,c;2:d|7\";");
}

static void
test_limits_fields_and_columns (void)
{
  g_autofree char *longest = g_strnfill (FF_CSV_MAX_FIELD_BYTES, 'x');
  g_autofree char *expected = g_strconcat ("1:", longest, ";", NULL);
  g_autofree char *too_long = g_strconcat ("a,x", longest, NULL);
  g_autofree char *far_too_long = g_strnfill (100000, 'x');
  g_autofree char *commas = g_strnfill (16383, ',');
  g_autofree char *too_wide = g_strconcat (commas, ",x", NULL);

  assert_reads (longest, expected);
  assert_reads (commas, "");
  assert_refused (too_long, "t.csv:1: Column 2: The field is over the limit of 4 KiB");
  assert_refused (far_too_long, "t.csv:1: Column 1: The field is over the limit of 4 KiB");
  assert_refused (too_wide, "over the limit of 16,384 columns");
}

static void
test_guards_formulas_and_quotes_only_where_needed (void)
{
  static const char *const fields[] = { "plain", "-1",  "=1+1", "@x",   "-x",      "'=x",
                                        "'x",    "a,b", "a\"b", "=a,b", "a;=1\t@b" };
  g_autoptr (GString) csv = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    ff_csv_add_text (csv, fields[i]);

  g_assert_cmpstr (csv->str, ==,
                   "plain,-1,'=1+1,'@x,'-x,''=x,'x,\"a,b\",\"a\"\"b\",\"'=a,b\",a;'=1\t'@b");
}

static void
test_any_text_reads_back (void)
{
  static const char alphabet[] = "'=+-@,\";\t\n1x";
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (GString) csv = g_string_new (NULL);
      g_autofree char *expected = NULL;
      char text[6] = { 0 };

      for (int n = g_rand_int_range (random, 1, sizeof text); n > 0; n--)
        text[n - 1] = alphabet[g_rand_int_range (random, 0, sizeof alphabet - 1)];
      if (*g_strstrip (text) == '\0')
        continue;

      ff_csv_add_text (csv, text);
      expected = g_strconcat ("1:", text, ";", NULL);
      assert_reads (csv->str, expected);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (counts_lines_through_blanks_and_quotes);
  ff_test_add (obeys_a_separator_line);
  ff_test_add (refuses_bad_quotes_at_their_line);
  ff_test_add (limits_fields_and_columns);
  ff_test_add (guards_formulas_and_quotes_only_where_needed);
  ff_test_add (any_text_reads_back);
  return g_test_run ();
}
