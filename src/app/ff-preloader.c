#include "app/ff-preloader.h"

#include <gtk/gtk.h>

/* The fonts that every page uses. */
static const struct
{
  const char *style_class;
  PangoWeight weight;
} FONTS[] = {
  { NULL, PANGO_WEIGHT_NORMAL },
  { NULL, PANGO_WEIGHT_BOLD },
  { "caption", PANGO_WEIGHT_NORMAL },
};

struct _FfPreloader
{
  GThread *thread;

  /* Only the thread uses these, until it is joined. */
  PangoFontMap *font_map;
  PangoContext *contexts[G_N_ELEMENTS (FONTS)];
};

/* Measuring and drawing text fills the caches of fonts, shaping plans and glyphs. */
static void
load_font (PangoContext *context, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (context));
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autofree char *text = g_strconcat (pango_language_get_sample_string (NULL), "0123456789", NULL);
  cairo_surface_t *image;
  cairo_t *cr;
  int width, height;

  pango_font_description_set_weight (font, weight);
  pango_font_metrics_unref (pango_context_get_metrics (context, font, NULL));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cr = cairo_create (image);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static gpointer
preload (gpointer data)
{
  FfPreloader *self = data;

  for (guint i = 0; i < G_N_ELEMENTS (FONTS); i++)
    load_font (self->contexts[i], FONTS[i].weight);
  return NULL;
}

/* The caches are keyed by size and font options, so the context must have those of a widget. */
static PangoContext *
new_context (PangoFontMap *font_map, const char *style_class)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));
  PangoContext *context;

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);
  context = gtk_widget_create_pango_context (label);
  pango_context_set_font_map (context, font_map);
  return context;
}

FfPreloader *
ff_preloader_start (void)
{
  FfPreloader *self = g_new0 (FfPreloader, 1);

  self->font_map = pango_cairo_font_map_new ();
  for (guint i = 0; i < G_N_ELEMENTS (FONTS); i++)
    self->contexts[i] = new_context (self->font_map, FONTS[i].style_class);
  self->thread = g_thread_new ("preloader", preload, self);
  return self;
}

void
ff_preloader_finish (FfPreloader *self)
{
  g_thread_join (self->thread);
  pango_cairo_font_map_set_default (PANGO_CAIRO_FONT_MAP (self->font_map));
  for (guint i = 0; i < G_N_ELEMENTS (FONTS); i++)
    g_object_unref (self->contexts[i]);
  g_object_unref (self->font_map);
  g_free (self);
}
