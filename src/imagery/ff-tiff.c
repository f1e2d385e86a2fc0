#include "imagery/ff-tiff.h"

#include <tiffio.h>

#define MAX_BYTES_PER_PIXEL 8 /* four samples of 16 bits */
#define MESSAGE_SIZE 1024     /* as libtiff requires */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TIFF, TIFFClose)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TIFFOpenOptions, TIFFOpenOptionsFree)

/* The file in memory, as libtiff reads it. */
typedef struct
{
  const guint8 *data;
  toff_t size, position;
  gboolean is_truncated; /* libtiff would carry on, in grey if the palette is missing */
  FfWork *work;
} Input;

static tmsize_t
read_input (thandle_t handle, void *buffer, tmsize_t wanted)
{
  Input *input = handle;
  const toff_t start = MIN (input->position, input->size);
  const toff_t length = MIN ((toff_t) wanted, input->size - start);

  if (!ff_work_step (input->work, start, input->size, NULL))
    return 0;

  _TIFFmemcpy (buffer, input->data + start, (tmsize_t) length);
  input->position += length;
  input->is_truncated |= length < (toff_t) wanted;
  return (tmsize_t) length;
}

static tmsize_t
write_nothing (thandle_t handle, void *buffer, tmsize_t length)
{
  return 0;
}

static toff_t
seek_input (thandle_t handle, toff_t offset, int whence)
{
  Input *input = handle;

  if (whence != SEEK_SET)
    offset += whence == SEEK_CUR ? input->position : input->size;
  return input->position = offset;
}

static int
close_input (thandle_t handle)
{
  return 0;
}

static toff_t
get_input_size (thandle_t handle)
{
  return ((Input *) handle)->size;
}

/* libtiff would otherwise print messages, even for the harmless tags of a GeoTIFF. */
static int
ignore_message (TIFF *tiff, void *user_data, const char *module, const char *format, va_list args)
{
  return TRUE;
}

static TIFF *
open_input (Input *input, double max_pixels)
{
  g_autoptr (TIFFOpenOptions) options = TIFFOpenOptionsAlloc ();

  TIFFOpenOptionsSetErrorHandlerExtR (options, ignore_message, NULL);
  TIFFOpenOptionsSetWarningHandlerExtR (options, ignore_message, NULL);

  /* The limit is needed because a small image can declare huge tiles. */
  TIFFOpenOptionsSetMaxSingleMemAlloc (options, (tmsize_t) (max_pixels * MAX_BYTES_PER_PIXEL));
  return TIFFClientOpenExt ("", "rm", input, read_input, write_nothing, seek_input, close_input,
                            get_input_size, NULL, NULL, options);
}

/* Converts libtiff's premultiplied 32-bit pixels to a pixbuf's RGBA bytes, in place. */
static void
unpremultiply (guint32 *pixels, gsize n_pixels)
{
  for (gsize i = 0; i < n_pixels; i++)
    {
      const guint32 alpha = TIFFGetA (pixels[i]);
      const guint32 colors[] = { TIFFGetR (pixels[i]), TIFFGetG (pixels[i]), TIFFGetB (pixels[i]) };
      guint8 *to = (guint8 *) &pixels[i];

      for (guint c = 0; c < G_N_ELEMENTS (colors); c++)
        to[c] = alpha == 0 || alpha == 255 ? colors[c] : MIN (colors[c] * 255 / alpha, 255);
      to[3] = alpha;
    }
}

static GdkPixbuf *
read_pixels (TIFF *tiff, int width, int height)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  guint32 *pixels = pixbuf != NULL ? (guint32 *) gdk_pixbuf_get_pixels (pixbuf) : NULL;
  guint16 orientation;

  /* Asking for the file's own orientation leaves the rows as they are stored. */
  TIFFGetFieldDefaulted (tiff, TIFFTAG_ORIENTATION, &orientation);
  if (pixels == NULL || !TIFFReadRGBAImageOriented (tiff, width, height, pixels, orientation, TRUE))
    return NULL;

  unpremultiply (pixels, (gsize) width * height);
  return g_steal_pointer (&pixbuf);
}

static int
get_side (TIFF *tiff, guint32 tag)
{
  guint32 side = 0;

  TIFFGetField (tiff, tag, &side);
  return (int) MIN (side, G_MAXINT);
}

GdkPixbuf *
ff_tiff_decode (
    GBytes *bytes, double max_pixels, int *width, int *height, FfWork *work, GError **error)
{
  Input input = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), .work = work };
  g_autoptr (TIFF) tiff = open_input (&input, max_pixels);
  char message[MESSAGE_SIZE];
  GdkPixbuf *pixbuf = NULL;

  *width = tiff != NULL ? get_side (tiff, TIFFTAG_IMAGEWIDTH) : 0;
  *height = tiff != NULL ? get_side (tiff, TIFFTAG_IMAGELENGTH) : 0;
  if (tiff != NULL && !TIFFRGBAImageOK (tiff, message))
    {
      g_set_error_literal (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNSUPPORTED_OPERATION,
                           message);
      return NULL;
    }

  if (!input.is_truncated && *width > 0 && *height > 0 && (double) *width * *height <= max_pixels)
    pixbuf = read_pixels (tiff, *width, *height);
  if (pixbuf == NULL)
    g_cancellable_set_error_if_cancelled (G_CANCELLABLE (work), error);
  return pixbuf;
}
