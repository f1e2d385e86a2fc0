#include "widgets/board/ff-score-popups.h"

#include "widgets/canvas/ff-animation.h"

#define MAX_POPUPS 4
#define SECONDS 1.0
#define MIN_FONT_PIXELS 22
#define MAX_FONT_PIXELS 54

struct _FfScorePopups
{
  GtkWidget *board;
  FfScorePopup popups[MAX_POPUPS];
  AdwAnimation *animations[MAX_POPUPS];
  guint oldest;
};

FfScorePopups *
ff_score_popups_new (GtkWidget *board)
{
  FfScorePopups *self = g_new0 (FfScorePopups, 1);

  self->board = board;
  for (guint i = 0; i < MAX_POPUPS; i++)
    self->animations[i] = ff_animation_new (board);
  return self;
}

void
ff_score_popups_free (FfScorePopups *self)
{
  for (guint i = 0; i < MAX_POPUPS; i++)
    g_object_unref (self->animations[i]);
  g_free (self);
}

void
ff_score_popups_add (FfScorePopups *self, FfScorePopup popup)
{
  self->popups[self->oldest] = popup;
  ff_animation_play (self->animations[self->oldest], popup.delay + SECONDS);
  self->oldest = (self->oldest + 1) % MAX_POPUPS;
}

void
ff_score_popups_clear (FfScorePopups *self)
{
  for (guint i = 0; i < MAX_POPUPS; i++)
    adw_animation_skip (self->animations[i]);
}

static PangoLayout *
new_layout (FfScorePopups *self, int points, double pixels)
{
  g_autofree char *text = g_strdup_printf ("+%'d", points);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoLayout *layout = gtk_widget_create_pango_layout (self->board, text);

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, pixels * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  return layout;
}

static void
draw_popup (FfScorePopups *self,
            const FfDrawContext *context,
            const FfScorePopup *popup,
            double progress)
{
  double pixels = round (CLAMP (context->view->scale * 0.8, MIN_FONT_PIXELS, MAX_FONT_PIXELS));
  double rise = 1.4 * pixels * adw_easing_ease (ADW_EASE_OUT_CUBIC, progress);
  double alpha = 1 - ff_animation_phase (progress, 0.65, 0.35);
  g_autoptr (PangoLayout) layout = new_layout (self, popup->points, pixels);
  FfPoint at = ff_view_to_screen (context->view, popup->at);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (context->cr, MAX (MIN (at.x - width / 2.0, context->view->width - width), 0),
                 MAX (at.y - height / 2.0, 1.4 * pixels) - rise);
  pango_cairo_layout_path (context->cr, layout);

  ff_paint_set_color (context->cr, ff_color_darken (popup->color, 0.75), alpha);
  cairo_set_line_width (context->cr, pixels / 5);
  cairo_set_line_join (context->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (context->cr);
  cairo_set_source_rgba (context->cr, 1, 1, 1, alpha);
  cairo_fill (context->cr);
}

void
ff_score_popups_draw (FfScorePopups *self, const FfDrawContext *context)
{
  for (guint i = 0; i < MAX_POPUPS; i++)
    {
      const FfScorePopup *popup = &self->popups[i];
      double time;

      if (ff_animation_get_time (self->animations[i], &time) && time >= popup->delay)
        draw_popup (self, context, popup, ff_animation_phase (time, popup->delay, SECONDS));
    }
}
