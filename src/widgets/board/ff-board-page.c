#include "widgets/board/ff-board-page.h"

#include "engine/board/ff-deal-code.h"
#include "widgets/board/ff-board-announcer.h"
#include "widgets/board/ff-confetti.h"
#include "widgets/board/ff-hint-controller.h"
#include "widgets/board/ff-options-button.h"
#include "widgets/ff-breakpoint-bin.h"
#include "widgets/ff-info-bar.h"
#include "widgets/ff-prompt.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-tip.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"
#include "widgets/input/ff-key-guard.h"
#include "widgets/input/ff-keys.h"
#include "widgets/results/ff-result-text.h"
#include "widgets/results/ff-results-controller.h"

#include <glib/gi18n.h>

/* Any 32-bit seed can be dealt, but random ones are kept short enough to tell a friend. */
#define MAX_RANDOM_SEED 999999

typedef struct
{
  FfInfoBar *warnings;
  FfBreakpointBin *breakpoint;
  FfTip *tip;
  AdwBin *board_bin;
  FfConfetti *confetti;
  GtkWidget *panel;
  GtkWidget *details;
  FfGoal *goal;
  AdwBin *scoreboard_bin;
  AdwBin *controls_bin;
  FfPrompt *deal_button;
  GtkWidget *next_game;
  GtkLabel *next_rule_set;
  GtkLabel *status;
  GtkWidget *daily_button;
  GtkButton *puzzles_button;
  GtkWidget *scores_button;
  FfOptionsButton *options_button;
  GMenu *game_menu;

  FfScoreboard *scoreboard;
  FfScoreStore *score_store;
  FfBoardPageScoresFunc scores_callback; /* while ff_board_page_read_scores() waits for the file */
  FfBoardAnnouncer *announcer;           /* the board owns it */
  FfHintController *hint_controller;
  FfResultsController *results_controller;
  GSettings *settings; /* the game's own */
  GSettings *app_settings;
  GSignalGroup *game_signals;
} FfBoardPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfBoardPage, ff_board_page, FF_TYPE_PAGE)

