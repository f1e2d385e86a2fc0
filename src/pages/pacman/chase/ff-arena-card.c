#include "pages/pacman/chase/ff-arena-card.h"

#include "games/pacman/chase/ff-arena-list.h"
#include "pages/pacman/render/ff-scene-thumbnail.h"
#include "widgets/canvas/ff-palette.h"
#include "widgets/ff-card-grid.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/scores/ff-stars.h"

#include <glib/gi18n.h>

struct _FfArenaCard
{
  GtkBox parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *name;
  GtkLabel *description;
  FfStars *stars;
  GSignalGroup *score_signals;

  guint index;
};

G_DEFINE_FINAL_TYPE (FfArenaCard, ff_arena_card, GTK_TYPE_BOX)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer card)
{
  const FfArena *arena = ff_arena_list_get (FF_ARENA_CARD (card)->index);

  ff_scene_thumbnail_draw_arena (ff_arena_get_scene (arena), cr, width, height);
}

static void
show_stars (FfArenaCard *self, FfChaseScores *scores)
{
  const int n_stars = ff_chase_scores_get_stars (scores);
  g_autofree char *stars = ff_stars_describe (n_stars, FF_CHASE_MAX_STARS);
  /* Translators: an arena's name, its description, and "2 stars of 3" or "Not played". */
  g_autofree char *spoken =
      g_strdup_printf (C_ ("arena", "%s. %s. %s"), ff_arena_list_get_name (self->index),
                       ff_arena_list_get_description (self->index),
                       ff_chase_scores_has_best (scores) ? stars : _ ("Not played"));

  ff_stars_set (self->stars, n_stars, FF_CHASE_MAX_STARS);
  ff_card_grid_label_card (self, spoken);
}

static void
ff_arena_card_dispose (GObject *object)
{
  g_clear_object (&FF_ARENA_CARD (object)->score_signals);

  G_OBJECT_CLASS (ff_arena_card_parent_class)->dispose (object);
}

static void
ff_arena_card_class_init (FfArenaCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_arena_card_dispose;

  g_type_ensure (FF_TYPE_STARS);
  ff_widget_class_set_template (widget_class, "arena-card");
  gtk_widget_class_bind_template_child (widget_class, FfArenaCard, picture);
  gtk_widget_class_bind_template_child (widget_class, FfArenaCard, name);
  gtk_widget_class_bind_template_child (widget_class, FfArenaCard, description);
  gtk_widget_class_bind_template_child (widget_class, FfArenaCard, stars);
}

static void
ff_arena_card_init (FfArenaCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
  ff_palette_redraw_on_change (self->picture);

  self->score_signals = g_signal_group_new (FF_TYPE_CHASE_SCORES);
  g_signal_group_connect_swapped (self->score_signals, "changed", G_CALLBACK (show_stars), self);
}

void
ff_arena_card_show (FfArenaCard *self, guint index, FfChaseScores *scores)
{
  g_return_if_fail (FF_IS_ARENA_CARD (self) && index < FF_N_ARENAS);

  self->index = index;
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  gtk_label_set_label (self->name, ff_arena_list_get_name (index));
  gtk_label_set_label (self->description, ff_arena_list_get_description (index));
  g_signal_group_set_target (self->score_signals, scores);
  show_stars (self, scores);
}
