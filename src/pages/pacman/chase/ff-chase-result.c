#include "pages/pacman/chase/ff-chase-result.h"

#include "config.h"

#include "pages/pacman/chase/ff-chase-descriptions.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-result-text.h"
#include "widgets/scores/ff-stars.h"

#include <glib/gi18n.h>
#include <math.h>

struct _FfChaseResult
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *summary;
  GtkLabel *heading;
  GtkLabel *score;
  GtkWidget *best_badge;
  GtkLabel *standing;
  FfStars *stars;
  GtkLabel *goal;
  GtkListBox *parts;
  GtkWidget *top_ten_box;
  GtkListBox *top_ten;
  GtkWidget *buttons;
  GtkWidget *minor_buttons;
  GtkWidget *again;

  FfChaseRecording *recording;
  FfChaseAids aids;
  FfChaseScores *scores;
  int n_stars; /* on show, or -1 */
};

G_DEFINE_FINAL_TYPE (FfChaseResult, ff_chase_result, GTK_TYPE_BOX)

static const FfChaseScore *
get_score (FfChaseResult *self)
{
  return &ff_chase_recording_get_state (self->recording)->score;
}

/* The lists */

typedef struct
{
  const char *icon_name, *rank; /* one of the two */
  const char *text, *mark, *points;
  const char *spoken;
} Row;

static GtkWidget *
add_row (GtkListBox *list, Row contents)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FF_RESOURCE_PATH "/chase-result-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  GtkLabel *points = GTK_LABEL (gtk_builder_get_object (builder, "points"));

  g_object_set (gtk_builder_get_object (builder, "icon"), "icon-name", contents.icon_name,
                "visible", contents.icon_name != NULL, NULL);
  ff_label_show_or_hide (GTK_LABEL (gtk_builder_get_object (builder, "rank")), contents.rank);
  ff_label_show_or_hide (GTK_LABEL (gtk_builder_get_object (builder, "mark")), contents.mark);
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "text")), contents.text);
  gtk_label_set_label (points, contents.points);
  ff_widget_keep_left_to_right (GTK_WIDGET (points));
  ff_widget_set_accessible_label (row, contents.spoken);
  gtk_list_box_append (list, row);
  return row;
}

/* Frees @text. */
static void
add_part (FfChaseResult *self, const char *icon_name, char *text, double points)
{
  g_autofree char *number = ff_describe_points (points, "+");
  /* Translators: a part of a score, such as "12 fruit: +30". */
  g_autofree char *spoken = g_strdup_printf (C_ ("part of a score", "%s: %s"), text, number);
  GtkWidget *row =
      add_row (self->parts, (Row){ icon_name, .text = text, .points = number, .spoken = spoken });

  ff_widget_set_css_class (row, "zero", points == 0);
  ff_widget_set_css_class (row, "cost", points < 0);
  g_free (text);
}

static void
show_parts (FfChaseResult *self)
{
  const FfChaseScore *score = get_score (self);
  const guint n_hits = score->n_hits, n_bumps = score->n_bumps;

  ff_list_box_clear (self->parts);
  add_part (self, "ff-fruit-symbolic",
            g_strdup_printf (ngettext ("%'u fruit", "%'u fruit", score->n_fruit), score->n_fruit),
            score->fruit_points);
  add_part (
      self, "ff-pacman-symbolic",
      g_strdup_printf (ngettext ("%'u pacman", "%'u pacmen", score->n_pacmen), score->n_pacmen),
      score->pacman_points);
  add_part (self, "ff-timer-symbolic", g_strdup (_ ("Seconds left")), score->time_bonus);
  add_part (self, "ff-ghost-symbolic",
            g_strdup_printf (ngettext ("%'u ghost hit", "%'u ghost hits", n_hits), n_hits),
            -FF_CHASE_HIT_COST * score->n_hits);
  add_part (self, "ff-box-symbolic",
            g_strdup_printf (ngettext ("%'u bump", "%'u bumps", n_bumps), n_bumps),
            -FF_CHASE_BUMP_COST * score->n_bumps);
}

/* NULL at full speed. */
static const char *
describe_speed (int slowdown)
{
  if (slowdown <= 1)
    return NULL;
  if (slowdown == FF_CHASE_IN_STEPS)
    return _ ("Played in steps.");
  return slowdown == 2 ? _ ("Played at half speed.") : _ ("Played at a quarter of the speed.");
}