enum
{
  PROP_BOARD = 1,
  PROP_SCOREBOARD,
  PROP_CONTROLS,
  PROP_HEADING,
  PROP_FOOTER,
  PROP_MENU,
  PROP_OPTIONS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static FfBoardPagePrivate *
get_private (FfBoardPage *self)
{
  return ff_board_page_get_instance_private (self);
}

static FfBoardGame *
get_game (FfBoardPage *self)
{
  return FF_BOARD_GAME (ff_page_get_game (FF_PAGE (self)));
}

GSettings *
ff_board_page_get_settings (FfBoardPage *self)
{
  g_return_val_if_fail (FF_IS_BOARD_PAGE (self), NULL);

  return get_private (self)->settings;
}

static FfOptions
get_preferred_options (FfBoardPage *self)
{
  return FF_BOARD_PAGE_GET_CLASS (self)->read_options (get_private (self)->settings);
}

static gboolean
has_fixed_start (FfBoardGame *game)
{
  return !ff_rules_has_deals (ff_board_game_get_rules (game),
                              &ff_board_game_get_position (game)->options);
}

static FfBoard *
get_board (FfBoardPage *self)
{
  return FF_BOARD (ff_page_get_canvas (FF_PAGE (self)));
}

/* Showing the game */

/* On an upright phone the panel is a strip under the board. The score has the controls beside it,
 * and at the end the result. */
static void
orient_panel (FfBoardPage *self)
{
  FfBoardPagePrivate *priv = get_private (self);
  const gboolean is_row =
      ff_breakpoint_bin_is_portrait (priv->breakpoint) && !ff_board_game_is_over (get_game (self));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (priv->panel),
                                  is_row ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_valign (priv->details, is_row ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
}

static void
update_layout (FfBoardPage *self)
{
  FfBoardPagePrivate *priv = get_private (self);
  const gboolean is_strip = ff_breakpoint_bin_is_portrait (priv->breakpoint);
  const gboolean is_compact = ff_breakpoint_bin_is_compact (priv->breakpoint);

  ff_widget_set_css_class (GTK_WIDGET (priv->breakpoint), "small", is_compact);
  orient_panel (self);
  gtk_label_set_justify (priv->status, is_strip ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_label_set_xalign (priv->status, is_strip ? 0.5F : 0);
  gtk_widget_set_visible (GTK_WIDGET (priv->puzzles_button),
                          !is_compact &&
                              ff_board_game_get_rules (get_game (self))->puzzles != NULL);
  ff_scoreboard_set_layout (priv->scoreboard,
                            is_strip ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
                            is_compact);
}

static gboolean
is_won (FfBoardPage *self)
{
  FfBoardPageClass *klass = FF_BOARD_PAGE_GET_CLASS (self);
  const FfPosition *end = ff_board_game_get_position (get_game (self));

  if (!ff_board_game_is_over (get_game (self)))
    return FALSE;
  return klass->is_won != NULL ? klass->is_won (self, end)
                               : ff_board_game_get_rules (get_game (self))->is_won (end);
}

/* It waits for the last move's animation. */
static void
celebrate (FfBoardPage *self)
{
  ff_confetti_throw (get_private (self)->confetti, ff_board_get_move_duration (get_board (self)));
}

/* Changing the preferred rule set never changes the current game. The panel shows a button for a
 * new game under that rule set instead, unless the game is a daily deal or a puzzle. */
static void
show_next_rule_set (FfBoardPage *self, const FfOptions *current)
{
  FfBoardPagePrivate *priv = get_private (self);
  const FfRules *rules = ff_board_game_get_rules (get_game (self));
  const gboolean has_goal = gtk_widget_get_visible (GTK_WIDGET (priv->goal));
  FfOptions preferred = get_preferred_options (self);
  g_autofree char *next_name = rules->name_rule_set (&preferred);

  ff_label_printf (priv->next_rule_set, _ ("New Game: %s"), next_name);
  gtk_widget_set_visible (priv->next_game, !has_goal && !ff_options_equal (current, &preferred) &&
                                               !ff_board_game_is_over (get_game (self)));
}

/* Chooses the buttons under the result. A puzzle is played until it is solved. */
static void
show_next_steps (FfBoardPage *self, const FfPosition *end)
{
  FfScoreboard *scoreboard = get_private (self)->scoreboard;
  const FfRules *rules = ff_board_game_get_rules (get_game (self));
  const int puzzle = ff_rules_get_puzzle (rules, &end->options);

  ff_scoreboard_offer_restart (scoreboard, !has_fixed_start (get_game (self)));
  if (puzzle == 0)
    ff_scoreboard_set_next_action (
        scoreboard, has_fixed_start (get_game (self)) ? _ ("Play Again") : _ ("New Deal"),
        "win.new");
  else if (!rules->is_won (end))
    ff_scoreboard_set_next_action (scoreboard, _ ("Try Again"), "page.restart");
  else if (puzzle < rules->puzzles->n_puzzles)
    ff_scoreboard_set_next_action (scoreboard, _ (rules->puzzles->next_label), "page.next-puzzle");
  else
    ff_scoreboard_set_next_action (scoreboard, _ (rules->puzzles->title), "page.puzzles");
}

static void
show_game (FfBoardPage *self)
{
  FfBoardPagePrivate *priv = get_private (self);
  FfBoardPageClass *klass = FF_BOARD_PAGE_GET_CLASS (self);
  const FfPosition *position = ff_board_game_get_position (get_game (self));
  gboolean is_over = ff_board_game_is_over (get_game (self));
  g_autofree char *heading = is_over ? klass->describe_end (self, position) : NULL;

  if (is_over && ff_widget_holds_focus (GTK_WIDGET (priv->controls_bin)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  /* The result appears under the button that ended the game, so a double click must not reach it.
   */
  if (is_over &&
      (gtk_widget_get_state_flags (GTK_WIDGET (priv->controls_bin)) & GTK_STATE_FLAG_PRELIGHT))
    ff_widget_ignore_second_click (GTK_WIDGET (priv->scoreboard));

  ff_results_controller_update (priv->results_controller);
  if (is_over)
    show_next_steps (self, position);
  if (klass->read_options != NULL)
    show_next_rule_set (self, &position->options);
  ff_scoreboard_show (priv->scoreboard, heading);
  ff_widget_set_css_class (GTK_WIDGET (priv->breakpoint), "won", is_won (self));
  ff_widget_set_css_class (GTK_WIDGET (priv->breakpoint), "lost", is_over && !is_won (self));
  orient_panel (self);
  gtk_widget_set_visible (GTK_WIDGET (priv->controls_bin), !is_over);
  ff_action_set_enabled (ff_page_get_actions (FF_PAGE (self)), "hint", !is_over);
  ff_action_set_enabled (ff_page_get_actions (FF_PAGE (self)), "show-me", !is_over);
  if (klass->update != NULL)
    klass->update (self, position, priv->settings);
}

static char *
name_rule_set (FfBoardPage *self, FfBoardGame *game)
{
  FfBoardPageClass *klass = FF_BOARD_PAGE_GET_CLASS (self);
  const FfPosition *position = ff_board_game_get_position (game);

  return klass->name_rule_set != NULL
             ? klass->name_rule_set (position)
             : ff_board_game_get_rules (game)->name_rule_set (&position->options);
}

static void
show_deal (FfBoardPage *self)
{
  FfBoardPageClass *klass = FF_BOARD_PAGE_GET_CLASS (self);
  const FfPosition *position = ff_board_game_get_position (get_game (self));
  g_autofree char *rule_set =
      klass->format_rule_set != NULL
          ? klass->format_rule_set (position)
          : ff_deal_code_format_rule_set (ff_board_game_get_rules (get_game (self)),
                                          &position->options);
  g_autofree char *code = ff_deal_code_format (rule_set, position->seed);
  g_autofree char *name = name_rule_set (self, get_game (self));
  /* Translators: a rule set and a deal's number, such as "Classic, Deal 7". */
  g_autofree char *label = g_strdup_printf (_ ("%s, Deal\u00a0%u"), name, position->seed);

  ff_page_set_subtitle (FF_PAGE (self), name);
  ff_prompt_set_value (get_private (self)->deal_button, position->has_seed ? code : "",
                       position->has_seed ? label : _ ("No Deal Number"));
  ff_action_set_enabled (ff_page_get_actions (FF_PAGE (self)), "choose-deal",
                         !has_fixed_start (get_game (self)));
  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->deal_button),
                          !has_fixed_start (get_game (self)));
}

static void
show_game_and_players (FfBoardPage *self)
{
  show_game (self);
  ff_hint_controller_update_solver_mode (get_private (self)->hint_controller);
}

static void
submit_score (FfBoardPage *self)
{
  g_autofree char *name = g_settings_get_string (get_private (self)->app_settings, "player-name");

  ff_score_store_submit (get_private (self)->score_store, name);
  ff_results_controller_submit (get_private (self)->results_controller);
}

static void
on_game_changed (FfBoardPage *self)
{
  FfBoardPagePrivate *priv = get_private (self);

  ff_page_hide_toast (FF_PAGE (self));
  ff_tip_dismiss (priv->tip);
  show_game (self);
  submit_score (self);
  if (is_won (self) && ff_record_is_eligible (ff_board_game_get_record (get_game (self))))
    celebrate (self);
  else
    ff_confetti_stop (priv->confetti);
  ff_scoreboard_focus_next_button (priv->scoreboard);
}

/* A toast lies on the status, and gives way to a hint or a refused move. */
static void
on_status_changed (FfBoardPage *self)
{
  if (ff_board_has_message (get_board (self)))
    ff_page_hide_toast (FF_PAGE (self));
}

static void
on_game_replaced (FfBoardPage *self)
{
  FfBoardPagePrivate *priv = get_private (self);

  if (FF_BOARD_PAGE_GET_CLASS (self)->prepare != NULL)
    FF_BOARD_PAGE_GET_CLASS (self)->prepare (self, get_game (self));

  ff_confetti_stop (priv->confetti);
  ff_info_bar_show_warnings (priv->warnings, FF_GAME (get_game (self)));
  ff_hint_controller_set_game (priv->hint_controller, get_game (self));
  ff_scoreboard_leave_game (priv->scoreboard);
  ff_score_store_set_game (priv->score_store, get_game (self));
  show_deal (self);
  g_signal_group_set_target (priv->game_signals, get_game (self));
  show_game_and_players (self);

  /* Retry a submission that may have failed before the game was resumed. A finished game that was
   * only opened from a file is not modified, and is not submitted. */
  if (ff_board_game_is_over (get_game (self)) && ff_game_is_modified (FF_GAME (get_game (self))))
    submit_score (self);
}

/* New games */

guint32
ff_board_page_pick_seed (void)
{
  return g_random_int_range (1, MAX_RANDOM_SEED + 1);
}

/* Deals a game under @options, or under the preferred options if that is NULL. */
static FfGame *
new_deal (FfBoardPage *self, const FfOptions *options, guint32 seed)
{
  FfBoardPageClass *klass = FF_BOARD_PAGE_GET_CLASS (self);

  if (klass->deal != NULL)
    return FF_GAME (klass->deal (self, NULL, seed));

  return FF_GAME (ff_board_game_deal (FF_PAGE_GET_CLASS (self)->game_type,
                                      options != NULL ? *options : get_preferred_options (self),
                                      seed));
}

static FfGame *
ff_board_page_new_game (FfPage *page)
{
  return new_deal (FF_BOARD_PAGE (page), NULL, ff_board_page_pick_seed ());
}

/* Takes ownership of @game. */
static void
start_deal (FfBoardPage *self, FfGame *game)
{
  g_autofree char *name = name_rule_set (self, FF_BOARD_GAME (game));
  g_autofree char *message = g_strdup_printf (
      _ ("%s, deal %u started"), name, ff_board_game_get_position (FF_BOARD_GAME (game))->seed);

  ff_page_replace_game (FF_PAGE (self), game,
                        has_fixed_start (FF_BOARD_GAME (game)) ? _ ("New game started") : message);
  g_object_unref (game);
}

static void
ff_board_page_start_deal (FfPage *page, guint32 seed)
{
  start_deal (FF_BOARD_PAGE (page), new_deal (FF_BOARD_PAGE (page), NULL, seed));
}

/* If the start is fixed and no move has been made, nothing is lost by replacing the game, so a new
 * rule set applies at once. */
static void
on_settings_changed (FfBoardPage *self, const char *key)
{
  FfBoardGame *game = get_game (self);
  const FfRecord *record = ff_board_game_get_record (game);
  g_autoptr (FfGame) next = NULL;

  if (has_fixed_start (game) && ff_rules_get_puzzle (record->rules, &record->start->options) == 0 &&
      record->moves->len == 0 && ff_game_get_file (FF_GAME (game)) == NULL)
    next = ff_board_page_new_game (FF_PAGE (self));

  if (next != NULL &&
      !ff_options_equal (&record->start->options,
                         &ff_board_game_get_position (FF_BOARD_GAME (next))->options))
    ff_page_set_game (FF_PAGE (self), next);
  else
    show_game_and_players (self);

  if (FF_BOARD_PAGE_GET_CLASS (self)->setting_changed != NULL)
    FF_BOARD_PAGE_GET_CLASS (self)->setting_changed (self, key);
}

/* Returns NULL if there is no such rule set. A code that is only a number uses the current rule
 * set, whose name is shown beside the entry. */
static FfGame *
new_deal_from_code (FfBoardPage *self, const char *rule_set, guint32 seed)
{
  const FfPosition *position = ff_board_game_get_position (get_game (self));
  FfOptions options;

  if (rule_set == NULL)
    return new_deal (self, position->has_seed ? &position->options : NULL, seed);
  if (FF_BOARD_PAGE_GET_CLASS (self)->deal != NULL)
    return (FfGame *) FF_BOARD_PAGE_GET_CLASS (self)->deal (self, rule_set, seed);
  if (!ff_deal_code_parse_rule_set (ff_board_game_get_rules (get_game (self)), rule_set, &options))
    return NULL;
  return new_deal (self, &options, seed);
}

static char *
on_deal_chosen (FfBoardPage *self, const char *code)
{
  g_autofree char *rule_set = NULL;
  FfGame *game;
  guint32 seed;

  if (!ff_deal_code_parse (code, &rule_set, &seed))
    return g_strdup (_ ("That is no deal number. It must be from 0 to 4294967295."));

  game = new_deal_from_code (self, rule_set, seed);
  if (game == NULL)
    return g_strdup (_ ("This game has no such rule set or level."));

  start_deal (self, game);
  return NULL;
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (FfBoardGame) game = ff_board_game_restart (get_game (self));

  ff_page_replace_game (self, FF_GAME (game), _ ("Game restarted"));
}

static void
on_choose_deal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_deal (self);
  ff_prompt_popup (get_private (self)->deal_button);
}

static void
on_read_state (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_scoreboard_announce_result (get_private (self)->scoreboard);
  ff_board_announcer_read_state (get_private (self)->announcer);
}

/* The scores */

void
ff_board_page_read_scores (FfBoardPage *self, FfBoardPageScoresFunc callback)
{
  FfBoardPagePrivate *priv = get_private (self);

  g_return_if_fail (FF_IS_BOARD_PAGE (self));

  if (priv->scores_callback != NULL)
    return;

  /* Leave the name entry first, which writes what was typed there to the file. */
  if (ff_widget_holds_focus (GTK_WIDGET (priv->scoreboard)) &&
      GTK_IS_EDITABLE (gtk_window_get_focus (ff_widget_get_window (self))))
    ff_page_take_focus_from (GTK_WIDGET (priv->scoreboard));

  priv->scores_callback = callback;
  ff_score_store_read (priv->score_store);
}

static void
on_score_request_finished (FfBoardPage *self, FfScoreRequest request, FfScoreReport *report)
{
  if (request != FF_SCORE_REQUEST_READ || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  get_private (self)->scores_callback (self, report);
  get_private (self)->scores_callback = NULL;
}

static void
present_scores_window (FfBoardPage *self, FfScoreReport *report)
{
  FfScoreboard *scoreboard = get_private (self)->scoreboard;

  if (report != NULL)
    FF_SCOREBOARD_GET_CLASS (scoreboard)->present_window (scoreboard, report);
}

static void
on_scores (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_board_page_read_scores (self, present_scores_window);
}

/* Hints and Show Me */

/* Focuses the board, so that the keyboard can play the hinted move. */
static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (self);
  ff_hint_controller_give_hint (get_private (self)->hint_controller);
}

static void
on_show_me (GSimpleAction *action, GVariant *state, gpointer self)
{
  gtk_widget_grab_focus (self);
  ff_hint_controller_set_showing (get_private (self)->hint_controller,
                                  g_variant_get_boolean (state));
}

static void
on_showing_changed (FfBoardPage *self)
{
  GAction *action = g_action_map_lookup_action (ff_page_get_actions (FF_PAGE (self)), "show-me");
  gboolean showing = ff_hint_controller_is_showing (get_private (self)->hint_controller);

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (showing));
  ff_board_announcer_set_muted (get_private (self)->announcer, showing);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return ff_hint_controller_stop (get_private (FF_BOARD_PAGE (widget))->hint_controller);
}

/* The widget */

/* The panel has the board's background, so that the page is one surface. */
static void
ff_board_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GdkRGBA background = ff_color_to_rgba (ff_palette_get ().background, 1);

