/* Writes the parts of a timed KML document, for a plan or a chase. Times are in seconds from its
 * start. Names in the file are never translated: GDAL turns them into layers and fields that
 * scripts use. For one thread at a time. */
#pragma once

#include "base/ff-color.h"
#include "engine/ff-format.h"
#include "games/pacman/ff-scene.h"

typedef struct _FfKmlWriter FfKmlWriter;

typedef struct
{
  FfGpsLocation location;
  double seconds;
} FfKmlPoint;

/* Begins a document that looks at @scene and lasts @seconds. Its styles come next. */
FfKmlWriter *ff_kml_writer_new (const FfScene *scene,
                                const FfWriteOptions *options,
                                double seconds,
                                GError **error);

/* Returns the document. After this the writer may only be freed. */
GBytes *ff_kml_writer_finish (FfKmlWriter *kml);
void ff_kml_writer_free (FfKmlWriter *kml);

void ff_kml_write_style (FfKmlWriter *kml, const char *id, FfColor color, gboolean has_label);
void ff_kml_write_area_style (FfKmlWriter *kml, const char *id, FfColor color, double opacity);

/* ff_kml_end() ends what each of these began. A placemark disappears after @until, which may be
 * infinite. */
void ff_kml_begin (FfKmlWriter *kml, const char *element);
void ff_kml_begin_folder (FfKmlWriter *kml, const char *name);
void ff_kml_begin_placemark (
    FfKmlWriter *kml, const char *prefix, const char *users_text, const char *style, double until);
void ff_kml_end (FfKmlWriter *kml);

/* One value of a placemark's ExtendedData. */
void ff_kml_write_data (FfKmlWriter *kml, const char *name, double value);

/* The geometry of a placemark. Google Earth Web and GDAL's older driver show lines but no tracks.
 */
void ff_kml_write_track (FfKmlWriter *kml, const FfKmlPoint *points, guint n_points);
void ff_kml_write_line (FfKmlWriter *kml, const FfKmlPoint *points, guint n_points);
void ff_kml_write_rectangle (FfKmlWriter *kml, FfRange lat, FfRange lon);

/* A whole placemark. */
void ff_kml_write_fruit (FfKmlWriter *kml, const FfItem *fruit, double until);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfKmlWriter, ff_kml_writer_free)
