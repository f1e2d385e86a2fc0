#include "widgets/results/ff-results-controller.h"

#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-calendar-window.h"
#include "widgets/results/ff-puzzle-window.h"
#include "widgets/results/ff-result-text.h"
#include "widgets/results/ff-review-window.h"
#include "widgets/results/ff-statistics-window.h"

#include <glib/gi18n.h>

struct _FfResultsController
{
  GObject parent_instance;

  FfPage *page;
  FfGoal *goal;
  const FfRules *rules;
  FfResultStore *store;
};

G_DEFINE_FINAL_TYPE (FfResultsController, ff_results_controller, G_TYPE_OBJECT)

static FfBoardGame *
get_game (FfResultsController *self)
{
  return FF_BOARD_GAME (ff_page_get_game (self->page));
}

static const FfRecord *
get_record (FfResultsController *self)
{
  return ff_board_game_get_record (get_game (self));
}

static int
get_puzzle (FfResultsController *self)
{
  return ff_rules_get_puzzle (self->rules, &get_record (self)->start->options);
}

/* Starting games. Any program can activate these actions, so their parameters are checked. */

/* If that deal is under way on the page and can still count, play simply goes on. */
static void
play (FfResultsController *self, FfOptions options, guint32 seed, const char *name)
{
  g_autoptr (FfBoardGame) game =
      ff_board_game_deal (G_OBJECT_TYPE (get_game (self)), options, seed);
  /* Translators: such as "Daily Deal started" or "Puzzle 7 started". */
  g_autofree char *message = g_strdup_printf (_ ("%s started"), name);

  if (ff_board_game_is_over (get_game (self)) || !ff_record_is_eligible (get_record (self)) ||
      memcmp (get_record (self)->start, ff_board_game_get_position (game),
              self->rules->position_size) != 0)
    ff_page_replace_game (self->page, FF_GAME (game), message);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

static void
play_puzzle (FfResultsController *self, guint32 number)
{
  g_autofree char *name = NULL;
  FfOptions options;

  if (number < 1 || number > (guint32) self->rules->puzzles->n_puzzles)
    return;

  options = self->rules->puzzles->get_options ((int) number);
  name = self->rules->name_rule_set (&options);
  play (self, options, 0, name);
}

static void
on_play_daily (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfResultsController *self = user_data;

  play (self, self->rules->daily_options, g_variant_get_uint32 (parameter),
        ff_get_daily_title (self->rules));
}

static void
on_play_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_puzzle (self, g_variant_get_uint32 (parameter));
}

static void
on_next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_puzzle (self, get_puzzle (self) + 1);
}

static void
on_try_from (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfResultsController *self = user_data;
  const guint32 n_moves = g_variant_get_uint32 (parameter);
  g_autofree char *message = g_strdup_printf (_ ("Playing on from move %u"), n_moves + 1);
  g_autoptr (FfBoardGame) game = NULL;

  if (n_moves >= get_record (self)->n_played)
    return;

  game = ff_board_game_branch (get_game (self), n_moves);
  ff_page_replace_game (self->page, FF_GAME (game), message);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

/* Opening windows */

static void
present (FfResultsController *self, GType type)
{
  ff_results_window_present (type, self->page, self->store);
}

static void
on_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, FF_TYPE_CALENDAR_WINDOW);
}

static void
on_puzzles (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, FF_TYPE_PUZZLE_WINDOW);
}

static void
on_statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, FF_TYPE_STATISTICS_WINDOW);
}

/* A review shows the solver's moves, as a hint does. */
static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfResultsController *self = user_data;

  ff_board_game_set_deal_shown (get_game (self));
  ff_review_window_present (self->page);
}

void
ff_results_controller_update (FfResultsController *self)
{
  g_return_if_fail (FF_IS_RESULTS_CONTROLLER (self));

  ff_goal_show (self->goal, get_game (self));
  ff_action_set_enabled (ff_page_get_actions (self->page), "review",
                         ff_board_game_is_over (get_game (self)) &&
                             get_record (self)->n_played > 0);
}

void
ff_results_controller_submit (FfResultsController *self)
{
  g_return_if_fail (FF_IS_RESULTS_CONTROLLER (self));

  ff_result_store_submit (self->store, get_game (self));
}

static void
ff_results_controller_finalize (GObject *object)
{
  g_clear_object (&FF_RESULTS_CONTROLLER (object)->store);

  G_OBJECT_CLASS (ff_results_controller_parent_class)->finalize (object);
}

static void
ff_results_controller_class_init (FfResultsControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_results_controller_finalize;
}

static void
ff_results_controller_init (FfResultsController *self)
{
}

FfResultsController *
ff_results_controller_new (FfPage *page, FfGoal *goal)
{
  static const GActionEntry actions[] = {
    { "daily", on_daily },   { "play-daily", on_play_daily, "u" }, { "statistics", on_statistics },
    { "review", on_review }, { "try-from", on_try_from, "u" },
  };
  static const GActionEntry puzzle_actions[] = {
    { "puzzles", on_puzzles },
    { "play-puzzle", on_play_puzzle, "u" },
    { "next-puzzle", on_next_puzzle },
  };
  FfResultsController *self = g_object_new (FF_TYPE_RESULTS_CONTROLLER, NULL);

  self->page = page;
  self->goal = goal;
  self->rules = ff_board_game_type_get_rules (FF_PAGE_GET_CLASS (page)->game_type);
  self->store = ff_result_store_new (self->rules);
  g_signal_connect_object (self->store, "failed", G_CALLBACK (ff_page_report_failure), page,
                           G_CONNECT_SWAPPED);
  ff_goal_set_store (goal, self->store);

  g_action_map_add_action_entries (ff_page_get_actions (page), actions, G_N_ELEMENTS (actions),
                                   self);
  if (self->rules->puzzles != NULL)
    g_action_map_add_action_entries (ff_page_get_actions (page), puzzle_actions,
                                     G_N_ELEMENTS (puzzle_actions), self);
  return self;
}