  gtk_snapshot_append_color (snapshot, &background,
                             &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                  (float) gtk_widget_get_height (widget)));
  GTK_WIDGET_CLASS (ff_board_page_parent_class)->snapshot (widget, snapshot);
}

/* Draws with a temporary board of the same type as the page's. It is never mapped, so it skips all
 * animation. */
static void
ff_board_page_draw_thumbnail (FfPage *page, FfGame *game, cairo_t *cr, int size)
{
  g_autoptr (FfBoard) board =
      g_object_ref_sink (g_object_new (G_OBJECT_TYPE (ff_page_get_canvas (page)), NULL));

  ff_board_set_game (board, FF_BOARD_GAME (game));
  gtk_widget_get_preferred_size (GTK_WIDGET (board), NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (board), size, size, -1, NULL);
  FF_CANVAS_GET_CLASS (board)->draw (FF_CANVAS (board), cr);
}

static void
set_scoreboard (FfBoardPage *self, FfScoreboard *scoreboard)
{
  FfBoardPagePrivate *priv = get_private (self);
  FfScoreboardClass *klass = FF_SCOREBOARD_GET_CLASS (scoreboard);
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (klass->table_mnemonic), "page.scores");

  priv->scoreboard = scoreboard;
  adw_bin_set_child (priv->scoreboard_bin, GTK_WIDGET (scoreboard));
  g_signal_connect_object (scoreboard, "record-broken", G_CALLBACK (celebrate), self,
                           G_CONNECT_SWAPPED);

  /* The scoreboard connects first, because the page's handler may give the scores away. */
  priv->score_store = ff_score_store_new (klass->format);
  ff_scoreboard_set_store (scoreboard, priv->score_store);
  g_signal_connect_object (priv->score_store, "finished", G_CALLBACK (on_score_request_finished),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->score_store, "failed", G_CALLBACK (ff_page_report_failure), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_set_tooltip_text (priv->scores_button, _ (klass->table_name));
  ff_widget_set_accessible_label (priv->scores_button, _ (klass->table_name));
  g_menu_item_set_attribute (item, "accel", "s", "<Control>t");
  g_menu_append_item (priv->game_menu, item);
}