static void
add_entry (FfChaseResult *self, guint rank, gboolean is_this_game)
{
  const FfChaseEntry *entry = ff_chase_scores_get (self->scores, rank);
  const char *speed = describe_speed (entry->slowdown);
  const char *mark = entry->slowdown == 2 ? "½" : entry->slowdown == 4 ? "¼" : _ ("In Steps");
  g_autofree char *date = is_this_game ? g_strdup (_ ("This game")) : ff_format_date (entry->time);
  g_autofree char *number = g_strdup_printf ("%u", rank);
  g_autofree char *points = ff_describe_points (entry->points, "");
  g_autofree char *line = g_strdup_printf (_ ("%u. %s, %s"), rank, points, date);
  g_autofree char *spoken = g_strjoin (". ", line, speed, NULL);
  GtkWidget *row =
      add_row (self->top_ten, (Row){ NULL, number, date, speed ? mark : NULL, points, spoken });

  gtk_widget_set_tooltip_text (row, speed);
  ff_widget_set_css_class (row, "latest", is_this_game);
}

static void
show_top_ten (FfChaseResult *self, guint own_rank)
{
  ff_list_box_clear (self->top_ten);
  for (guint rank = 1; ff_chase_scores_get (self->scores, rank) != NULL; rank++)
    add_entry (self, rank, rank == own_rank);
  gtk_widget_set_visible (self->top_ten_box, ff_chase_scores_has_best (self->scores));
}

/* The summary */

static char *
describe_standing (FfChaseResult *self, guint rank)
{
  const char *speed = describe_speed (self->aids.slowdown);
  g_autofree char *place = NULL;

  if (self->aids.is_assisted)
    return g_strdup (_ ("The bot steered, so this game earns no stars and is not in the top ten."));
  if (rank <= 1)
    return g_strdup (speed);

  place = g_strdup_printf (_ ("Number %u in the top ten!"), rank);
  return g_strjoin ("\n", place, speed, NULL);
}

static char *
describe_goal (double score, FfStarScale scale)
{
  const int n_stars = ff_chase_stars_count (score, scale);
  const double lead = round (score * 10) - round (scale.bot_score * 10);
  g_autofree char *bot = ff_describe_points (scale.bot_score, "");
  g_autofree char *next = NULL;

  if (lead > 0)
    return g_strdup_printf (_ ("You beat the bot, which scored %s!"), bot);
  if (lead == 0)
    return g_strdup (_ ("You matched the bot!"));
  if (n_stars == FF_CHASE_MAX_STARS)
    return g_strdup_printf (_ ("The bot scored %s."), bot);

  next = ff_describe_points (ff_chase_stars_get_threshold (n_stars + 1, scale), "");
  return g_strdup_printf (n_stars == 0 ? _ ("The bot scored %s.\nScore %s for a star.")
                                       : _ ("The bot scored %s.\nScore %s for the next star."),
                          bot, next);
}

static void
show_stars (FfChaseResult *self)
{
  const double score = ff_chase_score_get_total (get_score (self));
  const FfStarScale *scale = ff_chase_scores_get_scale (self->scores);
  const gboolean is_known = scale != NULL;
  const int n_stars = is_known ? ff_chase_stars_count (score, *scale) : 0;
  g_autofree char *goal = is_known ? describe_goal (score, *scale)
                                   : g_strdup (_ ("The stars come when the bot has played too."));

  /* Setting them again would restart their animation. */
  if (n_stars != self->n_stars)
    ff_stars_set (self->stars, n_stars, FF_CHASE_MAX_STARS);
  self->n_stars = n_stars;
  gtk_widget_set_visible (GTK_WIDGET (self->stars), !self->aids.is_assisted);
  ff_label_show_or_hide (self->goal, self->aids.is_assisted ? NULL : goal);
}

static void
describe_for_screen_reader (FfChaseResult *self, gboolean is_best)
{
  g_autoptr (GString) text = g_string_new (gtk_label_get_label (self->heading));
  g_autofree char *score =
      g_strdup_printf ("%s %s", _ ("Score"), gtk_label_get_label (self->score));
  g_autofree char *stars = ff_stars_describe (self->n_stars, FF_CHASE_MAX_STARS);

  g_string_append_printf (text, ". %s.", score);
  if (is_best)
    g_string_append_printf (text, " %s", _ ("New Best!"));
  if (gtk_widget_get_visible (GTK_WIDGET (self->standing)))
    g_string_append_printf (text, " %s", gtk_label_get_label (self->standing));
  if (!self->aids.is_assisted && ff_chase_scores_get_scale (self->scores) != NULL)
    g_string_append_printf (text, " %s. %s", stars, gtk_label_get_label (self->goal));

  ff_widget_set_accessible_label (self->score, score);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->again), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  g_strdelimit (text->str, "\n", ' '), -1);
}

