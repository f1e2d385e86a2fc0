#include "widgets/ff-scoreboard.h"

#include "engine/ff-score-file.h"
#include "widgets/ff-page.h"
#include "widgets/ff-scores-window.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

struct _FfScoreboard
{
  AdwBin parent_instance;

  GtkLabel *score;
  GtkLabel *best;
  GtkWidget *result;
  GtkLabel *ending;
  GtkLabel *verdict;
  GtkWidget *naming;
  GtkEditable *name;

  GSettings *settings;
  FfBoardGame *game;
  FfScore entry; /* the game's, if it has a place */
  guint place;
  guint n_errands;
  gboolean awaits_table;
  gboolean awaits_name;
  gboolean has_missed; /* the top ten, as it has now ended */
};

G_DEFINE_FINAL_TYPE (FfScoreboard, ff_scoreboard, ADW_TYPE_BIN)

static guint failed_signal;

static const FfPosition *
get_position (FfScoreboard *self)
{
  return ff_board_game_get_position (self->game);
}

/* After an undo it may have ended in another way. */
static gboolean
shows_entry (FfScoreboard *self)
{
  return self->place > 0 && self->entry.points == get_position (self)->score;
}

static char *
describe_verdict (FfScoreboard *self)
{
  gboolean is_scored = ff_board_game_get_record (self->game)->scored;

  if (self->has_missed)
    return g_strdup (_ ("Not enough for the top ten."));
  if (!shows_entry (self))
    return is_scored && self->n_errands == 0 ? g_strdup (_ ("This game is already in the top ten."))
                                             : NULL;
  if (!self->awaits_name)
    return g_strdup_printf (_ ("%s is number %u in the top ten."), self->entry.name, self->place);
  if (self->place == 1)
    return g_strdup (_ ("The best score yet!"));
  return g_strdup_printf (_ ("Number %u in the top ten!"), self->place);
}

static void
show_verdict (FfScoreboard *self)
{
  g_autofree char *verdict = describe_verdict (self);

  gtk_label_set_label (self->verdict, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), verdict != NULL);
  gtk_widget_set_visible (self->naming, shows_entry (self));
}

/* The file */

typedef struct _Errand Errand;

/* The game may be another by the time that the file answers. */
struct _Errand
{
  FfScoreboard *board;
  FfBoardGame *game;
  const char *failure; /* a heading, or NULL to fail in silence */
  void (*then) (const Errand *errand, FfScoreReport *report); /* @report is NULL on failure */
};

static void
show_best (FfScoreboard *self, const FfScores *scores)
{
  const FfScore *best = ff_scores_get (scores, &get_position (self)->options, 1);

  if (best != NULL)
    ff_label_printf (self->best, _ ("Best %'d"), best->points);
  else
    gtk_label_set_label (self->best, _ ("No best score yet"));
}

static void
on_errand_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Errand *errand = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfScoreReport) report = ff_score_file_update_finish (result, &error);
  FfScoreboard *self = errand->board;

  if (report == NULL && errand->failure != NULL)
    g_signal_emit (self, failed_signal, 0, errand->failure, error->message);
  if (report != NULL && report->damage != NULL)
    g_signal_emit (self, failed_signal, 0, _ ("The Scores Were Damaged"), report->damage);
  if (report != NULL)
    show_best (self, report->scores);
  if (errand->then != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    errand->then (errand, report);

  self->n_errands--;
  show_verdict (self);
  g_object_unref (errand->game);
  g_object_unref (self);
}

static void
run_errand (FfScoreboard *self, FfScoreEdit edit, Errand errand)
{
  self->n_errands++;
  errand.board = g_object_ref (self);
  errand.game = g_object_ref (self->game);
  ff_score_file_update_async (ff_board_game_get_rules (self->game), edit, &self->entry,
                              on_errand_done, g_memdup2 (&errand, sizeof errand));
}

/* The name */

static void
keep_name (FfScoreboard *self)
{
  FfScore before = self->entry;

  if (self->place == 0)
    return;

  ff_score_set_name (&self->entry, gtk_editable_get_text (self->name));
  if (g_str_equal (self->entry.name, before.name))
    return;

  g_settings_set_string (self->settings, "player-name", self->entry.name);
  run_errand (self, ff_scores_rename, (Errand){ .failure = _ ("Could Not Keep the Name") });
}

static void
end_naming (FfScoreboard *self)
{
  keep_name (self);
  if (ff_widget_holds_focus (self->result))
    ff_page_take_focus_from (GTK_WIDGET (self));

  self->awaits_name = FALSE;
}