static void
set_board (FfBoardPage *self, FfBoard *board)
{
  FfBoardPagePrivate *priv = get_private (self);

  adw_bin_set_child (priv->board_bin, GTK_WIDGET (board));
  g_signal_connect_object (board, "notify::status", G_CALLBACK (on_status_changed), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (board, "status", priv->status, "label", G_BINDING_DEFAULT);
  ff_page_set_canvas (FF_PAGE (self), FF_CANVAS (board));

  priv->announcer = ff_board_announcer_add (board);
  priv->hint_controller = ff_hint_controller_new (board);
  g_signal_connect_swapped (priv->hint_controller, "showing-changed",
                            G_CALLBACK (on_showing_changed), self);
}

static void
ff_board_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FfBoardPage *self = FF_BOARD_PAGE (object);
  FfBoardPagePrivate *priv = get_private (self);

  switch (id)
    {
    case PROP_BOARD:
      set_board (self, g_value_get_object (value));
      break;
    case PROP_SCOREBOARD:
      set_scoreboard (self, g_value_get_object (value));
      break;
    case PROP_CONTROLS:
      adw_bin_set_child (priv->controls_bin, g_value_get_object (value));
      break;
    case PROP_HEADING:
      gtk_box_insert_child_after (GTK_BOX (priv->details), g_value_get_object (value),
                                  GTK_WIDGET (priv->goal));
      break;
    case PROP_FOOTER:
      gtk_box_insert_child_after (GTK_BOX (priv->details), g_value_get_object (value),
                                  GTK_WIDGET (priv->controls_bin));
      break;
    case PROP_MENU:
      g_menu_append_section (priv->game_menu, NULL, g_value_get_object (value));
      break;
    case PROP_OPTIONS:
      ff_options_button_prepend (priv->options_button, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_up_results (FfBoardPage *self)
{
  FfBoardPagePrivate *priv = get_private (self);
  const FfRules *rules = ff_board_game_type_get_rules (FF_PAGE_GET_CLASS (self)->game_type);
  g_autoptr (GMenuItem) daily = g_menu_item_new (ff_get_daily_title (rules), "page.daily");

  priv->results_controller = ff_results_controller_new (FF_PAGE (self), priv->goal);
  gtk_widget_set_tooltip_text (priv->daily_button, ff_get_daily_title (rules));
  ff_widget_set_accessible_label (priv->daily_button, ff_get_daily_title (rules));
  if (rules->puzzles != NULL)
    {
      g_autoptr (GMenu) puzzles = g_menu_new ();

      gtk_button_set_label (priv->puzzles_button, _ (rules->puzzles->title));
      g_menu_append (puzzles, _ (rules->puzzles->title), "page.puzzles");
      ff_options_button_prepend (priv->options_button, G_MENU_MODEL (puzzles));
      g_menu_prepend (priv->game_menu, _ (rules->puzzles->title), "page.puzzles");
    }

  g_menu_item_set_attribute (daily, "accel", "s", "<Control><Shift>n");
  g_menu_prepend_item (priv->game_menu, daily);
}

static void
ff_board_page_constructed (GObject *object)
{
  FfBoardPage *self = FF_BOARD_PAGE (object);
  FfBoardPagePrivate *priv = get_private (self);
  const char *name = ff_board_game_type_get_rules (FF_PAGE_GET_CLASS (self)->game_type)->name;

  set_up_results (self);
  if (FF_BOARD_PAGE_GET_CLASS (self)->read_options != NULL)
    ff_options_button_add_preferences (priv->options_button);
  ff_tip_offer (priv->tip, name, _ (FF_BOARD_PAGE_GET_CLASS (self)->tip));
  g_signal_connect_object (ff_page_get_canvas (FF_PAGE (self)), "activated-after-end",
                           G_CALLBACK (ff_scoreboard_focus_next_button), priv->scoreboard,
                           G_CONNECT_SWAPPED);

  priv->settings = ff_settings_new (name);
  g_signal_connect_object (priv->settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);

  G_OBJECT_CLASS (ff_board_page_parent_class)->constructed (object);
  update_layout (self);
}

static void
ff_board_page_dispose (GObject *object)
{
  FfBoardPagePrivate *priv = get_private (FF_BOARD_PAGE (object));

  g_clear_object (&priv->game_signals);
  g_clear_object (&priv->hint_controller);
  g_clear_object (&priv->results_controller);
  g_clear_object (&priv->score_store);
  g_clear_object (&priv->settings);
  g_clear_object (&priv->app_settings);

  G_OBJECT_CLASS (ff_board_page_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *klass)
{
  g_type_ensure (FF_TYPE_GOAL);
  g_type_ensure (FF_TYPE_INFO_BAR);
  g_type_ensure (FF_TYPE_PROMPT);
  g_type_ensure (FF_TYPE_TOP_TEN);
  g_type_ensure (FF_TYPE_CONFETTI);
  g_type_ensure (FF_TYPE_OPTIONS_BUTTON);
  g_type_ensure (FF_TYPE_TIP);
  ff_widget_class_set_template (klass, "board-page");
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, warnings);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, board_bin);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, controls_bin);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, panel);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, goal);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, daily_button);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, puzzles_button);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, scoreboard_bin);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, scores_button);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, game_menu);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, deal_button);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, next_game);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, next_rule_set);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, status);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, options_button);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, breakpoint);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, tip);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, confetti);
  gtk_widget_class_bind_template_child_private (klass, FfBoardPage, details);
  gtk_widget_class_bind_template_callback (klass, update_layout);
  gtk_widget_class_bind_template_callback (klass, on_deal_chosen);
}

