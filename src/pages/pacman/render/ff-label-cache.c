#include "pages/pacman/render/ff-label-cache.h"

#include "base/ff-text.h"
#include "imagery/ff-image-paint.h"

#define MAX_WIDTH 210 /* pixels, as are the next three */
#define HALO_WIDTH 2
#define BADGE_PADDING 4
#define BLEED 3 /* round an image, for the halo and for tall letters */
#define MAX_LABELS 3000

struct _FfLabel
{
  char *text;
  FfLabelStyle style;
  FfPoint size;
  FfPoint text_offset;
  cairo_surface_t *image; /* or NULL until it is painted on one */
  guint last_frame;       /* in which it was used */
};

struct _FfLabelCache
{
  GHashTable *labels; /* a set */
  PangoLayout *layout;
  char *settings; /* those that the labels were made with */
  int scale_factor;
  guint frame;
  guint allowance, n_requested; /* of new plain labels, in this frame */
};

static guint
label_hash (gconstpointer label)
{
  return g_str_hash (((const FfLabel *) label)->text);
}

static gboolean
color_equal (FfColor a, FfColor b)
{
  return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static gboolean
label_equal (gconstpointer first, gconstpointer second)
{
  const FfLabel *a = first, *b = second;

  return g_str_equal (a->text, b->text) && a->style.is_badge == b->style.is_badge &&
         color_equal (a->style.color, b->style.color) &&
         color_equal (a->style.ground, b->style.ground);
}

static void
label_free (gpointer data)
{
  FfLabel *label = data;

  g_free (label->text);
  g_clear_pointer (&label->image, cairo_surface_destroy);
  g_free (label);
}

FfLabelCache *
ff_label_cache_new (void)
{
  FfLabelCache *self = g_new0 (FfLabelCache, 1);

  self->labels = g_hash_table_new_full (label_hash, label_equal, label_free, NULL);
  return self;
}

void
ff_label_cache_free (FfLabelCache *self)
{
  g_hash_table_unref (self->labels);
  g_free (self->settings);
  g_free (self);
}

static gboolean
is_unused (gpointer label, gpointer value, gpointer cache)
{
  return ((FfLabel *) label)->last_frame != ((FfLabelCache *) cache)->frame;
}

void
ff_label_cache_begin (FfLabelCache *self, PangoLayout *layout, int scale_factor, guint allowance)
{
  PangoContext *context = pango_layout_get_context (layout);
  const PangoFontDescription *font = pango_layout_get_font_description (layout);
  g_autofree char *name = pango_font_description_to_string (
      font != NULL ? font : pango_context_get_font_description (context));
  char *settings = g_strdup_printf ("%s %g %d", name, pango_cairo_context_get_resolution (context),
                                    scale_factor);

  if (g_strcmp0 (settings, self->settings) != 0)
    g_hash_table_remove_all (self->labels);
  else if (g_hash_table_size (self->labels) > MAX_LABELS)
    g_hash_table_foreach_remove (self->labels, is_unused, self);
  g_free (self->settings);
  self->settings = settings;
  self->scale_factor = scale_factor;
  self->frame++;
  self->allowance = allowance;
  self->n_requested = 0;

  self->layout = pango_layout_copy (layout);
  pango_layout_set_width (self->layout, MAX_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
}

gboolean
ff_label_cache_end (FfLabelCache *self)
{
  g_clear_object (&self->layout);
  return self->n_requested <= self->allowance;
}

static void
set_text (FfLabelCache *self, const FfLabel *label)
{
  g_autofree char *excerpt = ff_text_excerpt (label->text);
  PangoAttrList *attributes = pango_attr_list_new ();

  if (label->style.is_badge)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (self->layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_text (self->layout, excerpt, -1);
}

static FfLabel *
add (FfLabelCache *self, const char *text, FfLabelStyle style)
{
  FfLabel *label = g_memdup2 (&(FfLabel){ g_strdup (text), style }, sizeof *label);
  PangoRectangle extents;

  set_text (self, label);
  pango_layout_get_pixel_extents (self->layout, NULL, &extents);
  label->size = (FfPoint){ extents.width + 2 * HALO_WIDTH, extents.height };
  if (style.is_badge)
    label->size = (FfPoint){ MAX (extents.width + 2 * BADGE_PADDING, extents.height + 2),
                             extents.height + 2 };
  label->text_offset = (FfPoint){ round ((label->size.x - extents.width) / 2) - extents.x,
                                  round ((label->size.y - extents.height) / 2) };
  g_hash_table_add (self->labels, label);
  return label;
}

FfLabel *
ff_label_cache_get (FfLabelCache *self, const char *text, FfLabelStyle style)
{
  FfLabel *label = g_hash_table_lookup (self->labels, &(FfLabel){ (char *) text, style });

  if (label == NULL && !style.is_badge && self->n_requested++ >= self->allowance)
    return NULL;

  if (label == NULL)
    label = add (self, text, style);
  label->last_frame = self->frame;
  return label;
}

FfPoint
ff_label_get_size (const FfLabel *label)
{
  return label->size;
}

static void
draw_badge (const FfLabel *label, cairo_t *cr)
{
  ff_paint_rounded (
      cr, (FfRect){ -label->text_offset.x, -label->text_offset.y, label->size.x, label->size.y },
      label->size.y / 2);
  cairo_fill_preserve (cr);
  ff_paint_set_color (cr, label->style.color, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
stroke_halo (PangoLayout *layout, cairo_t *cr)
{
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_width (cr, 2 * HALO_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* Repeats the text at whole pixels round its place, which is faster than stroking its outline. */
static void
stamp_halo (PangoLayout *layout, cairo_t *cr)
{
  cairo_pattern_t *text;

  cairo_push_group_with_content (cr, CAIRO_CONTENT_ALPHA);
  pango_cairo_show_layout (cr, layout);
  text = cairo_pop_group (cr);

  for (int y = -HALO_WIDTH; y <= HALO_WIDTH; y++)
    for (int x = abs (y) - HALO_WIDTH; x <= HALO_WIDTH - abs (y); x++)
      {
        cairo_translate (cr, x, y);
        cairo_mask (cr, text);
        cairo_translate (cr, -x, -y);
      }
  cairo_pattern_destroy (text);
}

static gboolean
is_on_image (cairo_t *cr)
{
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

static void
draw (FfLabelCache *self, const FfLabel *label, cairo_t *cr, FfPoint at)
{
  set_text (self, label);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, at.x + label->text_offset.x, at.y + label->text_offset.y);
  ff_paint_set_color (cr, label->style.ground, 1);
  if (label->style.is_badge)
    draw_badge (label, cr);
  else
    (is_on_image (cr) ? stamp_halo : stroke_halo) (self->layout, cr);

  ff_paint_set_color (cr, label->style.color, 1);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, self->layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
ff_label_cache_paint (FfLabelCache *self, FfLabel *label, cairo_t *cr, FfPoint top_left)
{
  const int scale = self->scale_factor;

  if (!is_on_image (cr))
    {
      draw (self, label, cr, top_left);
      return;
    }

  if (label->image == NULL)
    {
      const FfView size = { .width = label->size.x + 2 * BLEED,
                            .height = label->size.y + 2 * BLEED };
      g_autoptr (cairo_t) on_image = NULL;

      label->image = ff_view_new_image (&size, CAIRO_FORMAT_ARGB32, scale);
      on_image = cairo_create (label->image);
      draw (self, label, on_image, (FfPoint){ BLEED, BLEED });
    }

  cairo_set_source_surface (cr, label->image, round (top_left.x * scale) / scale - BLEED,
                            round (top_left.y * scale) / scale - BLEED);
  cairo_paint (cr);
}
