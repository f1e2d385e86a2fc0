#include "games/pacman/chase/ff-chase-scores.h"

#include <glib/gi18n.h>
#include <math.h>

/* How far below the bot's score each number of stars begins, in per cent of the way to the idle
 * score. A way shorter than MIN_STAR_SCALE counts as that, so that the stars stay apart. */
static const int STAR_SHORTFALLS[FF_CHASE_MAX_STARS] = { 70, 40, 15 };
#define MIN_STAR_SCALE 10

struct _FfChaseScores
{
  GObject parent_instance;

  char *path;
  gboolean is_read, has_failed;

  /* Every write merges all that this object was given into the file as it then is. So no write
   * undoes another's, and each one makes up for any that failed. */
  FfChaseScoreTable given;
  FfChaseScoreTable table; /* the file's and the given scores together */

  FfChaseRecording *latest; /* the game last added */
  guint32 latest_id;
};

G_DEFINE_FINAL_TYPE (FfChaseScores, ff_chase_scores, G_TYPE_OBJECT)

static guint changed_signal;
static guint error_signal;
static GList *instances;

/* Drops the rounding error of a sum, so that equal scores tie. */
static double
round_score (double score)
{
  return fabs (score) < 1e9 ? round (score * 1e6) / 1e6 : CLAMP (score, -G_MAXDOUBLE, G_MAXDOUBLE);
}

double
ff_chase_stars_get_threshold (int n_stars, FfStarScale scale)
{
  double shortfall;

  g_return_val_if_fail (n_stars >= 1 && n_stars <= FF_CHASE_MAX_STARS, 0);

  shortfall = fmax (fabs (scale.bot_score - scale.idle_score), MIN_STAR_SCALE) / 100 *
              STAR_SHORTFALLS[n_stars - 1];
  return ceil (round_score (scale.bot_score - shortfall));
}

int
ff_chase_stars_count (double score, FfStarScale scale)
{
  int n_stars = FF_CHASE_MAX_STARS;

  while (n_stars > 0 && round_score (score) < ff_chase_stars_get_threshold (n_stars, scale))
    n_stars--;
  return n_stars;
}

/* The file */

static void
emit_error (FfChaseScores *self, const char *heading, const char *cause)
{
  g_autofree char *message = g_strconcat (heading, " ", cause, NULL);

  self->has_failed = TRUE;
  g_signal_emit (self, error_signal, 0, message);
}

/* Gives what a file holds to each object of its arena that lacks some of it. */
static void
share_table (const char *path, const FfChaseScoreTable *table)
{
  g_autolist (FfChaseScores) all =
      g_list_copy_deep (instances, (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = all; link != NULL; link = link->next)
    {
      FfChaseScores *scores = link->data;

      if (g_str_equal (scores->path, path) && ff_chase_score_table_merge (&scores->table, table))
        g_signal_emit (scores, changed_signal, 0);
    }
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfChaseScores) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfScoreReport) report = ff_score_file_update_finish (result, &error);

  /* Damage is reported by the first write, which sets the file aside. */
  if (report == NULL && !ff_input_error_is_refusal (error))
    emit_error (self, _ ("Could not read the scores."), error->message);

  if (report != NULL)
    {
      ff_chase_score_table_merge (report->scores, &self->table);
      self->table = *(FfChaseScoreTable *) report->scores;
    }
  self->is_read = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
finish_write (FfChaseScores *self, GAsyncResult *result, gboolean reports_failure)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfScoreReport) report = ff_score_file_update_finish (result, &error);

  if (report == NULL && reports_failure)
    emit_error (self, _ ("Could not keep the score."), error->message);
  if (report != NULL && report->damage != NULL)
    emit_error (self, _ ("The scores were damaged."), report->damage);
  if (report != NULL)
    share_table (self->path, report->scores);
}

static void
on_game_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfChaseScores) self = user_data;

  finish_write (self, result, TRUE);
}

static void
on_scale_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfChaseScores) self = user_data;

  finish_write (self, result, !self->has_failed);
}

static void
enter (FfChaseScores *self, const FfChaseScoreTable *scores, GAsyncReadyCallback callback)
{
  ff_chase_score_table_merge (&self->given, scores);
  ff_chase_score_table_merge (&self->table, scores);
  ff_score_file_update_path_async (&FF_CHASE_SCORES_FORMAT, self->path,
                                   FF_SCORE_EDIT (ff_chase_score_table_merge, &self->given),
                                   callback, g_object_ref (self));
  g_signal_emit (self, changed_signal, 0);
}

