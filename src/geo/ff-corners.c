#include "geo/ff-corners.h"

#include "base/ff-number.h"
#include "base/io/ff-file.h"
#include "base/io/ff-line-reader.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOLERANCE 1e-6 /* degrees; allows for rounding in an image of the whole world */

/* The lines of a world file. */
enum
{
  PIXEL_WIDTH,
  FIRST_ROTATION,
  SECOND_ROTATION,
  PIXEL_HEIGHT,
  FIRST_LON, /* of the middle of the top left pixel */
  FIRST_LAT,
  N_TERMS
};

typedef struct
{
  double values[N_TERMS];
  guint lines[N_TERMS];
} Terms;

double
ff_corners_get_width (const FfCorners *self)
{
  const double width = self->north_east.lon - self->south_west.lon;

  return width < 0 ? width + 360 : width;
}

const char *
ff_corners_validate (const FfCorners *self)
{
  const FfGpsLocation low = self->south_west, high = self->north_east;

  if (!(fabs (low.lat) <= 90 && fabs (high.lat) <= 90 && fabs (low.lon) <= 180 &&
        fabs (high.lon) <= 180))
    return _ ("A corner is not on the Earth.");
  if (high.lat <= low.lat)
    return _ ("The north-east corner must be north of the south-west one.");

  /* Swapped corners would stretch the image nearly round the world. */
  if (ff_corners_get_width (self) == 0 || (high.lon < low.lon && ff_corners_get_width (self) > 180))
    return _ ("The north-east corner must be east of the south-west one.");
  return NULL;
}

static gboolean
read_terms (const FfSource *source, Terms *terms, GError **error)
{
  g_auto (FfLineReader) reader = FF_LINE_READER_INIT (source);
  guint last = 1;

  for (int i = 0; i < N_TERMS; i++)
    {
      const char *line = ff_line_reader_next (&reader);

      if (line == NULL)
        return ff_source_refuse (source, last, error, _ ("A world file has six lines."));
      if (!ff_number_parse (line, &terms->values[i]))
        return ff_source_refuse (source, reader.number, error,
                                 _ ("Each line of a world file is one number."));
      terms->lines[i] = last = reader.number;
    }

  return ff_line_reader_next (&reader) == NULL ||
         ff_source_refuse (source, reader.number, error, _ ("A world file has six lines."));
}

static gboolean
check_terms (const FfSource *source, const Terms *terms, GError **error)
{
  for (int i = FIRST_ROTATION; i <= SECOND_ROTATION; i++)
    if (fabs (terms->values[i]) > 1e-9 * fabs (terms->values[PIXEL_WIDTH]))
      return ff_source_refuse (source, terms->lines[i], error,
                               _ ("The picture is rotated. North must be up."));

  if (terms->values[PIXEL_WIDTH] <= 0 || terms->values[PIXEL_HEIGHT] >= 0)
    return ff_source_refuse (
        source, terms->lines[terms->values[PIXEL_WIDTH] <= 0 ? PIXEL_WIDTH : PIXEL_HEIGHT], error,
        _ ("The picture is flipped. A pixel’s width must be above 0, and its height below."));
  return TRUE;
}

gboolean
ff_corners_read_world_file (
    FfCorners *self, const FfSource *source, int width, int height, GError **error)
{
  Terms terms = { 0 };
  const double *values = terms.values;
  double west, north, south, across;
  FfCorners corners;

  if (!read_terms (source, &terms, error) || !check_terms (source, &terms, error))
    return FALSE;

  west = values[FIRST_LON] - values[PIXEL_WIDTH] / 2;
  north = values[FIRST_LAT] - values[PIXEL_HEIGHT] / 2;
  south = north + height * values[PIXEL_HEIGHT];
  across = width * values[PIXEL_WIDTH];
  if (!(fabs (west) <= 360 && across <= 360 + TOLERANCE && north <= 90 + TOLERANCE &&
        south >= -90 - TOLERANCE))
    return ff_source_refuse (source, terms.lines[FIRST_LON], error,
                             _ ("These are not degrees of longitude and latitude (WGS 84)."));

  west =
      ff_longitude_wrap (west + TOLERANCE) < -180 + 2 * TOLERANCE ? -180 : ff_longitude_wrap (west);
  if (west + across > 180 + 2 * TOLERANCE && across > 180)
    return ff_source_refuse (
        source, terms.lines[FIRST_LON], error,
        _ ("A picture that crosses the 180th meridian can be at most 180° wide."));

  corners = (FfCorners){
    { MAX (south, -90), west },
    { MIN (north, 90),
      west + across > 180 + 2 * TOLERANCE ? west + across - 360 : MIN (west + across, 180) },
  };
  if (ff_corners_validate (&corners) != NULL)
    return ff_source_refuse (source, terms.lines[FIRST_LON], error, "%s",
                             ff_corners_validate (&corners));

  *self = corners;
  return TRUE;
}

gboolean
ff_corners_load_world_file (FfCorners *self, GFile *file, int width, int height, GError **error)
{
  g_autofree char *name = ff_file_get_display_name (file);
  g_autoptr (GError) local_error = NULL;
  g_autoptr (FfSource) source = ff_source_new_from_file (name, file, NULL, &local_error);

  if (source != NULL)
    return ff_corners_read_world_file (self, source, width, height, error);

  if (local_error->domain == FF_INPUT_ERROR) /* its own message is about game files */
    g_set_error (error, local_error->domain, local_error->code, "%s: %s", name,
                 _ ("A world file has six lines."));
  else
    g_propagate_error (error, g_steal_pointer (&local_error));
  return FALSE;
}

GFile *
ff_corners_find_world_file (GFile *image)
{
  g_autoptr (GFile) folder = g_file_get_parent (image);
  g_autofree char *stem = g_file_get_basename (image);
  char *dot = stem != NULL ? strrchr (stem, '.') : NULL;
  const char *own = dot != NULL && dot[1] != '\0' ? dot + 1 : "wld";
  const char abbreviated[] = { own[0], own[strlen (own) - 1], 'w', '\0' };
  g_autofree char *extended = g_strconcat (own, "w", NULL);
  const char *const suffixes[] = { abbreviated, extended, "wld" };

  if (dot != NULL)
    *dot = '\0';

  for (guint i = 0; folder != NULL && i < 2 * G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *suffix =
          (i % 2 == 0 ? g_ascii_strdown : g_ascii_strup) (suffixes[i / 2], -1);
      g_autofree char *name = g_strconcat (stem, ".", suffix, NULL);
      g_autoptr (GFile) file = g_file_get_child (folder, name);

      if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
        return g_steal_pointer (&file);
    }

  return NULL;
}
