#include "ff-test.h"

#define CLEAN FF_HEADER ",1,2\nP,4,32.5,35.25,3,2.5,7\nF,0,32.75,35.5,10,6\nF,1,-32,-35,0,1\n"
#define CLEAN_BOX FF_HEADER ",0,0,1\nB,1,32.5,35.5,1,32.75,35.75,2,3\n"
#define ROWS "P,4,32.5,35.25,3,2.5,7\nF,0,32.75,35.5,10,6\nF,1,-32,-35\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* the clean form, or part of the error */
  const char *warning;
  gboolean holds_more; /* Save would lose something, though no warning says so */
} Case;

static const Case READ[] = {
  { "clean", CLEAN, CLEAN },
  { "wrong-counts", FF_HEADER ",9,9,9\n" ROWS, CLEAN },
  { "no-header", ROWS, CLEAN },
  { "no-header-semicolons", "\nP;4;32,5;35,25;3;2,5;7\nF;0;32,75;35,5;10;6\nF;1;-32;-35", CLEAN },
  { "untidy",
    "type, ID ,LAT,lon,alt,speed/we,radius ,,\r\n\r\n,,,\r\nf,0,32.75,35.5,1e1,6.0,0,\r\n\"p\",\"4\", 32.5 ,35.25,3,2.5,7,,\rF,1,-32,-35,,",
    CLEAN },
  { "titles", "My \"best\" game; 2018\n\"Type\",pacman\n\n" FF_HEADER "\n" ROWS, CLEAN,
    .holds_more = TRUE },
  { "tabs",
    "Type\tid\tLat\tLon\tAlt\tSpeed\tRadius\nP\t4\t32,5\t35,25\t3\t2,5\t7\nF\t0\t32,75\t35,5\t10\t6\nF\t1\t-32\t-35\t\t\n",
    CLEAN },
  { "separator-line", "sep=|\nP|4|32.5|35.25|3|2.5|7\nF|0|32.75|35.5|10|6\nF|1|-32|-35\n", CLEAN },
  { "quoted-decimal-commas",
    FF_HEADER "\nP,4,\"32,5\",\"35,25\",3,\"2,5\",7\nF,0,\"32,75\",\"35,5\",10,6\nF,1,-32,-35\n",
    CLEAN },
  { "long-names", "Type,Id,Latitude (°),Lng [deg],Altitude_m,Speed (m/s),Radius (m)\n" ROWS,
    CLEAN },
  { "other-order",
    "Radius,Alt,Lat,Type,Speed,Longitude,id\n7,3,32.5,P,2.5,35.25,4\n,10,32.75,F,6,35.5,0\n,,-32,F,,-35,1\n",
    CLEAN },
  { "speed-and-weight-apart",
    "Type,id,Lat,Lon,Alt,Weight,Speed,Radius\nP,4,32.5,35.25,3,,2.5,7\nF,0,32.75,35.5,10,6\nF,1,-32,-35,0,,0\n",
    CLEAN },
  { "header-sorted-down", ROWS FF_HEADER ",1,2\n", CLEAN },
  { "header-sorted-down-in-another-order",
    "0,F,32.75,35.5,10,6\n1,F,-32,-35\nid,Type,Lat,Lon,Alt,Speed,Radius\n4,P,32.5,35.25,3,2.5,7\n",
    CLEAN },
  { "files-joined",
    FF_HEADER "\nP,4,32.5,35.25,3,2.5,7\n\ufeff" FF_HEADER
              ",0,2\nF,0,32.75,35.5,10,6\nF,1,-32,-35\n",
    CLEAN },
  { "no-id", "Type,Lat,Lon\nF,1,2\nP,3,4\nF,5,6\n",
    FF_HEADER ",1,2\nP,0,3,4,0,1,1\nF,0,1,2,0,1\nF,1,5,6,0,1\n" },
  { "only-a-header", FF_HEADER, FF_HEADER ",0,0\n" },
  { "order-of-kinds", "B,1,1,2,0,3,4\nF,1,1,2\nG,1,1,2\nP,1,1,2\nM,1,1,2\n",
    FF_HEADER
    ",1,1,1\nM,1,1,2,0,1,1\nP,1,1,2,0,1,1\nG,1,1,2,0,1,1\nF,1,1,2,0,1\nB,1,1,2,0,3,4,0,1\n" },
  { "remarks-in-brackets",
    "Type (P/F),id,Lat (°N),Lon (°E),Altitude (m AGL),Speed (m/s)/Weight (pt),Radius\n" ROWS, CLEAN,
    .holds_more = TRUE },
  { "title", "Park run, 12 May\n" CLEAN, CLEAN, .holds_more = TRUE },
  { "titles-like-rows", "B, Cohen, 2018\nWeek,12,2018\nSaved;12.5.2018;10:30\n" CLEAN, CLEAN,
    .holds_more = TRUE },
  { "title-above-a-sorted-header", "Park run\n" ROWS FF_HEADER, CLEAN, .holds_more = TRUE },
  { "title-on-the-separator-line", "sep=,Park run\n" CLEAN, CLEAN, .holds_more = TRUE },
  { "blank-rows-above", "sep=,,,\n,,,\n \"\",\t\n" CLEAN, CLEAN },
  { "id-of-two-lines-above", "F,\"a\nb\",1,2\n\n" FF_HEADER,
    FF_HEADER ",0,1\nF,\"a\nb\",1,2,0,1\n" },
  { "remark-on-the-ids", "Type,id (bib),Lat,Lon,Alt,Speed,Radius\n" ROWS, CLEAN,
    .holds_more = TRUE },
  { "number-after-the-counts", FF_HEADER ",1,2,0,2018\n" ROWS, CLEAN, .holds_more = TRUE },
  { "number-that-is-no-count", FF_HEADER ",12.05\n" ROWS, CLEAN, .holds_more = TRUE },
  { "text-in-a-repeated-header", CLEAN FF_HEADER ",0,0,second day\n", CLEAN, .holds_more = TRUE },
  { "text-after-the-counts", FF_HEADER ",1,2,by Dana\n" ROWS, CLEAN, "Column 10: “by Dana”" },
  { "unknown-type-above", "Pacman,0,32.1,35.2,0,1,1\n" CLEAN, CLEAN,
    "t.csv:1: “Pacman,0,32.1,35.2,0,1,1” stands above the header, and is left out." },
  { "no-lat-above", "Park run\n\nF,7,,35.3\n" CLEAN, CLEAN, "t.csv:3: “F,7,,35.3” stands above" },
  { "no-lon-above", "F,7,32.1\n" CLEAN, CLEAN, "t.csv:1: “F,7,32.1” stands above" },
  { "other-separator-above", "x;y;32,1N;35,2E\n" CLEAN, CLEAN,
    "t.csv:1: “x;y;32,1N;35,2E” stands" },

  /* Weights and the corners of boxes share these columns, and keep their values. */
  { "feet-and-km-an-hour",
    "Type,id,Lat,Lon,Alt (ft),Speed (km/h)/Weight (pt),Radius [feet]\n"
    "P,0,1,2,100,36,10\nP,1,1,2\nF,0,1,2,-10,36\nB,0,1,2,10,3,4,100,36\n",
    FF_HEADER ",2,1,1\nP,0,1,2,30.48,10,3.048\nP,1,1,2,0,1,1\nF,0,1,2,-3.048,36\n"
              "B,0,1,2,3.048,3,4,30.48,36\n",
    .holds_more = TRUE },
  { "knots", "Type,Lat,Lon,Alt (Fuß),Speed (kts)\nP,1,2,10,9",
    FF_HEADER ",1,0\nP,0,1,2,3.048,4.63,1\n", .holds_more = TRUE },
  { "miles-an-hour", "Type,Lat,Lon,Speed (in M.P.H.)\nP,1,2,10",
    FF_HEADER ",1,0\nP,0,1,2,0,4.4704,1\n", .holds_more = TRUE },
  { "units-without-brackets", "Type,Lat,Lon,Altitude_ft,Speed km/h\nP,1,2,10,18",
    FF_HEADER ",1,0\nP,0,1,2,3.048,5,1\n", .holds_more = TRUE },
  { "units-sorted-down", "P,0,1,2,0,18,1\nType,id,Lat,Lon,Alt,Speed (km/h),Radius",
    FF_HEADER ",1,0\nP,0,1,2,0,5,1\n", .holds_more = TRUE },

  { "padded-with-zeros",
    FF_HEADER ",1,2\nP,4,32.5,35.25,3,2.5,7,0,0\nF,0,32.75,35.5,10,6,0,0,0\nF,1,-32,-35\n", CLEAN },
  { "three-decimals", "F;0;32,125;35,125;1,250\n", FF_HEADER ",0,1\nF,0,32.125,35.125,1.25,1\n" },

  { "seconds", "Type,id,Lat,Lon\nF,a,47°22'12\"N,8°32'24\"E\n",
    FF_HEADER ",0,1\nF,a,47.37,8.54,0,1\n" },
  { "x-and-y", "Type;id;X;Y\nF;a;8,54;47,37\n", FF_HEADER ",0,1\nF,a,47.37,8.54,0,1\n" },
  { "x-and-y-of-ones-own", "Type,X,Y,Lat,Lon\nF,5,6,1,2\n", FF_HEADER ",0,1\nF,0,1,2,0,1\n",
    "Column 2: “X”" },

  { "lon-first", "Type,id,Lon,Lat\nF,0,35,32\n", FF_HEADER ",0,1\nF,0,32,35,0,1\n",
    "t.csv:1: The header puts Lon before Lat" },
  { "own-column", "Type,id,Colour,Lat,Lon\nF,0,red,32,35\n", FF_HEADER ",0,1\nF,0,32,35,0,1\n",
    "t.csv:1: Column 3: “Colour”" },
  { "row-numbers", ",Type,Lat,Lon\n5,F,32,35\n", FF_HEADER ",0,1\nF,0,32,35,0,1\n",
    "t.csv:2: Column 1: “5”" },
  { "note-beside-a-row",
    FF_HEADER "\n"
              "P,4,32.5,35.25,3,2.5,7,,fast\nF,0,32.75,35.5,10,6\nF,1,-32,-35\n",
    CLEAN, "t.csv:2: Column 9: “fast”" },
  { "fruit-with-a-radius", "F,0,32,35,0,1,9\n", FF_HEADER ",0,1\nF,0,32,35,0,1\n",
    "t.csv:1: Column 7: “9”" },
  { "id-like-a-latitude", "F,32.5,35,0\n", FF_HEADER ",0,1\nF,32.5,35,0,0,1\n",
    "“32.5” is read as an id" },

  { "rows-without-their-ids", FF_HEADER "\nF,32.5,35,0\n", FF_HEADER ",0,1\nF,32.5,35,0,0,1\n",
    "“32.5” is read as an id" },
  { "row-between-quotes", FF_HEADER "\nF,\"a,1,2\nF,b\",3,4\n",
    FF_HEADER ",0,1\nF,\"a,1,2\nF,b\",3,4,0,1\n",
    "t.csv:2: Column 2: “a,1,2 F,b” is read as an id" },

  { "box", CLEAN_BOX, CLEAN_BOX },
  { "box-under-three-names",
    "Type,id,Lat,Lon,Alt,Speed,Radius,Weight\nB,1,32.5,35.5,1,32.75,35.75,2,3\n", CLEAN_BOX },
  { "box-type-last", "id,Lat,Lon,Alt,Speed,Radius,Type\n1,32.5,35.5,1,32.75,35.75,B,2,3\n",
    CLEAN_BOX },
  { "box-radius-first", "Type,id,Lat,Lon,Alt,Radius,Speed\nB,1,32.5,35.5,1,32.75,35.75,2,3\n",
    CLEAN_BOX },
  { "box-radius-moved", "Type,id,Lat,Lon,Alt,Radius,Speed\nB,1,32.5,35.5,1,35.75,32.75,2,3\n",
    CLEAN_BOX },
  { "box-reversed", ",1,0,0,Radius,Speed,Alt,Lon,Lat,id,Type\n,,3,2,35.75,32.75,1,35.5,32.5,1,B\n",
    CLEAN_BOX, "Lon before Lat" },
  { "box-lon-first", "Type,id,Lon,Lat,Alt,Speed,Radius\nB,1,35.5,32.5,1,35.75,32.75,2,3\n",
    CLEAN_BOX, "Lon before Lat" },
  { "box-around-own-column", FF_HEADER ",Floor\nB,1,32.5,35.5,1,32.75,35.75,9,2,3\n", CLEAN_BOX,
    "“Floor”" },
};