static void
on_named (FfScoreboard *self)
{
  end_naming (self);
  show_verdict (self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  ff_page_take_focus_from (widget);
  return TRUE;
}

void
ff_scoreboard_ask_name (FfScoreboard *self)
{
  if (self->awaits_name && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
set_usual_name (FfScoreboard *self)
{
  g_autofree char *last = g_settings_get_string (self->settings, "player-name");
  g_autofree char *account = g_utf8_make_valid (g_get_user_name (), -1);
  g_autofree char *real = g_utf8_make_valid (g_get_real_name (), -1);

  /* Each that is not blank replaces the one before. "Unknown" is GLib's word for none. */
  ff_score_set_name (&self->entry, account);
  ff_score_set_name (&self->entry, g_str_equal (real, "Unknown") ? "" : real);
  ff_score_set_name (&self->entry, last);
}

/* Entering */

static void
after_entering (const Errand *errand, FfScoreReport *report)
{
  FfScoreboard *self = errand->board;
  guint place = report != NULL ? report->place : 0;

  /* It may do better after an undo. */
  if (place == 0)
    ff_board_game_set_scored (errand->game, FALSE);
  if (errand->game != self->game)
    return;

  self->place = place;
  self->has_missed = report != NULL && place == 0;
  self->awaits_name = place > 0 && ff_board_game_is_over (self->game);
  gtk_editable_set_text (self->name, self->entry.name);
  show_verdict (self);
  ff_scoreboard_ask_name (self);
}

void
ff_scoreboard_enter (FfScoreboard *self)
{
  const FfRecord *record = ff_board_game_get_record (self->game);
  const FfPosition *position = get_position (self);

  if (!ff_board_game_is_over (self->game) || record->scored)
    return;

  self->entry = (FfScore){ position->options, position->score, g_get_real_time () / G_USEC_PER_SEC,
                           record->helped };
  set_usual_name (self);
  self->has_missed = FALSE;
  ff_board_game_set_scored (self->game, TRUE);
  run_errand (self, ff_scores_enter,
              (Errand){ .failure = _ ("Could Not Keep the Score"), .then = after_entering });
}

static void
present_table (const Errand *errand, FfScoreReport *report)
{
  FfScoreboard *self = errand->board;

  self->awaits_table = FALSE;
  if (report != NULL)
    ff_scores_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                              ff_board_game_get_rules (self->game),
                              g_steal_pointer (&report->scores), &get_position (self)->options,
                              self->place > 0 ? &self->entry : NULL);
}

void
ff_scoreboard_show_table (FfScoreboard *self)
{
  if (self->awaits_table)
    return;

  self->awaits_table = TRUE;
  keep_name (self);
  run_errand (self, NULL,
              (Errand){ .failure = _ ("Could Not Read the Scores"), .then = present_table });
}

void
ff_scoreboard_set_game (FfScoreboard *self, FfBoardGame *game)
{
  end_naming (self);
  g_set_object (&self->game, game);
  self->place = 0;
  self->has_missed = FALSE;
  run_errand (self, NULL, (Errand){ 0 });
}

void
ff_scoreboard_show (FfScoreboard *self, const char *ending)
{
  int points = get_position (self)->score;
  g_autofree char *spoken = g_strdup_printf (_ ("Score %'d"), points);

  ff_label_printf (self->score, "%'d", points);
  ff_widget_set_spoken_name (self->score, spoken);

  if (ending == NULL)
    end_naming (self);

  gtk_label_set_label (self->ending, ending);
  gtk_widget_set_visible (self->result, ending != NULL);
  show_verdict (self);
}

static void
ff_scoreboard_finalize (GObject *object)
{
  FfScoreboard *self = FF_SCOREBOARD (object);

  g_clear_object (&self->game);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (ff_scoreboard_parent_class)->finalize (object);
}

static void
ff_scoreboard_class_init (FfScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_scoreboard_finalize;

  failed_signal = g_signal_new ("failed", FF_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  ff_widget_class_set_template (widget_class, "scoreboard");
  gtk_widget_class_bind_template_child (widget_class, FfScoreboard, score);
  gtk_widget_class_bind_template_child (widget_class, FfScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, FfScoreboard, result);
  gtk_widget_class_bind_template_child (widget_class, FfScoreboard, ending);
  gtk_widget_class_bind_template_child (widget_class, FfScoreboard, verdict);
  gtk_widget_class_bind_template_child (widget_class, FfScoreboard, naming);
  gtk_widget_class_bind_template_child (widget_class, FfScoreboard, name);
  gtk_widget_class_bind_template_callback (widget_class, keep_name);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
ff_scoreboard_init (FfScoreboard *self)
{
  self->settings = ff_settings_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), FF_SCORE_MAX_NAME);
}
