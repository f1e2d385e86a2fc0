#include "ff-test.h"

#include "base/ff-time-of-day.h"

static void
test_accepted (void)
{
  static const struct
  {
    const char *text;
    int seconds;
  } cases[] = {
    { "9", 32400 },        { " 9:30 ", 34200 },   { "09.30", 34200 }, { "0930", 34200 },
    { "930", 34200 },      { "23:59:59", 86399 }, { "0:00", 0 },      { "12 am", 0 },
    { "12:15 PM", 44100 }, { "2 p.m.", 50400 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int seconds = -1;

      g_assert_true (ff_time_of_day_parse (cases[i].text, &seconds));
      g_assert_cmpint (seconds, ==, cases[i].seconds);
    }
}

static void
test_refused (void)
{
  static const char *const texts[] = { "", "24:00", "9:60", "9:3", "13 pm", "0 am", "noon", "-1" };
  int seconds;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (ff_time_of_day_parse (texts[i], &seconds));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (accepted);
  ff_test_add (refused);
  return g_test_run ();
}
