#include "ff-test-tiles.h"
#include "ff-test.h"

#include "base/io/ff-file.h"
#include "geo/ff-mercator.h"
#include "imagery/ff-background-image.h"
#include "imagery/ff-image-header.h"
#include "imagery/ff-image-paint.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <tiffio.h>

static FfBackgroundImage *
load (GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = ff_test_file ("photo.png");

  g_assert_true (ff_file_write (file, bytes, NULL));
  return ff_background_image_load (file, NULL, error);
}

/* What is drawn at @location, which is off the middle of the view. */
static guint32
get_pixel (const FfBackgroundImage *background,
           const FfCorners *corners,
           FfGpsLocation location,
           double scale,
           int scale_factor)
{
  const FfPoint world = ff_mercator_project (location);
  const FfView view = { { fmod (world.x + 60 / scale, 1), world.y - 30 / scale }, scale, 201, 201 };
  g_autoptr (cairo_surface_t) image = ff_view_new_image (&view, CAIRO_FORMAT_ARGB32, scale_factor);
  g_autoptr (cairo_t) cr = cairo_create (image);

  ff_background_image_draw (background, corners, &view, cr);
  cairo_surface_flush (image);
  return ((guint32 *) cairo_image_surface_get_data (
      image))[(130 * 201 * scale_factor + 40) * scale_factor];
}

static void
test_a_known_position_is_on_the_right_pixel (void)
{
  static const struct
  {
    FfCorners corners;
    FfGpsLocation location;
    FfPoint pixel; /* of 1433×642 */
  } cases[] = {
    { { { 32.101898, 35.202369 }, { 32.105728, 35.212416 } },
      { 32.1038, 35.2074 },
      { 717.6, 323.2 } },
    { { { -34, 151 }, { -33.8, 151.4 } }, { -33.85, 151.1 }, { 358.25, 160.5 } },
    { { { -17, 179.5 }, { -16.5, -179.5 } }, { -16.8, 179.99 }, { 702.2, 385.2 } },
    { { { -17, 179.5 }, { -16.5, -179.5 } }, { -16.6, -179.75 }, { 1074.75, 128.4 } },
    { { { -90, -180 }, { 90, 180 } }, { 70, -100 }, { 318.4, 71.3 } },
  };
  g_autoptr (GBytes) png = ff_test_make_png (1433, 642, 9);
  g_autoptr (FfBackgroundImage) background = load (png, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int zoom = -2; zoom <= 10; zoom += 2)
      {
        const double enlargement = ldexp (1.1, zoom), slack = 1 + 0.5 / enlargement;
        const double scale = enlargement * 1433 * 360 / ff_corners_get_width (&cases[i].corners);
        const guint32 pixel =
            get_pixel (background, &cases[i].corners, cases[i].location, scale, 1 + (zoom == 4));

        g_assert_cmpuint (pixel & 0xff0000ff, ==, 0xff000009);
        g_assert_cmpfloat_with_epsilon ((pixel >> 16 & 0xff) + 0.5, fmod (cases[i].pixel.x, 256),
                                        slack);
        g_assert_cmpfloat_with_epsilon ((pixel >> 8 & 0xff) + 0.5, fmod (cases[i].pixel.y, 256),
                                        slack);
      }

  g_assert_cmpuint (
      get_pixel (background, &cases[0].corners, (FfGpsLocation){ 32.1038, 35.2125 }, 4e7, 1), ==,
      0);
  g_assert_cmpuint (
      get_pixel (background, &cases[0].corners, (FfGpsLocation){ 32.1058, 35.2074 }, 4e7, 1), ==,
      0);
}

/* In a smaller copy, neighbouring pixels would be mixed. */
static void
test_a_dense_screen_gets_every_pixel (void)
{
  const FfCorners corners = { { 0, 0 }, { 1, 1 } };
  const FfView view = { ff_mercator_project ((FfGpsLocation){ 0.5, 0.5 }), 100 * 360, 100, 100 };
  g_autoptr (GBytes) png = ff_test_make_png (200, 200, 0);
  g_autoptr (FfBackgroundImage) background = load (png, NULL);
  g_autoptr (cairo_surface_t) image = ff_view_new_image (&view, CAIRO_FORMAT_ARGB32, 2);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const guint32 *row = (guint32 *) cairo_image_surface_get_data (image) + (gsize) 100 * 200;

  ff_background_image_draw (background, &corners, &view, cr);
  cairo_surface_flush (image);
  for (guint x = 0; x < 200; x++)
    g_assert_cmpuint (row[x] >> 16 & 0xff, ==, x);
}