static void
ff_board_page_class_init (FfBoardPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = ff_board_page_set_property;
  object_class->constructed = ff_board_page_constructed;
  object_class->dispose = ff_board_page_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = ff_board_page_snapshot;
  FF_PAGE_CLASS (klass)->entries_have_own_undo = TRUE;
  FF_PAGE_CLASS (klass)->start_deal = ff_board_page_start_deal;
  FF_PAGE_CLASS (klass)->new_game = ff_board_page_new_game;
  FF_PAGE_CLASS (klass)->draw_thumbnail = ff_board_page_draw_thumbnail;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, FF_TYPE_BOARD, flags);
  properties[PROP_CONTROLS] = g_param_spec_object ("controls", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_SCOREBOARD] =
      g_param_spec_object ("scoreboard", NULL, NULL, FF_TYPE_SCOREBOARD, flags);
  properties[PROP_HEADING] = g_param_spec_object ("heading", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_FOOTER] = g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_MENU] = g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, flags);
  properties[PROP_OPTIONS] = g_param_spec_object ("options", NULL, NULL, G_TYPE_MENU_MODEL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
ff_board_page_init (FfBoardPage *self)
{
  static const GActionEntry actions[] = {
    { "hint", on_hint },       { "show-me", .state = "false", .change_state = on_show_me },
    { "restart", on_restart }, { "choose-deal", on_choose_deal },
    { "scores", on_scores },   { "read-state", on_read_state },
  };
  static const FfKey keys[] = {
    { "<Control>h", "page.hint", N_ ("Hint") },
    { "<Control><Shift>h", "page.show-me", N_ ("Show Me") },
    { "F2|<Shift>F2", "page.read-state", N_ ("Read Out the State") },
    { "<Control>r", "page.restart", N_ ("Restart") },
    { "<Control>d", "page.choose-deal", N_ ("Deal by Number") },
    { "<Control>t", "page.scores", N_ ("Top Ten or Tally") },
    { "<Control><Shift>t", "page.statistics", N_ ("Statistics") },
    { "<Control><Shift>n", "page.daily", N_ ("Daily Deal") },
    { "<Control><Shift>r", "page.review", N_ ("Review") },
    { NULL },
  };
  FfBoardPagePrivate *priv = get_private (self);

  g_action_map_add_action_entries (ff_page_get_actions (FF_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_keys_add (self, N_ ("Board Games"), FF_KEYS_WHILE_SHOWN, keys);
  ff_keys_capture_escape (GTK_WIDGET (self), on_escape);
  ff_palette_redraw_on_change (self);
  ff_key_guard_add (GTK_WIDGET (self), priv->panel);

  priv->app_settings = ff_settings_new (NULL);
  priv->game_signals = g_signal_group_new (FF_TYPE_BOARD_GAME);
  g_signal_group_connect_swapped (priv->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (priv->game_signals, "notify::players",
                                  G_CALLBACK (show_game_and_players), self);
  g_signal_connect (self, "notify::game", G_CALLBACK (on_game_replaced), NULL);
}
