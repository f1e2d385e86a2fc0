#include "ff-test.h"

#include "catalog/ff-formats.h"

#define GPX(body) "<gpx xmlns='http://www.topografix.com/GPX/1/1'>\n" body "</gpx>"
#define WPT(body) "<wpt lat='47.37' lon='8.54'>" body "</wpt>"
#define KML(body) "<kml xmlns='http://www.opengis.net/kml/2.2'>\n" body "</kml>"
#define PLACEMARK(body) "<Placemark>" body "</Placemark>"
#define POINT(tuple) "<Point><coordinates>" tuple "</coordinates></Point>"
#define JSON_POINT "{\"type\": \"Point\", \"coordinates\": [8.54, 47.37, 408]}"
#define FEATURE(properties, geometry)                                                              \
  "{\"geometry\": " geometry ", \"properties\": {" properties "}, \"type\": \"Feature\"}"
#define FEATURES(list) "{\"type\": \"FeatureCollection\", \"features\": [\n" list "]}"
#define CRS(name)                                                                                  \
  "{\"features\": [" JSON_POINT "],\n\"crs\": {\"properties\": {\"name\": \"" name "\"}}}"
#define FRUIT(id) "F," id ",47.37,8.54,0,1\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* the rows of the game, or part of the error */
  const char *left_out;
} Case;