static void
assert_refused (GBytes *bytes, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load (bytes, &error));
  ff_assert_contains (error->message, message);
}

static void
test_bad_pictures_are_reported (void)
{
  /* The start of a PNG of 10,001×10,000 pixels. */
  static const char huge[] =
      "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x11\0\0\x27\x10\x08\x02\0\0\0\xda\xee\x9e\x4e\0\0\x10\0IDAT";
  g_autoptr (GBytes) png = ff_test_make_png (300, 200, 0);
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (png, 0, g_bytes_get_size (png) / 2);
  g_autoptr (GBytes) header = g_bytes_new_static (huge, sizeof huge);
  /* Of 1×3 pixels, with only its bottom row. */
  static const char bmp[58] = "BM\x42\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\3\0\0\0\1\0\x18";
  g_autoptr (GBytes) bottom = g_bytes_new_static (bmp, sizeof bmp);
  g_autoptr (GBytes) empty = g_bytes_new_static ("", 0);
  g_autoptr (GFile) gone = ff_test_file ("gone.png"), endless = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  assert_refused (header, "photo.png: The picture has 10001×10000 pixels, which is over 100 mega");
  assert_refused (half, "photo.png: This is not a picture");
  assert_refused (bottom, "photo.png: This is not a picture");
  assert_refused (empty, "photo.png: This is not a picture");
  g_assert_null (ff_background_image_load (endless, NULL, NULL));
  g_assert_null (ff_background_image_load (gone, NULL, &error));
  g_assert_true (g_pattern_match_simple ("gone.png: *No such file or directory", error->message));
}

#define BYTES(text)                                                                                \
  {                                                                                                \
    text, sizeof (text) - 1                                                                        \
  }

