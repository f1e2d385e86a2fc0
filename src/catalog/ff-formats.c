#include "catalog/ff-formats.h"

#include "base/ff-text.h"
#include "catalog/ff-catalog.h"
#include "games/pacman/formats/ff-gpx.h"
#include "games/pacman/formats/ff-kml.h"
#include "games/pacman/formats/ff-moves.h"
#include "games/pacman/formats/ff-scene-reader.h"
#include "games/pacman/formats/ff-stop-list.h"
#include "games/pacman/formats/ff-timetable-reader.h"
#include "games/pacman/formats/ff-timetable-rows.h"
#include "games/pacman/formats/ff-timetable.h"
#include "games/pacman/formats/points/ff-csv-points.h"
#include "games/pacman/formats/points/ff-geojson-points.h"
#include "games/pacman/formats/points/ff-gpx-points.h"
#include "games/pacman/formats/points/ff-kml-points.h"
#include "games/pacman/formats/points/ff-kmz-points.h"
#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/levels/ff-level-reader.h"
#include "games/samegame/ff-same-game.h"
#include "games/samegame/ff-same-text.h"

#include <glib/gi18n.h>

/* The board games share one format, whose first row names the game. */
static FfGame *
read_save (FfSource *source, FfWork *work, GError **error)
{
  g_autoptr (FfSaveReader) reader = ff_save_reader_new (source, work);
  g_autofree char *name = ff_text_excerpt (ff_save_reader_get_name (reader));
  GType type;

  for (guint i = 0; (type = ff_catalog_get_board_game (i)) != G_TYPE_INVALID; i++)
    if (g_str_equal (name, ff_board_game_type_get_rules (type)->name))
      return (FfGame *) ff_board_game_read (type, reader, error);

  ff_save_reader_refuse (reader, _ ("“%s” is not a game that this version of Fivefold can open."),
                         name);
  ff_save_reader_finish (reader, error);
  return NULL;
}

static FfGame *
refuse_unknown (FfSource *source, FfWork *work, GError **error)
{
  const char *text = source->text->str;
  gboolean is_empty = text[strspn (text, " \t\n")] == '\0';

  ff_source_refuse (
      source, 1, error, "%s %s", is_empty ? _ ("The file is empty.") : _ ("This is not a game."),
      _ ("Fivefold opens its own saved games, Pacman games (CSV with the columns "
         "Type, id, Lat and Lon), points (GPX, KML, KMZ, GeoJSON, or CSV with the columns Lat and "
         "Lon), Pipes levels (map.txt) and SameGame positions (lines of digits)."));
  return NULL;
}

/* Each game writes its own save. */
static GBytes *
write_save (FfGame *game, const FfWriteOptions *options, FfWork *work, GError **error)
{
  return ff_game_write (game, work, error);
}

/* A file is read by the first row that recognises it. Files of points are only read: their rows
 * write the game that they make, for tidy. */
const FfFormat FF_FORMATS[] = {
  { "kmz-points", NULL, FF_FORMAT_CLI, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "kmz" }, .recognise = ff_kmz_points_recognise, .read = ff_kmz_points_read,
    .write = write_save },
  { "kml-points", NULL, FF_FORMAT_CLI, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "kml" }, .recognise = ff_kml_points_recognise, .read = ff_kml_points_read,
    .write = write_save },
  { "gpx-points", NULL, FF_FORMAT_CLI, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "gpx" }, .recognise = ff_gpx_points_recognise, .read = ff_gpx_points_read,
    .write = write_save },
  { "geojson-points", NULL, FF_FORMAT_CLI, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "geojson" }, .read_suffixes = { "json" },
    .recognise = ff_geojson_points_recognise, .read = ff_geojson_points_read, .write = write_save },
  { "save", N_ ("Games (CSV)"), FF_FORMAT_SAVE, .get_game_type = ff_board_game_get_type,
    .suffixes = { "csv" }, .read_suffixes = { "fivefold" }, .recognise = ff_save_reader_recognise,
    .read = read_save, .write = write_save },
  /* Its Lat and Lon would pass for the header of a game, or of a list of places. */
  { "opened-timetable", NULL, FF_FORMAT_CLI, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "csv" }, .recognise = ff_timetable_recognise, .read = ff_timetable_read,
    .tidy = ff_timetable_tidy },
  { "csv-points", NULL, FF_FORMAT_CLI, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "csv" }, .read_suffixes = { "tsv" }, .recognise = ff_csv_points_recognise,
    .read = ff_csv_points_read, .write = write_save },
  { "pacman", N_ ("Games (CSV)"), FF_FORMAT_SAVE, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "csv" }, .read_suffixes = { "tsv" }, .recognise = ff_scene_recognise,
    .read = ff_pacman_game_read, .write = write_save },
  { "levels", NULL, FF_FORMAT_CLI, .logs_errors = TRUE, .get_game_type = ff_pipes_game_get_type,
    .suffixes = { "txt" }, .recognise = ff_level_set_recognise, .read = ff_pipes_game_read,
    .tidy = ff_level_set_tidy },
  { "samegame-position", NULL, FF_FORMAT_CLI, .get_game_type = ff_same_game_get_type,
    .suffixes = { "txt" }, .recognise = ff_same_text_recognise, .read = ff_same_text_read,
    .tidy = ff_same_text_tidy },
  { "kml", N_ ("Google Earth (KML)"), FF_FORMAT_EXPORT, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "kml" }, .write = ff_kml_write,
    /* Translators: a file name. %s is the name of the game */
    .file_stem = N_ ("%s-routes") },
  { "routes-gpx", N_ ("Phones and GPS Devices (GPX)"), FF_FORMAT_EXPORT,
    .get_game_type = ff_pacman_game_get_type, .suffixes = { "gpx" }, .write = ff_gpx_write,
    .file_stem = N_ ("%s-routes") },
  { "stop-list", N_ ("Stop List (CSV)"), FF_FORMAT_EXPORT, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "csv" }, .write = ff_stop_list_write,
    /* Translators: a file name. %s is the name of the game */
    .file_stem = N_ ("%s-stops") },
  { "timetable", N_ ("Timetable (CSV)"), FF_FORMAT_EXPORT, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "csv" }, .write = ff_timetable_write,
    /* Translators: a file name. %s is the name of the game */
    .file_stem = N_ ("%s-timetable") },
  { "moves", N_ ("Moves (CSV)"), FF_FORMAT_MOVES, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "csv" }, .recognise = ff_moves_recognise, .read = ff_moves_refuse_to_open,
    .write = ff_moves_write,
    /* Translators: a file name. %s is the name of the game whose moves it holds */
    .file_stem = N_ ("%s-moves") },
  { "image", N_ ("Pictures (PNG, SVG, PDF)"), FF_FORMAT_IMAGE,
    .get_game_type = ff_pacman_game_get_type, .suffixes = { "png", "svg", "pdf" } },
  /* After the picture, which is what Save As makes of a name that ends in .pdf. */
  { "sheets", N_ ("Sheets (PDF)"), FF_FORMAT_EXPORT, .get_game_type = ff_pacman_game_get_type,
    .suffixes = { "pdf" },
    /* Translators: a file name. %s is the name of the game */
    .file_stem = N_ ("%s-sheets") },
  { .read = refuse_unknown },
};