static void
show_scores (FfChaseResult *self)
{
  const guint rank = ff_chase_scores_get_rank (self->scores, self->recording);
  g_autofree char *standing = describe_standing (self, rank);
  /* A first game is only celebrated if it scored something. */
  const gboolean is_best = rank == 1 && (ff_chase_scores_get (self->scores, 2) != NULL ||
                                         ff_chase_score_get_total (get_score (self)) > 0);

  gtk_widget_set_visible (self->best_badge, is_best);
  ff_label_show_or_hide (self->standing, standing);
  show_stars (self);
  show_top_ten (self, rank);
  describe_for_screen_reader (self, is_best);
}

static void
forget_game (FfChaseResult *self)
{
  if (self->scores != NULL)
    g_signal_handlers_disconnect_by_data (self->scores, self);
  g_clear_object (&self->scores);
  g_clear_pointer (&self->recording, ff_chase_recording_unref);
}

void
ff_chase_result_show (FfChaseResult *self,
                      FfChaseRecording *recording,
                      FfChaseAids aids,
                      FfChaseScores *scores)
{
  const FfChase *state = ff_chase_recording_get_state (recording);
  g_autofree char *score = ff_describe_points (ff_chase_score_get_total (&state->score), "");

  g_return_if_fail (FF_IS_CHASE_RESULT (self) && FF_IS_CHASE_SCORES (scores));

  ff_chase_recording_ref (recording);
  g_object_ref (scores);
  forget_game (self);
  self->recording = recording;
  self->scores = scores;
  self->aids = aids;
  self->n_stars = -1;
  g_signal_connect_swapped (scores, "changed", G_CALLBACK (show_scores), self);

  gtk_label_set_label (self->heading,
                       state->n_fruit_left == 0 ? _ ("All Fruit Gone") : _ ("Time Is Up"));
  gtk_label_set_label (self->score, score);
  show_parts (self);
  show_scores (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

void
ff_chase_result_set_compact (FfChaseResult *self, gboolean is_compact)
{
  GtkWidget *from, *to;

  g_return_if_fail (FF_IS_CHASE_RESULT (self));

  from = gtk_widget_get_parent (self->minor_buttons);
  to = is_compact ? GTK_WIDGET (self->summary) : self->buttons;
  if (from == to)
    return;

  gtk_box_remove (GTK_BOX (from), self->minor_buttons);
  gtk_box_insert_child_after (GTK_BOX (to), self->minor_buttons, gtk_widget_get_first_child (to));
}

static gboolean
forward_key (
    GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType state, GtkWidget *map)
{
  return gtk_event_controller_key_forward (keys, map);
}

void
ff_chase_result_forward_keys_to (FfChaseResult *self, GtkWidget *map)
{
  GtkEventController *keys;

  g_return_if_fail (FF_IS_CHASE_RESULT (self));

  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (forward_key), map, 0);
  gtk_widget_add_controller (self->again, keys);
}

/* The widget */

static gboolean
ff_chase_result_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (FF_CHASE_RESULT (widget)->again);
}

static void
ff_chase_result_dispose (GObject *object)
{
  forget_game (FF_CHASE_RESULT (object));

  G_OBJECT_CLASS (ff_chase_result_parent_class)->dispose (object);
}

static void
ff_chase_result_class_init (FfChaseResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_chase_result_dispose;
  widget_class->grab_focus = ff_chase_result_grab_focus;

  g_type_ensure (FF_TYPE_STARS);
  ff_widget_class_set_template (widget_class, "chase-result");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, scroller);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, heading);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, score);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, best_badge);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, standing);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, stars);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, goal);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, parts);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, top_ten_box);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, top_ten);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, buttons);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, summary);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, minor_buttons);
  gtk_widget_class_bind_template_child (widget_class, FfChaseResult, again);
}

/* A long translation takes a second line instead of widening the panel. */
static void
wrap_labels (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    g_object_set (widget, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    wrap_labels (child);
}

static void
ff_chase_result_init (FfChaseResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_widget_keep_left_to_right (GTK_WIDGET (self->score));
  wrap_labels (self->buttons);
}