/* These files are too short to decode, so the size in the error must come from the header. */
static void
test_the_size_is_checked_before_decoding (void)
{
  static const struct
  {
    const char *data;
    gsize size;
  } headers[] = {
    BYTES ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x3a\x98\0\0\x27\x10"),
    BYTES (
        "\xff\xd8\xff\xe1\0\x0b\xff\xc0\0\x11\x08\0\1\0\1\xff\xff\xc2\0\x11\x08\x27\x10\x3a\x98"),
    BYTES ("GIF89a\x98\x3a\x10\x27"),
    BYTES ("BM............\x28\0\0\0\x98\x3a\0\0\xf0\xd8\xff\xff"),
    BYTES ("BM............\x0c\0\0\0\x98\x3a\x10\x27"),
    BYTES ("RIFF....WEBPVP8X........\x97\x3a\0\x0f\x27\0"),
    BYTES ("RIFF....WEBPVP8L..../\x97\xfa\xc3\x09"),
    BYTES ("RIFF....WEBPVP8 .......\x9d\x01\x2a\x98\x3a\x10\x27"),
    BYTES ("II*\0\x08\0\0\0\3\0"
           "\0\1\3\0\1\0\0\0\x98\x3a\0\0"
           "\1\1\3\0\1\0\0\0\x10\x27\0\0"
           "\x11\1\3\0\1\0\0\0\x32\0\0\0"
           "\0\0\0\0"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    for (gsize size = 0; size <= headers[i].size; size++)
      {
        g_autoptr (GBytes) start = g_bytes_new (headers[i].data, size);

        assert_refused (start, size == headers[i].size ? "has 15000×10000 pixels" : "photo.png: ");
      }
}

/* The JPEG has another embedded in it, like the thumbnail in a photograph. */
static void
test_a_jpeg_must_be_whole (void)
{
  static const guint8 segment[] = { 0xff, 0xe1, 0, 6, 0xff, 0xd8, 0xff, 0xd9 };
  g_autoptr (GBytes) png = ff_test_make_png (300, 200, 0);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  g_autoptr (GBytes) jpeg = NULL, half = NULL;
  g_autoptr (FfBackgroundImage) background = NULL;
  g_autofree char *data = NULL;
  GString *file;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", NULL, NULL));
  file = g_string_new_len (data, (gssize) size);
  g_string_insert_len (file, 2, (const char *) segment, sizeof segment);
  jpeg = g_string_free_to_bytes (g_string_append (file, "what a phone appends"));
  half = g_bytes_new_from_bytes (jpeg, 0, size / 2);

  background = load (jpeg, NULL);
  g_assert_nonnull (background);
  g_assert_true (ff_image_header_read (half).is_truncated);
  assert_refused (half, "damaged");
}

#define TIFF_SIDE 16

/* Its top half is red, and the rest blue. */
static GBytes *
make_tiff (const char *mode, int photometric, int compression)
{
  const gboolean has_palette = photometric == PHOTOMETRIC_PALETTE;
  g_autoptr (GFile) file = ff_test_file ("made.tif");
  TIFF *tiff = TIFFOpen (g_file_peek_path (file), mode);
  guint16 red[256] = { 0xffff }, green[256] = { 0 }, blue[256] = { 0, 0xffff };

  TIFFSetField (tiff, TIFFTAG_IMAGEWIDTH, TIFF_SIDE);
  TIFFSetField (tiff, TIFFTAG_IMAGELENGTH, TIFF_SIDE);
  TIFFSetField (tiff, TIFFTAG_BITSPERSAMPLE, 8);
  TIFFSetField (tiff, TIFFTAG_SAMPLESPERPIXEL, has_palette ? 1 : 3);
  TIFFSetField (tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
  TIFFSetField (tiff, TIFFTAG_PHOTOMETRIC, photometric);
  TIFFSetField (tiff, TIFFTAG_COMPRESSION, compression);
  if (has_palette)
    TIFFSetField (tiff, TIFFTAG_COLORMAP, red, green, blue);

  for (int y = 0; y < TIFF_SIDE; y++)
    {
      const gboolean is_blue = y >= TIFF_SIDE / 2;
      guint8 row[3 * TIFF_SIDE] = { 0 };

      for (int x = 0; x < TIFF_SIDE; x++)
        row[has_palette ? x : 3 * x + 2 * is_blue] = has_palette ? is_blue : 0xff;
      g_assert_cmpint (TIFFWriteScanline (tiff, row, y, 0), ==, 1);
    }

  TIFFClose (tiff);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
test_tiffs_of_any_usual_kind_are_read (void)
{
  static const struct
  {
    const char *mode; /* byte order, and 8 for a BigTIFF */
    int photometric, compression;
  } cases[] = {
    { "wl", PHOTOMETRIC_PALETTE, COMPRESSION_LZW },
    { "wb", PHOTOMETRIC_PALETTE, COMPRESSION_NONE },
    { "wl8", PHOTOMETRIC_RGB, COMPRESSION_ADOBE_DEFLATE },
    { "wb8", PHOTOMETRIC_RGB, COMPRESSION_JPEG },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) tiff =
          make_tiff (cases[i].mode, cases[i].photometric, cases[i].compression);
      g_autoptr (GBytes) half = g_bytes_new_from_bytes (tiff, 0, g_bytes_get_size (tiff) / 2);
      const guint32 *pixels;
      FfImage image;

      g_assert_true (ff_image_decode (&image, tiff, FF_BACKGROUND_IMAGE_MAX_PIXELS, NULL, NULL));
      g_assert_true (image.width == TIFF_SIDE && image.height == TIFF_SIDE);
      pixels = (const guint32 *) cairo_image_surface_get_data (image.surface);
      g_assert_cmphex (pixels[0] & 0xfff0f0f0, ==, 0xfff00000);
      g_assert_cmphex (pixels[TIFF_SIDE * TIFF_SIDE - 1] & 0xfff0f0f0, ==, 0xff0000f0);
      cairo_surface_destroy (image.surface);
      assert_refused (half, "damaged");
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_known_position_is_on_the_right_pixel);
  ff_test_add (a_dense_screen_gets_every_pixel);
  ff_test_add (bad_pictures_are_reported);
  ff_test_add (the_size_is_checked_before_decoding);
  ff_test_add (a_jpeg_must_be_whole);
  ff_test_add (tiffs_of_any_usual_kind_are_read);
  return g_test_run ();
}
