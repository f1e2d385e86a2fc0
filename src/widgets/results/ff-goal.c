#include "widgets/results/ff-goal.h"

#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-result-text.h"
#include "widgets/scores/ff-stars.h"

#include <glib/gi18n.h>

struct _FfGoal
{
  FfSolverSummary parent_instance;

  GtkLabel *title;
  GtkLabel *goal;
  GtkWidget *outcome;
  FfStars *stars;
  GtkWidget *copy;

  FfResultStore *store;
  FfDay day; /* of the game, if it is a daily deal */
};

G_DEFINE_FINAL_TYPE (FfGoal, ff_goal, FF_TYPE_SOLVER_SUMMARY)

/* Returns NULL if the scoreboard shows the target already, as its par. */
static char *
describe_target (const FfRules *rules, const FfSolution *solution)
{
  if (rules->lower_is_better)
    return NULL;
  if (solution == NULL)
    return g_strdup ("…");
  return g_strdup_printf (ff_rules_has_two_players (rules) ? _ ("Win by %'d from here")
                                                           : _ ("Target %'d"),
                          solution->score);
}

static const FfResult *
find_days_result (FfGoal *self)
{
  const FfResult *best = ff_results_find_day (ff_result_store_get_results (self->store), self->day);

  return self->day != 0 && best != NULL && best->is_finished ? best : NULL;
}

static void
show_daily (FfGoal *self, FfBoardGame *game, const FfSolution *solution)
{
  const FfRecord *record = ff_board_game_get_record (game);
  const gboolean has_outcome =
      ff_board_game_is_over (game) && ff_record_is_eligible (record) && solution != NULL;
  /* Translators: a daily deal's date, such as "5 Jun". See g_date_time_format(). */
  g_autofree char *day = ff_format_day (self->day, _ ("%-e %b"));
  g_autoptr (GString) date = g_string_new (day);
  g_autofree char *target = describe_target (record->rules, solution);

  g_string_replace (date, " ", "\u00a0", 0);
  ff_label_printf (self->title, "%s, %s", ff_get_daily_title (record->rules), date->str);
  ff_label_show_or_hide (self->goal, target);
  gtk_widget_set_visible (self->outcome, has_outcome);
  if (has_outcome)
    {
      const FfResult result = ff_result_for_game (game, solution);

      ff_stars_award (self->stars, ff_result_count_stars (&result, record->rules), FF_MAX_STARS);
    }
  else
    ff_stars_set (self->stars, 0, 0);
}

static void
show_puzzle (FfGoal *self, const FfRules *rules, const FfOptions *options)
{
  g_autofree char *name = rules->name_rule_set (options);
  g_autofree char *goal = rules->puzzles->describe_goal (options);

  gtk_label_set_label (self->title, name);
  ff_label_show_or_hide (self->goal, goal);
  gtk_widget_set_visible (self->outcome, FALSE);
}

static void
ff_goal_real_show (FfSolverSummary *summary, FfBoardGame *game, const FfSolution *solution)
{
  FfGoal *self = FF_GOAL (summary);
  const FfRecord *record = ff_board_game_get_record (game);

  if (self->day != 0)
    show_daily (self, game, solution);
  else if (ff_rules_get_puzzle (record->rules, &record->start->options) > 0)
    show_puzzle (self, record->rules, &record->start->options);
}

void
ff_goal_show (FfGoal *self, FfBoardGame *game)
{
  g_return_if_fail (FF_IS_GOAL (self));

  const FfRecord *record = ff_board_game_get_record (game);

  if (game != ff_solver_summary_get_game (FF_SOLVER_SUMMARY (self)))
    {
      /* Hide it first, because it starts the solver for any game that it is given while visible. */
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      self->day = ff_daily_find_day (record->rules, record->start, ff_day_get_today ());
      if (self->day != 0 && ff_board_game_is_over (game))
        ff_result_store_read (self->store);
    }

  ff_solver_summary_show (FF_SOLVER_SUMMARY (self), game);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->day != 0 ||
                              (ff_rules_get_puzzle (record->rules, &record->start->options) > 0 &&
                               !record->rules->is_over (record->start)));
}

static void
update_copy_button (FfGoal *self)
{
  gtk_widget_set_sensitive (self->copy, find_days_result (self) != NULL);
}

static void
on_copy (FfGoal *self)
{
  const FfResult *result = find_days_result (self);

  if (result == NULL)
    return;

  ff_copy_daily_result (GTK_WIDGET (self), ff_result_store_get_results (self->store)->rules,
                        result);
  ff_page_show_toast (FF_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), FF_TYPE_PAGE)),
                      _ ("Result copied"));
}

void
ff_goal_set_store (FfGoal *self, FfResultStore *store)
{
  g_return_if_fail (FF_IS_GOAL (self) && self->store == NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (store, "changed", G_CALLBACK (update_copy_button), self,
                           G_CONNECT_SWAPPED);
}

static void
ff_goal_finalize (GObject *object)
{
  g_clear_object (&FF_GOAL (object)->store);

  G_OBJECT_CLASS (ff_goal_parent_class)->finalize (object);
}

static void
ff_goal_class_init (FfGoalClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_goal_finalize;
  FF_SOLVER_SUMMARY_CLASS (klass)->show = ff_goal_real_show;

  g_type_ensure (FF_TYPE_STARS);
  ff_widget_class_set_template (widget_class, "goal");
  gtk_widget_class_bind_template_child (widget_class, FfGoal, title);
  gtk_widget_class_bind_template_child (widget_class, FfGoal, goal);
  gtk_widget_class_bind_template_child (widget_class, FfGoal, outcome);
  gtk_widget_class_bind_template_child (widget_class, FfGoal, stars);
  gtk_widget_class_bind_template_child (widget_class, FfGoal, copy);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
ff_goal_init (FfGoal *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