static const Case READ[] = {
  { "gpx/waypoints", GPX (WPT ("<ele>408</ele><name> a &amp; b\n</name>") WPT ("<name/>")),
    FRUIT ("a & b") FRUIT ("1") },
  { "gpx/waypoints-win",
    GPX ("<rte><rtept lat='1' lon='2'/></rte>" WPT ("") "<rte><rtept/></rte><trk/>"), FRUIT ("0"),
    "2 routes, 1 track" },
  { "gpx/routes",
    GPX ("<rte><name>r</name><rtept lat=' 47.37 ' lon='8,54'><name>a</name></rtept></rte>"),
    FRUIT ("a") },
  { "gpx/names-in-extensions", GPX (WPT ("<extensions><x:name>b</x:name></extensions>")),
    FRUIT ("0") },
  { "gpx/prolog",
    "\n<?xml version='1.1'?><!-- <kml> --><!DOCTYPE gpx SYSTEM 'missing.dtd'>" GPX (WPT ("")),
    FRUIT ("0") },
  { "gpx/latin-1",
    "<?xml version='1.0' encoding='ISO-8859-1'?>" GPX (WPT ("<name>Z\xfcrich</name>")),
    FRUIT ("Zürich") },
  { "gpx/windows-1252",
    "<?xml version=\"1.0\" encoding=\"windows-1252\"?>" GPX (WPT ("<name>\x80</name>")),
    FRUIT ("€") },
  { "gpx/not-utf-16", "<?xml version='1.0' encoding='utf-16'?>" GPX (WPT ("<name>ü</name>")),
    FRUIT ("ü") },
  { "gpx/csv-in-a-description", GPX (WPT ("<desc>\nType,Lat,Lon\n</desc>")), FRUIT ("0") },

  { "kml/name-last",
    KML ("<Folder><name>f</name>" PLACEMARK ("<MultiGeometry>" POINT ("8.54,47.37,408") POINT (
        " 8.54, 47.37\n") "</MultiGeometry><name>a</name>")
             PLACEMARK (POINT ("8.54,47.37")) "</Folder>"),
    FRUIT ("a") FRUIT ("a") FRUIT ("2") },
  { "kml/above-ground",
    KML (PLACEMARK (
        "<Point><coordinates>2,1,30</coordinates><altitudeMode>relativeToGround</altitudeMode></Point>")
             PLACEMARK (POINT ("8.54,47.37,30"))),
    "F,0,1,2,30,1\n" FRUIT ("1") },
  { "kml/prefixed",
    "<k:kml xmlns:k='k'><k:Placemark><k:Point><k:coordinates>8.54,47.37</k:coordinates></k:Point></k:Placemark></k:kml>",
    FRUIT ("0") },
  { "kml/fragment", PLACEMARK (POINT ("8.54,47.37")), FRUIT ("0") },
  { "kml/others",
    KML (PLACEMARK (POINT ("8.54,47.37")) PLACEMARK ("<Polygon><LinearRing/></Polygon>")
             PLACEMARK ("<gx:Track/>") PLACEMARK ("")
                 PLACEMARK (POINT ("")) "<PhotoOverlay>" POINT ("1,2") "</PhotoOverlay>"),
    FRUIT ("0"), "1 track, 1 polygon, 1 overlaid picture, 2 entries without a position" },

  { "geojson/names",
    FEATURES (
        FEATURE ("\"title\": \"b\", \"NAME\": \" \\u00fc\\ud83c\\udf33 \"", JSON_POINT) "," FEATURE (
            "\"name\": null, \"Title\": 31",
            JSON_POINT) "," FEATURE ("\"a\": {\"name\": \"]\\\"}\"}, \"b\": NaN", JSON_POINT)),
    FRUIT ("ü🌳") FRUIT ("31") FRUIT ("2") },
  { "geojson/bare-point", JSON_POINT, FRUIT ("0") },
  { "geojson/collection",
    FEATURE (
        "\"name\": \"a\"",
        "{\"type\": \"GeometryCollection\", \"geometries\": [" JSON_POINT
        ", {\"coordinates\": [[\"8.54\", \"47.37\"], []], \"type\": \"MultiPoint\"}, {\"type\": \"MultiPolygon\"}]}"),
    FRUIT ("a") FRUIT ("a"), "1 polygon, 1 entry without a position" },
  { "geojson/one-to-a-line", FEATURE ("", JSON_POINT) "\n" FEATURE ("", JSON_POINT),
    FRUIT ("0") FRUIT ("1") },
  { "geojson/array", "[" FEATURE ("", JSON_POINT) "]", FRUIT ("0") },
  { "geojson/wgs-84", CRS ("urn:ogc:def:crs:EPSG::4326"), FRUIT ("0") },

  { "csv/plain", "id,Title,Name,Lat,Lon,Alt\n1,b,a,47.37,8.54,408\n2,c,,47.37,8.54",
    FRUIT ("a") FRUIT ("1"), "3 other columns" },
  { "csv/x-and-y", "id;X;Y;Points\na;8,54;47,37;2,5", "F,a,47.37,8.54,0,2.5\n" },
  { "csv/seconds", "lat,lon\n47°22'12\"N,8°32'24\"E\nN 47 22.2,\"8°32'24\"\"\"",
    FRUIT ("0") FRUIT ("1") },
  { "csv/whole-name-wins", "Lat_old,Lati,X,Y,Latitude,Longitude\n1,2,3,4,47.37,8.54", FRUIT ("0"),
    "4 other columns" },
  { "csv/resembling", "stop_lon,decimalLatitude\n8.54,47.37", FRUIT ("0") },
  { "csv/metres-beside-degrees", "X,Y,gps_lat,gps_lon\n2683000,1247000,47.37,8.54", FRUIT ("0"),
    "2 other columns" },
  { "csv/letters-apart", "Lat,N/S,Lon,E/W\n1,S,2,W\n-1,S,2,E", "F,0,-1,-2,0,1\nF,1,-1,2,0,1\n" },
  { "csv/one-column", "Name;Coordinates\na;47.37, 8.54", FRUIT ("a") },
  { "csv/wkt", "WKT,name\n\"POINT (8.54 47.37)\",a,b\n\"LINESTRING (1 2, 3 4)\",c", FRUIT ("a"),
    "1 line" },
  { "csv/own-types", "Type,id,Lat,Lon\ncache,a,47.37,8.54\ncontrol,b,47.37,8.54",
    FRUIT ("a") FRUIT ("b"), "1 other column" },
  { "csv/own-letters", "Name,Type,Lat,Lon\na,S,47.37,8.54\nb,C,47.37,8.54\nc,F,47.37,8.54",
    FRUIT ("a") FRUIT ("b") FRUIT ("c"), "1 other column" },
  { "csv/untidy",
    "Controls\n,,\nName,Lat,Lon\n\na,47.37,8.54,,\nb,NA,NA\nName,Lat,Lon\nc,47.37,8.54",
    FRUIT ("a") FRUIT ("c"), "1 entry without a position, 1 row above the header" },
};

