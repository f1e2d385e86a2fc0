#include "pages/pipes/levels/ff-level-card.h"

#include "games/pipes/ff-pipes-scores.h"
#include "widgets/ff-card-grid.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/scores/ff-stars.h"

#include <glib/gi18n.h>

struct _FfLevelCard
{
  GtkBox parent_instance;

  GtkLabel *number;
  FfStars *stars;
  GtkLabel *detail;

  int n_stars; /* as shown, or -1 */
};

G_DEFINE_FINAL_TYPE (FfLevelCard, ff_level_card, GTK_TYPE_BOX)

static void
ff_level_card_class_init (FfLevelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FF_TYPE_STARS);
  ff_widget_class_set_template (widget_class, "level-card");
  gtk_widget_class_bind_template_child (widget_class, FfLevelCard, number);
  gtk_widget_class_bind_template_child (widget_class, FfLevelCard, stars);
  gtk_widget_class_bind_template_child (widget_class, FfLevelCard, detail);
}

static void
ff_level_card_init (FfLevelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->n_stars = -1;
}

static char *
describe_best (const FfScore *best)
{
  if (best->par == 0)
    return g_strdup_printf (ngettext ("%'d turn", "%'d turns", best->points), best->points);
  return ff_score_format_points (best);
}

/* A record without a par earns the one star of any solution. */
static int
count_stars (const FfScore *best)
{
  return best->par > 0 ? ff_pipes_count_stars (best->points, best->par) : 1;
}

/* Scrolling reuses hundreds of cards at once, and setting the stars rebuilds their icons. */
static void
show_stars (FfLevelCard *self, int n_stars)
{
  if (self->n_stars != n_stars)
    ff_stars_set (self->stars, n_stars, FF_MAX_STARS);
  self->n_stars = n_stars;
}

static char *
describe_card (int number, const char *detail, gboolean is_solved, int n_stars)
{
  g_autofree char *stars = ff_stars_describe (n_stars, FF_MAX_STARS);

  if (n_stars > 0)
    /* Translators: read aloud, such as "Level 2, solved: Par +1, 2 stars of 3". */
    return g_strdup_printf (_ ("Level %d, solved: %s, %s"), number, detail, stars);
  return g_strdup_printf (is_solved ? _ ("Level %d, solved: %s") : _ ("Level %d, %s, not solved"),
                          number, detail);
}

void
ff_level_card_show (FfLevelCard *self, int number, const FfLevel *level, const FfScore *best)
{
  g_return_if_fail (FF_IS_LEVEL_CARD (self));

  const gboolean is_solved = best != NULL;
  const int n_stars = is_solved ? count_stars (best) : 0;
  g_autofree char *detail =
      is_solved ? describe_best (best) : g_strdup_printf (_ ("%d×%d"), level->columns, level->rows);
  g_autofree char *spoken = describe_card (number, detail, is_solved, n_stars);

  ff_label_printf (self->number, "%d", number);
  show_stars (self, n_stars);
  gtk_label_set_label (self->detail, detail);
  ff_widget_set_css_class (GTK_WIDGET (self), "success", is_solved);
  ff_widget_set_css_class (GTK_WIDGET (self->detail), "dim-label", !is_solved);
  ff_card_grid_label_card (self, spoken);
}