void
ff_chase_scores_add (FfChaseScores *self, FfChaseRecording *recording, int slowdown)
{
  const FfChase *state = ff_chase_recording_get_state (recording);
  FfChaseScoreTable game = { .n_entries = 1 };

  g_return_if_fail (FF_IS_CHASE_SCORES (self) && ff_chase_is_over (state));
  g_return_if_fail (slowdown == 1 || slowdown == 2 || slowdown == 4 ||
                    slowdown == FF_CHASE_IN_STEPS);

  if (recording == self->latest)
    return;

  g_clear_pointer (&self->latest, ff_chase_recording_unref);
  self->latest = ff_chase_recording_ref (recording);
  self->latest_id = g_random_int ();

  game.entries[0] =
      (FfChaseEntry){ round_score (ff_chase_score_get_total (&state->score)),
                      g_get_real_time () / G_USEC_PER_SEC, slowdown, self->latest_id };
  ff_chase_track_init (&game.best, recording);
  enter (self, &game, on_game_written);
}

void
ff_chase_scores_set_scale (FfChaseScores *self, FfStarScale scale)
{
  g_return_if_fail (FF_IS_CHASE_SCORES (self) && !isnan (scale.bot_score));

  scale.bot_score = round_score (scale.bot_score);
  enter (self, &(FfChaseScoreTable){ .has_scale = TRUE, .scale = scale }, on_scale_written);
}

/* Queries */

const FfStarScale *
ff_chase_scores_get_scale (FfChaseScores *self)
{
  g_return_val_if_fail (FF_IS_CHASE_SCORES (self), NULL);

  return self->table.has_scale ? &self->table.scale : NULL;
}

const FfChaseEntry *
ff_chase_scores_get (FfChaseScores *self, guint rank)
{
  g_return_val_if_fail (FF_IS_CHASE_SCORES (self) && rank >= 1, NULL);

  return rank <= self->table.n_entries ? &self->table.entries[rank - 1] : NULL;
}

guint
ff_chase_scores_get_rank (FfChaseScores *self, const FfChaseRecording *recording)
{
  g_return_val_if_fail (FF_IS_CHASE_SCORES (self) && recording != NULL, 0);

  if (!self->is_read || recording != self->latest)
    return 0;
  return ff_chase_score_table_find (&self->table, self->latest_id);
}

int
ff_chase_scores_get_stars (FfChaseScores *self)
{
  if (!ff_chase_scores_has_best (self) || !self->table.has_scale)
    return 0;
  return ff_chase_stars_count (self->table.entries[0].points, self->table.scale);
}

gboolean
ff_chase_scores_has_best (FfChaseScores *self)
{
  return ff_chase_scores_get (self, 1) != NULL;
}

GArray *
ff_chase_scores_get_best_path (FfChaseScores *self)
{
  return ff_chase_scores_has_best (self) ? ff_chase_track_get_path (&self->table.best) : NULL;
}

/* The object */

static void
ff_chase_scores_finalize (GObject *object)
{
  FfChaseScores *self = FF_CHASE_SCORES (object);

  instances = g_list_remove (instances, self);
  g_clear_pointer (&self->latest, ff_chase_recording_unref);
  g_free (self->path);

  G_OBJECT_CLASS (ff_chase_scores_parent_class)->finalize (object);
}

static void
ff_chase_scores_class_init (FfChaseScoresClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_chase_scores_finalize;

  changed_signal = g_signal_new ("changed", FF_TYPE_CHASE_SCORES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  error_signal = g_signal_new ("error", FF_TYPE_CHASE_SCORES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ff_chase_scores_init (FfChaseScores *self)
{
}

FfChaseScores *
ff_chase_scores_new (FfArena *arena)
{
  FfChaseScores *self = g_object_new (FF_TYPE_CHASE_SCORES, NULL);

  self->path = g_strdup_printf ("chase-scores/%s.csv", ff_arena_get_id (arena));
  instances = g_list_prepend (instances, self);
  ff_score_file_update_path_async (&FF_CHASE_SCORES_FORMAT, self->path, FF_SCORE_NO_EDIT, on_read,
                                   g_object_ref (self));
  return self;
}