static const Case REFUSED[] = {
  { "bad-row-above-the-header", "F,0,32.1X,35.2E\n" CLEAN, "t.csv:1: Column 3 (Latitude)" },
  { "empty", " \n", "t.csv:1: The file is empty. Fivefold opens" },
  { "prose", "Dear diary,\nnothing today.", "t.csv:1: This is not a game. Fivefold opens" },
  { "no-lat", "Type,id,Lax,Lon\nP,0,1,2", "t.csv:1: The header has no “Lat” column" },
  { "no-lon", "title\nid,Lat,Lox\n0,1,2", "t.csv:2: The header has no “Lon” column" },
  { "sixty-minutes", "F,0,47°60'N,8°E", "Column 3 (Latitude): Minutes and seconds must be under" },
  { "east-as-latitude", "F,0,8°E,47°N", "Column 3 (Latitude): A latitude is north or south." },
  { "metres", "Type,X,Y\nF,2683000,1247000",
    "t.csv:2: Column 3 (Latitude): 1247000 is out of range. These look like metres" },
  { "two-lats", "Type,Lat,Lon,Latitude",
    "t.csv:1: Column 4: “Latitude” means the same as column 2" },
  { "metres-a-minute", "Type,Lat,Lon,Speed (m/min)",
    "t.csv:1: Column 4: The unit of “Speed (m/min)” is not known" },
  { "unit-in-another-language", "Type,Lat,Lon,Alt [pieds]", "The unit of “Alt [pieds]”" },
  { "unit-as-a-sign", "Type,Lat,Lon,Alt (′)", "The unit of “Alt (′)”" },
  { "unit-of-another-column", "Type,Lat,Lon,Radius (km/h)", "The unit of “Radius (km/h)”" },
  { "unit-with-a-factor", "Type,Lat,Lon,Alt (100 m)", "The unit of “Alt (100 m)”" },
  { "unit-without-brackets", "Type,Lat,Lon,Radius_km", "The unit of “Radius_km”" },
  { "units-above-the-header", ",,deg,deg,m,km/h,m\n" CLEAN,
    "t.csv:1: Column 6: “km/h” looks like a unit" },
  { "inches", "Type,Lat,Lon,Radius (in)", "The unit of “Radius (in)”" },
  { "two-units", "Type,Lat,Lon,Alt_ft (m)", "The unit of “Alt_ft (m)”" },
  { "degrees-west", "Type,Lat,Lon (°W)", "The unit of “Lon (°W)”" },
  { "other-unit-further-down", CLEAN "Type,id,Lat,Lon,Alt,Speed (mph),Radius",
    "t.csv:5: This header does not fit" },
  { "unknown-unit-further-down", CLEAN "Type,id,Lat,Lon,Alt (yd),Speed,Radius",
    "t.csv:5: Column 5: The unit of “Alt (yd)”" },
  { "overflow-in-conversion", "Type,Lat,Lon,Speed (kn)\nP,1,2,1e308", "t.csv:2: Column 4 (Speed)" },
  { "weight", "F,0,1,2,0,1e308", "Column 6 (Weight): 1e308 is out of range" },
  { "second-header", ROWS "Type,id,Lon,Lat\n", "t.csv:4: This header does not fit" },
  { "unknown-type", FF_HEADER "\n\nX,0,1,2", "t.csv:3: Column 1: “X” is not a type" },
  { "unknown-first-row", "X,0,1,2\n" ROWS, "t.csv:1: Column 1: “X” is not a type" },
  { "no-type-in-row", ROWS ",0,1,2", "t.csv:4: Column 1: The type is missing" },
  { "no-lon-in-row", ROWS "F,0,1", "t.csv:4: Column 4 (Longitude): A number is missing" },
  { "run-together", "P,0,1,2,0,1.01.0", "t.csv:1: Column 6 (Speed): “1.01.0” is not a number" },
  { "nan", "F,0,1,2,nan", "Column 5 (Altitude): “nan” is not a number" },
  { "latitude", "F,0,90.1,2", "Column 3 (Latitude): 90.1 is out of range" },
  { "longitude", "F,0,1,-181", "Column 4 (Longitude): -181 is out of range" },
  { "altitude", "F,0,1,2,1e200", "Column 5 (Altitude): 1e200 is out of range" },
  { "speed", "P,0,1,2,0,-1", "A speed cannot be negative" },
  { "radius", "G,0,1,2,0,1,-1", "A radius cannot be negative" },
  { "box-corner", "B,0,1,2,0", "Column 6 (Latitude 2): A number is missing" },
  { "box-under-own-column", FF_HEADER ",Note\nB,1,32.5,35.5,1,32.75,35.75,2,3\n",
    "t.csv:2: Column 8: This box runs on" },
  { "bare-decimal-commas", FF_HEADER "\nP,0,32,5,35,25,0,1,1",
    "t.csv:2: Column 8: “1” is one number too many" },
  { "thousands-commas", "F,0,1,2,\"1,250\"\nF,1,32.5,35",
    "t.csv:1: Column 5: “1,250” may be in thousands" },
  { "thousands-points", "F;0;32,5;35\nF;0;1;2;1.250",
    "t.csv:2: Column 5: “1.250” may be in thousands" },
  { "open-quote", FF_HEADER "\nP,\"0,1,2\n" ROWS, "t.csv:2: Column 2: A quote opens" },
  { "open-quote-in-header", FF_HEADER ",\"1\n" ROWS, "t.csv:1: Column 8: A quote opens" },
};

