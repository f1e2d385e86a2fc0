#include "widgets/scores/ff-stars.h"

#include "widgets/ff-announce.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfStars
{
  GtkBox parent_instance;

  int n_earned, n_stars;
};

G_DEFINE_FINAL_TYPE (FfStars, ff_stars, GTK_TYPE_BOX)

static void
ff_stars_class_init (FfStarsClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ff_stars_init (FfStars *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "stars");
}

char *
ff_stars_describe (int n_earned, int n_stars)
{
  return g_strdup_printf (ngettext ("%d star of %d", "%d stars of %d", n_earned), n_earned,
                          n_stars);
}

void
ff_stars_set (FfStars *self, int n_earned, int n_stars)
{
  g_return_if_fail (FF_IS_STARS (self));

  g_autofree char *spoken = ff_stars_describe (n_earned, n_stars);
  GtkWidget *star;

  /* New images would arrive with their animation again. */
  if (n_earned == self->n_earned && n_stars == self->n_stars)
    return;

  self->n_earned = n_earned;
  self->n_stars = n_stars;
  while ((star = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), star);

  for (int i = 0; i < n_stars; i++)
    {
      star = g_object_new (GTK_TYPE_IMAGE, "icon-name",
                           i < n_earned ? "ff-star-symbolic" : "ff-star-outline-symbolic",
                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      ff_widget_set_css_class (star, "earned", i < n_earned);
      gtk_box_append (GTK_BOX (self), star);
    }
  ff_widget_set_accessible_label (self, spoken);

  /* Setting a tooltip asks the display where the pointer is, which is slow for hundreds of cards.
   */
  if (gtk_widget_get_can_target (GTK_WIDGET (self)))
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), spoken);
}

void
ff_stars_award (FfStars *self, int n_earned, int n_stars)
{
  g_return_if_fail (FF_IS_STARS (self));

  g_autofree char *spoken = ff_stars_describe (n_earned, n_stars);

  if (n_earned != self->n_earned || n_stars != self->n_stars)
    ff_announce_important (self, spoken);
  ff_stars_set (self, n_earned, n_stars);
}
