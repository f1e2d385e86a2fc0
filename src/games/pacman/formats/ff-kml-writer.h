/* Writes the parts of a timed KML document, for a plan or a chase. Times are in seconds from its
 * start. Names in the file are never translated: GDAL turns them into layers and fields that
 * scripts use. For one thread at a time. */
#pragma once

#include "base/ff-color.h"
#include "engine/ff-format.h"
#include "games/pacman/ff-scene.h"
#include "games/pacman/formats/ff-xml-writer.h"

typedef struct
{
  FfGpsLocation location;
  double seconds;
} FfKmlPoint;

/* Begins a document that looks at @scene and lasts @seconds. Its styles come next. */
FfXmlWriter *ff_kml_begin_document (const FfScene *scene,
                                    const FfWriteOptions *options,
                                    double seconds,
                                    GError **error);

void ff_kml_write_style (FfXmlWriter *kml, const char *id, FfColor color, gboolean has_label);
void ff_kml_write_area_style (FfXmlWriter *kml, const char *id, FfColor color, double opacity);

/* ff_xml_end() ends what each of these began. A placemark disappears after @until, which may be
 * infinite. */
void ff_kml_begin_folder (FfXmlWriter *kml, const char *name);
void ff_kml_begin_placemark (
    FfXmlWriter *kml, const char *prefix, const char *users_text, const char *style, double until);

/* One value of a placemark's ExtendedData. */
void ff_kml_write_data (FfXmlWriter *kml, const char *name, double value);

/* The geometry of a placemark. Google Earth Web and GDAL's older driver show lines but no tracks.
 */
void ff_kml_write_track (FfXmlWriter *kml, const FfKmlPoint *points, guint n_points);
void ff_kml_write_line (FfXmlWriter *kml, const FfKmlPoint *points, guint n_points);
void ff_kml_write_rectangle (FfXmlWriter *kml, FfRange lat, FfRange lon);

/* A whole placemark. */
void ff_kml_write_fruit (FfXmlWriter *kml, const FfItem *fruit, double until);
