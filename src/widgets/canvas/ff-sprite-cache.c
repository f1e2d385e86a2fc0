#include "widgets/canvas/ff-sprite-cache.h"

#define MAX_EXTENT (7 / 6.0)
#define MAX_PIXELS (2 * 1024 * 1024)

struct _FfSpriteCache
{
  FfSpriteFunc draw;
  int scale;
  GHashTable *images; /* by size and kind */
  int n_pixels;
};

FfSpriteCache *
ff_sprite_cache_new (FfSpriteFunc draw, int scale_factor)
{
  FfSpriteCache *self = g_new0 (FfSpriteCache, 1);

  self->draw = draw;
  self->scale = scale_factor;
  self->images = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
ff_sprite_cache_free (FfSpriteCache *self)
{
  g_hash_table_unref (self->images);
  g_free (self);
}

/* @diameter is in device pixels. */
static cairo_surface_t *
ensure_image (FfSpriteCache *self, int diameter, int kind)
{
  gpointer key = GINT_TO_POINTER (diameter << 8 | kind);
  cairo_surface_t *image = g_hash_table_lookup (self->images, key);
  const int half = (int) (diameter / 2.0 * MAX_EXTENT) + self->scale + 1;
  cairo_t *cr;

  if (image != NULL)
    return image;

  if (self->n_pixels > MAX_PIXELS * self->scale * self->scale)
    {
      g_hash_table_remove_all (self->images);
      self->n_pixels = 0;
    }

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * half, 2 * half);
  cairo_surface_set_device_scale (image, self->scale, self->scale);
  cairo_surface_set_device_offset (image, half, half);
  cr = cairo_create (image);
  self->draw (cr, (FfPoint){ 0, 0 }, diameter / 2.0 / self->scale, kind);
  cairo_destroy (cr);

  self->n_pixels += cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  g_hash_table_insert (self->images, key, image);
  return image;
}

void
ff_sprite_cache_paint (FfSpriteCache *self, cairo_t *cr, FfPoint centre, double radius, int kind)
{
  const int scale = self->scale;
  const int diameter = (int) round (2 * radius * scale);

  if (diameter < 2) /* hardly to be seen */
    return;

  cairo_set_source_surface (cr, ensure_image (self, diameter, kind),
                            round (centre.x * scale) / scale, round (centre.y * scale) / scale);
  cairo_paint (cr);
}