static const Case REFUSED[] = {
  { "other-xml", "<html/>",
    "t.csv:1: This is not a game. Fivefold opens its own saved games, Pacman games (CSV with the columns Type, id, Lat and Lon), points (GPX, KML" },
  { "gpx/tracks", GPX ("<trk/><trk/>"), "t.csv:1: The file has no points. It holds: 2 tracks." },
  { "gpx/range", "<?xml version='1.0'\n?>\n" GPX ("<wpt lat='91' lon='8'/>"),
    "t.csv:4: Latitude: 91 is out of range" },
  { "gpx/no-lon", GPX ("<wpt lat='47'/>"), "t.csv:2: Longitude: A number is missing" },
  { "gpx/cut-short", "<gpx>\n" WPT (""), "t.csv:2: This is not well-formed XML" },
  { "gpx/ampersand", GPX (WPT ("<name>a & b</name>")), "t.csv:2: This is not well-formed XML" },
  { "gpx/entity", "<!DOCTYPE gpx [\n<!ENTITY a 'b'>]>" GPX (WPT ("<name>&a;</name>")),
    "t.csv:2: The file declares entities" },
  { "gpx/external-entity", "<!DOCTYPE gpx [<!ENTITY % a SYSTEM 'missing.dtd'>%a;]>" GPX (WPT ("")),
    "t.csv:1: The file declares entities" },
  { "gpx/default-attribute", "<!DOCTYPE gpx [<!ATTLIST wpt lat (1|2) '1'>]>" GPX (WPT ("")),
    "t.csv:1: The file declares entities or attributes" },
  { "kml/link", KML ("<NetworkLink/>"), "no points. It holds: 1 link to another file." },
  { "kml/decimal-commas", KML (PLACEMARK (POINT ("8,54,47,37") "\n")),
    "t.csv:2: A point has a longitude" },
  { "kml/metres", KML (PLACEMARK (POINT ("2683000,1247000"))), "These look like metres" },
  { "geojson/empty", FEATURES (""), "t.csv:1: The file has no points." },
  { "geojson/crs", CRS ("EPSG:24326"), "t.csv:2: The coordinate system is “EPSG:24326”" },
  { "geojson/metres", FEATURES ("{\"type\": \"Point\",\n\"coordinates\": [2683000, 1247000]}"),
    "t.csv:3: Latitude: 1247000 is out of range. These look like metres" },
  { "geojson/one-number", "{\"type\": \"Point\", \"coordinates\": [8]}", "A position is an array" },
  { "geojson/no-comma", FEATURES (JSON_POINT "\n" JSON_POINT),
    "t.csv:3: This is not valid JSON at “{" },
  { "geojson/wrong-bracket", FEATURES ("{]"), "t.csv:2: This is not valid JSON at “]" },
  { "geojson/cut-short", "{\"features\": [\n" JSON_POINT, "t.csv:2: The file ends too soon." },
  { "geojson/lone-surrogate", FEATURE ("\"name\": \"\\udc00\\ud800\"", JSON_POINT),
    "not valid JSON" },
  { "geojson/topojson", "{\"type\": \"Topology\"}", "“Topology” is not a type of GeoJSON" },
  { "geojson/other-json", "{\"a\": 1}", "t.csv:1: This is not GeoJSON" },
  { "csv/only-a-header", "Name,Lat,Lon", "t.csv:1: The file has no points." },
  { "csv/half-a-position", "Lat,Lon\n1,2\n3,", "t.csv:3: Column 2: A number is missing" },
  { "csv/metres", "Easting,Northing\n2683000,1247000",
    "t.csv:2: Column 2: 1247000 is out of range. These look like metres" },
  { "csv/bare-decimal-commas", "Lat,Lon\n47,37,8,54", "t.csv:2: Column 3: The row is longer" },
  { "csv/in-brackets", "Lat,Lon\n1,(2.5)", "t.csv:2: Column 2: “(2.5)” is not a number" },
  { "csv/degrees-west", "Lat,Lon (°W)\n1,2",
    "t.csv:1: Column 2: Positions must be in degrees north and east" },
  { "csv/second-header", "Lat,Lon\n1,2\nLon,Lat\n2,1", "t.csv:3: This header does not fit" },
  { "csv/weight", "Lat,Lon,Weight\n1,2,heavy", "t.csv:2: Column 3: “heavy” is not a number" },
  { "csv/thousands", "Lat,Lon,Weight\n1.5,2,\"1,250\"", "“1,250” may be in thousands" },
  { "csv/game-with-a-slip", "id,Type,Lat,Lon\n0,P,1,2\n1,fruit,1,2",
    "t.csv:3: Column 2: “fruit” is not a type" },
  { "csv/game-in-words", "Type,id,Lat,Lon\nPacman,0,1,2\nFruit,0,1,2",
    "t.csv:2: Column 1: “Pacman” is not a type" },
};

