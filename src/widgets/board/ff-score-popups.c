#include "widgets/board/ff-score-popups.h"

#include "widgets/canvas/ff-animation.h"
#include "widgets/canvas/ff-popup-text.h"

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

static void
draw_popup (FfScorePopups *self,
            const FfDrawContext *context,
            const FfScorePopup *popup,
            double progress)
{
  g_autofree char *text = g_strdup_printf ("+%'d", popup->points);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->board, text);
  const FfPopupText style = { ff_view_to_screen (context->view, popup->at),
                              round (CLAMP (context->view->scale * 0.8, MIN_FONT_PIXELS,
                                            MAX_FONT_PIXELS)),
                              ff_color_darken (popup->color, 0.75) };

  ff_popup_text_draw (&style, context->cr, context->view, layout, progress);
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