static void
test_read (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (FfPacmanGame) game = ff_test_load (test->text);
  g_autofree char *clean = ff_test_write (game);
  const char *warnings = ff_game_get_warnings (FF_GAME (game));

  g_assert_cmpstr (clean, ==, test->expected);
  if (test->warning == NULL)
    g_assert_cmpstr (warnings, ==, NULL);
  else
    ff_assert_contains (warnings != NULL ? warnings : "", test->warning);

  g_assert_cmpint (ff_game_is_partly_read (FF_GAME (game)), ==,
                   test->holds_more || (warnings != NULL && strstr (warnings, "left out") != NULL));
}

static void
test_refused (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (ff_test_try_load (test->text, &error));
  g_assert_error (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED);
  ff_assert_contains (error->message, test->expected);
}

static void
assert_limit (const char *row, guint limit, const char *message)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < limit; i++)
    g_string_append (text, row);
  g_object_unref (ff_test_load (text->str));

  test_refused (&(Case){ .text = g_string_append (text, row)->str, .expected = message });
}

static void
test_limits (void)
{
  assert_limit ("P,0,1,2\n", 1000, "t.csv:1001: A game holds at most 1,000 pacmen.");
  assert_limit ("F,0,1,2\n", 200000, "t.csv:200001: A game holds at most 200,000 fruit.");
}

