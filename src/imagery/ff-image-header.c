#include "imagery/ff-image-header.h"

#include <string.h>

/* JPEG's markers (ITU-T T.81, table B.1). Each follows a byte 0xff. */
enum
{
  JPEG_TEM = 0x01,
  JPEG_SOF0 = 0xc0,
  JPEG_DHT = 0xc4,
  JPEG_JPG = 0xc8,
  JPEG_DAC = 0xcc,
  JPEG_SOF15 = 0xcf,
  JPEG_RST0 = 0xd0,
  JPEG_SOI = 0xd8,
  JPEG_EOI = 0xd9,
  JPEG_FILL = 0xff,
};

#define BMP_OS2_HEADER_SIZE 12
#define WEBP_SIDE_MASK 0x3fff

typedef struct
{
  const guint8 *data;
  gsize size;
} Buffer;

#define has_magic(file, at, magic)                                                                 \
  ((file).size >= (at) + sizeof (magic) - 1 &&                                                     \
   memcmp ((file).data + (at), (magic), sizeof (magic) - 1) == 0)

/* Bytes past the end count as 0. */
static guint32
read_number (Buffer file, gsize at, gsize n_bytes, int byte_order)
{
  guint32 number = 0;

  for (gsize i = 0; i < n_bytes && at + i < file.size; i++)
    number |= (guint32) file.data[at + i] << 8 * (byte_order == G_BIG_ENDIAN ? n_bytes - 1 - i : i);
  return number;
}

static FfImageHeader
make_header (gint64 width, gint64 height)
{
  return (FfImageHeader){ (int) MIN (width, G_MAXINT), (int) MIN (height, G_MAXINT) };
}

/* Reads a width that is directly followed by a height. */
static FfImageHeader
read_sides (Buffer file, gsize at, gsize n_bytes, int byte_order)
{
  return make_header (read_number (file, at, n_bytes, byte_order),
                      read_number (file, at + n_bytes, n_bytes, byte_order));
}

static gboolean
starts_frame (guint marker)
{
  return marker >= JPEG_SOF0 && marker <= JPEG_SOF15 && marker != JPEG_DHT && marker != JPEG_JPG &&
         marker != JPEG_DAC;
}

static gboolean
starts_segment (guint marker)
{
  return marker > JPEG_TEM && marker != JPEG_FILL && (marker < JPEG_RST0 || marker > JPEG_EOI);
}

/* Walks the markers in one pass. Segments are skipped by their length, because an embedded
 * thumbnail has its own frame and end markers. */
static FfImageHeader
read_jpeg (Buffer file)
{
  FfImageHeader header = { .is_truncated = TRUE };

  for (gsize at = 2; at + 1 < file.size && header.is_truncated; at++)
    {
      const guint marker = file.data[at] == 0xff ? file.data[at + 1] : 0;

      if (starts_frame (marker) && header.width == 0)
        {
          header.height = (int) read_number (file, at + 5, 2, G_BIG_ENDIAN);
          header.width = (int) read_number (file, at + 7, 2, G_BIG_ENDIAN);
        }
      if (starts_segment (marker))
        at += 1 + read_number (file, at + 2, 2, G_BIG_ENDIAN);
      header.is_truncated = marker != JPEG_EOI;
    }

  return header;
}

/* The height is negative if the top row comes first. */
static FfImageHeader
read_bmp (Buffer file)
{
  const gint64 width = (gint32) read_number (file, 18, 4, G_LITTLE_ENDIAN);
  const gint64 height = (gint32) read_number (file, 22, 4, G_LITTLE_ENDIAN);

  if (read_number (file, 14, 4, G_LITTLE_ENDIAN) == BMP_OS2_HEADER_SIZE)
    return read_sides (file, 18, 2, G_LITTLE_ENDIAN);
  return make_header (ABS (width), ABS (height));
}

/* RFC 9649. The first chunk is that of an extended, a lossless or a lossy file. */
static FfImageHeader
read_webp (Buffer file)
{
  const guint32 lossless = read_number (file, 21, 4, G_LITTLE_ENDIAN);
  const guint32 lossy = read_number (file, 26, 4, G_LITTLE_ENDIAN);

  if (has_magic (file, 12, "VP8X"))
    return make_header (read_number (file, 24, 3, G_LITTLE_ENDIAN) + 1,
                        read_number (file, 27, 3, G_LITTLE_ENDIAN) + 1);
  if (has_magic (file, 12, "VP8L"))
    return make_header ((lossless & WEBP_SIDE_MASK) + 1, (lossless >> 14 & WEBP_SIDE_MASK) + 1);
  return make_header (lossy & WEBP_SIDE_MASK, lossy >> 16 & WEBP_SIDE_MASK);
}

FfImageHeader
ff_image_header_read (GBytes *bytes)
{
  const Buffer file = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };

  if (has_magic (file, 0, "\x89PNG") && has_magic (file, 12, "IHDR"))
    return read_sides (file, 16, 4, G_BIG_ENDIAN);
  if (has_magic (file, 0, "\xff\xd8\xff"))
    return read_jpeg (file);
  if (has_magic (file, 0, "GIF8"))
    return read_sides (file, 6, 2, G_LITTLE_ENDIAN);
  if (has_magic (file, 0, "BM") && has_magic (file, 15, "\0\0\0"))
    return read_bmp (file);
  if (has_magic (file, 0, "RIFF") && has_magic (file, 8, "WEBPVP8"))
    return read_webp (file);

  /* TIFF in either byte order. The "+" marks a BigTIFF. */
  return (FfImageHeader){ .is_tiff = has_magic (file, 0, "II*\0") || has_magic (file, 0, "MM\0*") ||
                                     has_magic (file, 0, "II+\0") || has_magic (file, 0, "MM\0+") };
}