static void
test_read (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (FfPacmanGame) game = ff_test_load (test->text);
  g_autofree char *clean = ff_test_write (game);
  g_autofree char *warning =
      test->left_out == NULL
          ? NULL
          : g_strdup_printf ("t.csv:1: Only the points are read. Left out: %s.", test->left_out);

  g_assert_cmpstr (strchr (clean, '\n') + 1, ==, test->expected);
  g_assert_cmpstr (ff_game_get_warnings (FF_GAME (game)), ==, warning);
  g_assert_true (ff_game_is_partly_read (FF_GAME (game)));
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

static char *
nest (const char *outer, const char *open, const char *inner, const char *close, guint depth)
{
  GString *text = g_string_new (NULL);
  g_auto (GStrv) ends = g_strsplit (outer, "*", 2);

  g_string_append (text, ends[0]);
  for (guint i = 0; i < 2 * depth + 1; i++)
    g_string_append (text, i < depth ? open : i == depth ? inner : close);
  return g_string_free (g_string_append (text, ends[1]), FALSE);
}

static void
test_nesting_is_limited_to_256 (void)
{
  for (guint depth = 256; depth <= 257; depth++)
    {
      g_autofree char *kml =
          nest (KML ("*"), "<Folder>", PLACEMARK (POINT ("8.54,47.37")), "</Folder>", depth - 4);
      g_autofree char *json = nest (FEATURE ("\"a\": *", JSON_POINT), "[", "", "]", depth - 2);
      const char *expected = depth == 256 ? FRUIT ("0") : "The nesting is over the limit of 256";

      (depth == 256 ? test_read : test_refused) (&(Case){ .text = kml, .expected = expected });
      (depth == 256 ? test_read : test_refused) (&(Case){ .text = json, .expected = expected });
    }
}

static void
test_a_name_is_limited_to_4_kib (void)
{
  g_autofree char *gpx = nest (GPX (WPT ("<name>*</name>")), "a", "b", "c", 2048);
  g_autofree char *json = nest (FEATURE ("\"name\": \"*\"", JSON_POINT), "a", "b", "c", 2048);

  test_refused (&(Case){ .text = gpx, .expected = "over the limit of 4 KiB" });
  test_refused (&(Case){ .text = json, .expected = "over the limit of 4 KiB" });
}

static void
test_reading_can_be_cancelled (void)
{
  const char *const texts[] = { GPX (WPT ("")), KML (""), JSON_POINT, "Lat,Lon\n1,2" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FfSource) source = ff_test_source (texts[i], -1, NULL);
      g_autoptr (FfWork) work = ff_work_new ();
      g_autoptr (GError) error = NULL;

      g_cancellable_cancel (G_CANCELLABLE (work));
      g_assert_null (
          ff_format_read (ff_format_find_by_content (FF_FORMATS, source), source, work, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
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
  ff_test_add (nesting_is_limited_to_256);
  ff_test_add (a_name_is_limited_to_4_kib);
  ff_test_add (reading_can_be_cancelled);
  return g_test_run ();
}
