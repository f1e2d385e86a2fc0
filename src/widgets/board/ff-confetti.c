#include "widgets/board/ff-confetti.h"

#include "base/ff-random.h"
#include "widgets/board/ff-ball.h"
#include "widgets/canvas/ff-animation.h"
#include "widgets/canvas/ff-palette.h"

#define N_PIECES 140
#define N_COLORS 6
#define SECONDS 2.2
#define FADE_SECONDS 0.6
#define DRAG 2.6       /* per second */
#define FALL_SPEED 0.3 /* heights of the widget per second, once the throw is spent */

struct _FfConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  double delay;
  guint32 n_throws; /* the seed, so that no two throws are alike */
};

G_DEFINE_FINAL_TYPE (FfConfetti, ff_confetti, GTK_TYPE_WIDGET)

void
ff_confetti_throw (FfConfetti *self, double delay)
{
  double time;

  g_return_if_fail (FF_IS_CONFETTI (self));

  if (ff_animation_get_time (self->animation, &time))
    return;

  self->delay = delay;
  self->n_throws++;
  ff_animation_play (self->animation, delay + SECONDS);
}

void
ff_confetti_stop (FfConfetti *self)
{
  g_return_if_fail (FF_IS_CONFETTI (self));

  adw_animation_skip (self->animation);
}

/* Each piece leaves one of the bottom corners, and flies as a projectile with linear drag. It
 * tumbles, so its apparent height swings between full and none. */
static void
snapshot_piece (FfConfetti *self, GtkSnapshot *snapshot, int n, double time)
{
  const double width = gtk_widget_get_width (GTK_WIDGET (self));
  const double height = gtk_widget_get_height (GTK_WIDGET (self));
  const double size = CLAMP (MIN (width, height) / 45, 7, 14);
  const double spent = 1 - exp (-DRAG * time);
  const GdkRGBA rgba = ff_color_to_rgba (ff_ball_get_color (1 + n / 2 % N_COLORS),
                                         MIN (1, (SECONDS - time) / FADE_SECONDS));
  FfRandom random = ff_random_start (self->n_throws, n);
  const double across = 0.75 * ff_random_fraction (&random) * spent;
  const double up = (0.5 + 0.75 * ff_random_fraction (&random)) * spent - FALL_SPEED * time;
  const double angle = (ff_random_fraction (&random) - 0.5) * 720 * (time + 0.5);
  const double tumble = fabs (cos ((3 + 6 * ff_random_fraction (&random)) * time));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) (width * (n % 2 ? across : 1 - across)),
                                                (float) (height * (1 - up))));
  gtk_snapshot_rotate (snapshot, (float) angle);
  gtk_snapshot_append_color (
      snapshot, &rgba,
      &GRAPHENE_RECT_INIT (0, 0, (float) size, (float) (size * (0.1 + tumble / 2))));
  gtk_snapshot_restore (snapshot);
}

static void
ff_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FfConfetti *self = FF_CONFETTI (widget);
  double time;

  if (ff_animation_get_time (self->animation, &time) && time > self->delay)
    for (int i = 0; i < N_PIECES; i++)
      snapshot_piece (self, snapshot, i, time - self->delay);
}

static void
ff_confetti_dispose (GObject *object)
{
  g_clear_object (&FF_CONFETTI (object)->animation);

  G_OBJECT_CLASS (ff_confetti_parent_class)->dispose (object);
}

static void
ff_confetti_class_init (FfConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ff_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = ff_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ff_confetti_init (FfConfetti *self)
{
  self->animation = ff_animation_new (self);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