static char *
put_below_many (const char *line, const char *text)
{
  GString *all = g_string_new (NULL);

  for (int i = 0; i < 5000; i++)
    g_string_append (all, line);
  return g_string_free (g_string_append (all, text), FALSE);
}

static void
test_a_table_is_found_far_down (void)
{
  g_autofree char *below_titles = put_below_many ("Notes\n", CLEAN);
  g_autofree char *below_data = put_below_many ("X,0,1,2\n", CLEAN);
  g_autofree char *without_header = put_below_many (",,,\n", ROWS);
  g_autofree char *without_type = put_below_many ("Notes\n", "id,Lat,Lon\n");

  test_read (&(Case){ .text = below_titles, .expected = CLEAN, .holds_more = TRUE });
  test_read (
      &(Case){ .text = below_data, .expected = CLEAN, .warning = "t.csv:5001: In all, 5000 rows" });
  test_read (&(Case){ .text = without_header, .expected = CLEAN });
  test_refused (
      &(Case){ .text = without_type, .expected = "t.csv:5001: The header has no “Type”" });
}

static void
test_format_1_opens_whole (void)
{
  g_autofree char *text = ff_test_read_fixture ("pacman-1.csv");
  g_autoptr (FfPacmanGame) game = ff_test_load (text);
  g_autofree char *again = ff_test_write (game);
  const FfScene *scene = ff_pacman_game_get_scene (game);

  g_assert_cmpstr (again, ==, text);
  g_assert_cmpstr (ff_scene_get (scene, FF_KIND_PACMAN, 1)->id, ==, "a, \"b\"");
  g_assert_cmpfloat (ff_scene_get (scene, FF_KIND_PACMAN, 1)->radius, ==, 3.5);
  g_assert_cmpstr (ff_scene_get (scene, FF_KIND_FRUIT, 1)->id, ==, "=1+1");
  g_assert_cmpfloat (ff_scene_get (scene, FF_KIND_BOX, 0)->corner.alt, ==, 4);
}

