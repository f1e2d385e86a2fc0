#include "ff-test.h"

#include "base/ff-number.h"

#include <math.h>

static void
test_parses_decimal_notation (void)
{
  static const struct
  {
    const char *text;
    double value;
  } cases[] = { { "1", 1 },  { "-1.5", -1.5 },     { "+2,25", 2.25 }, { ".5", 0.5 },
                { "5.", 5 }, { "2.5E-4", 2.5e-4 }, { "1e3", 1000 } };
  double value;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (ff_number_parse (cases[i].text, &value));
      g_assert_cmpfloat (value, ==, cases[i].value);
    }

  g_assert_true (ff_number_parse ("-0", &value));
  g_assert_false (signbit (value));
}

static void
test_refuses_everything_else (void)
{
  static const char *const cases[] = { "",     "-",      ".",       "nan", "inf",
                                       "0x10", "1.01.0", "1,234.5", "1e",  "1e999",
                                       "1 2",  " 1",     "1m",      "--1", "1-" };
  double value;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_false (ff_number_parse (cases[i], &value));
}

static void
test_knows_what_may_be_grouped (void)
{
  g_assert_true (ff_number_may_be_grouped ("1,234"));
  g_assert_true (ff_number_may_be_grouped ("-123.000"));
  g_assert_false (ff_number_may_be_grouped ("0.125"));
  g_assert_false (ff_number_may_be_grouped ("1234.567"));
  g_assert_false (ff_number_may_be_grouped ("1.2345"));
  g_assert_false (ff_number_may_be_grouped ("123"));
}

static void
test_writes_the_fewest_digits (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  ff_number_append (text, 32.1045);
  ff_number_append (g_string_append_c (text, ' '), 10);
  ff_number_append (g_string_append_c (text, ' '), 0.1 + 0.2);
  ff_number_append_total (g_string_append_c (text, ' '), 0.1 + 0.2);
  ff_number_append_fixed (g_string_append_c (text, ' '), -1e-9, 4);
  ff_number_append_fixed (g_string_append_c (text, ' '), -1.26, 1);
  g_assert_cmpstr (text->str, ==, "32.1045 10 0.30000000000000004 0.3 0.0000 -1.3");
}

static void
test_a_whole_total_keeps_its_value (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  ff_number_append_total (text, 1234567890124);
  ff_number_append_total (g_string_append_c (text, ' '), 1e300);
  g_assert_cmpstr (text->str, ==, "1234567890124 1e+300");
}

static void
test_any_double_reads_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++)
    {
      double value =
          ldexp (g_rand_double_range (random, -1, 1), g_rand_int_range (random, -300, 300));
      g_autofree char *text = ff_number_to_string (value);
      double again;

      g_assert_true (ff_number_parse (text, &again));
      g_assert_cmpfloat (again, ==, value);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (parses_decimal_notation);
  ff_test_add (refuses_everything_else);
  ff_test_add (knows_what_may_be_grouped);
  ff_test_add (writes_the_fewest_digits);
  ff_test_add (a_whole_total_keeps_its_value);
  ff_test_add (any_double_reads_back);
  return g_test_run ();
}