/* Whatever damage is done, a file is refused with its line or has a clean form that is stable. */
static void
test_damage_is_refused_or_stable (void)
{
  static const char damage[] = ",;\t\n\r\"' .-e0PFBx=\xe9";
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autofree char *fixture = ff_test_read_fixture ("pacman-1.csv");

  for (int i = 0; i < 3000; i++)
    {
      g_autofree char *text = g_strdup (fixture);
      g_autoptr (GError) error = NULL;
      g_autoptr (FfGame) game = NULL;
      g_autoptr (FfPacmanGame) reread = NULL;
      g_autofree char *clean = NULL;
      g_autofree char *again = NULL;

      for (int n = g_rand_int_range (random, 1, 4); n > 0; n--)
        text[g_rand_int_range (random, 0, strlen (text))] =
            damage[g_rand_int_range (random, 0, sizeof damage - 1)];

      game = ff_test_try_load (text, &error);
      if (game == NULL)
        {
          g_assert_true (g_regex_match_simple (
              "^t\\.csv:[1-9][0-9]*: .+(\nt\\.csv:[1-9][0-9]*: This line is not UTF-8.+)?$",
              error->message, 0, 0));
          continue;
        }

      clean = ff_test_write (game);
      reread = ff_test_load (clean);
      again = ff_test_write (reread);
      g_assert_cmpstr (again, ==, clean);
    }
}

static void
add_cases (const char *group, const Case *cases, guint n_cases, GTestDataFunc test)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *path = g_strconcat (group, cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  add_cases ("/read/", READ, G_N_ELEMENTS (READ), test_read);
  add_cases ("/refused/", REFUSED, G_N_ELEMENTS (REFUSED), test_refused);
  ff_test_add (limits);
  ff_test_add (a_table_is_found_far_down);
  ff_test_add (format_1_opens_whole);
  ff_test_add (damage_is_refused_or_stable);
  return g_test_run ();
}
