#include "pages/pipes/ff-pipes-page.h"

#include "engine/board/ff-deal-code.h"
#include "games/pipes/ff-pipes-game.h"
#include "pages/pipes/ff-no-leaks-window.h"
#include "pages/pipes/ff-par.h"
#include "pages/pipes/ff-pipes-board.h"
#include "pages/pipes/ff-pipes-help.h"
#include "pages/pipes/levels/ff-level-chooser.h"
#include "pages/pipes/levels/ff-level-editor.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define LEVEL_PREFIX "level-" /* in a deal code */

struct _FfPipesPage
{
  FfBoardPage parent_instance;

  FfPipesBoard *board;
  FfScoreboard *scoreboard;
  FfSolverSummary *par;
  GtkLabel *level;
  GtkLabel *source;

  FfLevelLibrary *library;
};

G_DEFINE_FINAL_TYPE (FfPipesPage, ff_pipes_page, FF_TYPE_BOARD_PAGE)

static FfPipesGame *
get_game (FfPipesPage *self)
{
  return FF_PIPES_GAME (ff_page_get_game (FF_PAGE (self)));
}

static const FfPipesPosition *
get_position (FfPipesPage *self)
{
  return FF_PIPES_POSITION (ff_board_game_get_position (FF_BOARD_GAME (get_game (self))));
}

static FfOptions
get_options (FfPipesPage *self)
{
  return get_position (self)->base.options;
}

static FfLevelSet *
get_set (FfPipesPage *self)
{
  return ff_level_library_find (self->library, get_game (self));
}

/* New games */

static FfPipesGame *
new_level (FfLevelSet *set, int number, guint32 seed)
{
  FfPipesGame *game = ff_pipes_game_new_from_set (set, number, seed);

  if (!ff_level_library_is_built_in (set))
    ff_game_set_file_state (FF_GAME (game),
                            (FfFileState){ ff_level_set_get_file (set), .partly_read = TRUE });
  return game;
}

static FfPipesGame *
new_endless (FfOptions options, guint32 seed)
{
  return FF_PIPES_GAME (ff_board_game_deal (FF_TYPE_PIPES_GAME, options, seed));
}

static char *
format_rule_set (const FfPosition *position)
{
  if (FF_PIPES_POSITION (position)->number > 0)
    return g_strdup_printf (LEVEL_PREFIX "%d", FF_PIPES_POSITION (position)->number);
  return ff_deal_code_format_rule_set (ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME),
                                       &position->options);
}

/* The level's number, or in endless play the rule set. */
static char *
name_rule_set (const FfPosition *position)
{
  const FfRules *rules = ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME);
  const FfOptions table = FF_PIPES_POSITION (position)->number > 0
                              ? ff_rules_find_table (rules, position)
                              : position->options;

  return rules->name_rule_set (&table);
}

/* @rule_set names a rule set of endless play, or a level of the current set (the built-in set if
 * there is none). Returns NULL if it names neither. */
static FfPipesGame *
new_from_code (FfPipesPage *self, const char *rule_set, guint32 seed)
{
  FfLevelSet *set =
      get_set (self) != NULL ? get_set (self) : ff_level_library_get_built_in (self->library);
  FfOptions options;
  guint64 number;

  if (g_str_has_prefix (rule_set, LEVEL_PREFIX) &&
      g_ascii_string_to_unsigned (rule_set + strlen (LEVEL_PREFIX), 10, 1, ff_level_set_count (set),
                                  &number, NULL))
    return new_level (set, (int) number, seed);

  if (ff_deal_code_parse_rule_set (ff_board_game_type_get_rules (FF_TYPE_PIPES_GAME), rule_set,
                                   &options) &&
      ff_pipes_is_generated (options))
    return new_endless (options, seed);
  return NULL;
}

/* Shuffles the same level again, or in endless play generates another, unless @rule_set names a
 * different level or rule set. */
static FfBoardGame *
ff_pipes_page_deal (FfBoardPage *page, const char *rule_set, guint32 seed)
{
  FfPipesPage *self = FF_PIPES_PAGE (page);
  g_autofree char *current = NULL;
  FfLevel level;

  if (get_game (self) == NULL)
    return FF_BOARD_GAME (
        new_level (ff_level_library_get_built_in (self->library), 1, FF_PIPES_DEFAULT_SEED));

  current = format_rule_set (&get_position (self)->base);
  if (rule_set != NULL && !g_str_equal (rule_set, current))
    return (FfBoardGame *) new_from_code (self, rule_set, seed);
  if (ff_pipes_is_generated (get_options (self)))
    return FF_BOARD_GAME (new_endless (get_options (self), seed));
  if (get_set (self) != NULL)
    return FF_BOARD_GAME (new_level (get_set (self), get_position (self)->number, seed));

  level = ff_pipes_get_level (get_position (self));
  return FF_BOARD_GAME (ff_pipes_game_new (&level, get_position (self)->number, seed));
}

/* Takes ownership of @game. A toast offers the old game back, unless that was solved or untouched.
 * @message may be NULL. */
static void
switch_to_game (FfPipesPage *self, FfPipesGame *game, const char *message)
{
  g_autoptr (FfGame) next = FF_GAME (game);
  FfBoardGame *old = FF_BOARD_GAME (get_game (self));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!ff_board_game_is_over (old) && ff_board_game_get_record (old)->moves->len > 0)
    {
      ff_page_replace_game (FF_PAGE (self), next,
                            message != NULL ? message : _ ("The last level was put aside"));
      return;
    }

  ff_page_set_game (FF_PAGE (self), next);
  if (message != NULL)
    ff_page_show_toast (FF_PAGE (self), message);
}

static void
play_level (FfPipesPage *self, FfLevelSet *set, int number)
{
  switch_to_game (self, new_level (set, number, FF_PIPES_DEFAULT_SEED), NULL);
}

static void
play_endless (FfPipesPage *self, FfOptions options)
{
  switch_to_game (self, new_endless (options, ff_board_page_pick_seed ()), NULL);
}

static void
play_difficulty (FfPipesPage *self, int difficulty)
{
  play_endless (self, (FfOptions){ { [FF_PIPES_DIFFICULTY] = difficulty } });
}

static void
play_no_leaks (FfPipesPage *self, int size, gboolean wraps)
{
  play_endless (self, (FfOptions){ { [FF_PIPES_NO_LEAKS] = size, [FF_PIPES_WRAPS] = wraps } });
}

static void
on_next_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (ff_pipes_is_generated (get_options (self)))
    play_endless (self, get_options (self));
  else
    play_level (self, get_set (self), get_position (self)->number + 1);
}

static void
on_previous_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_level (self, get_set (self), get_position (self)->number - 1);
}

static void
on_endless (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play_difficulty (self, CLAMP (g_variant_get_int32 (parameter), FF_PIPES_EASY, FF_PIPES_HARD));
}

static void
on_no_leaks (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  FfNoLeaksWindow *window =
      ff_no_leaks_window_present (ff_widget_get_window (self), ff_board_page_get_settings (self));

  g_signal_connect_object (window, "chosen", G_CALLBACK (play_no_leaks), self, G_CONNECT_SWAPPED);
}

/* The chooser and the editor */

static void
present_chooser (FfBoardPage *page, FfScoreReport *report)
{
  FfPipesPage *self = FF_PIPES_PAGE (page);
  const FfRules *rules = ff_board_game_get_rules (FF_BOARD_GAME (get_game (self)));
  FfScores *scores = report != NULL ? g_steal_pointer (&report->scores) : ff_scores_new (rules);
  FfLevelChooser *chooser =
      ff_level_chooser_present (ff_widget_get_window (self), self->library, scores, get_set (self),
                                get_position (self)->number);

  g_signal_connect_object (chooser, "level-chosen", G_CALLBACK (play_level), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "endless-chosen", G_CALLBACK (play_difficulty), self,
                           G_CONNECT_SWAPPED);
}

static void
on_choose_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_board_page_read_scores (self, present_chooser);
}

static void
on_level_saved (FfPipesPage *self, FfLevelSet *set)
{
  g_autofree char *title = ff_level_library_get_title (set);
  g_autofree char *message =
      g_strdup_printf (_ ("Saved as level %d of “%s”"), ff_level_set_count (set), title);

  ff_level_library_set_opened (self->library, set);
  switch_to_game (self, new_level (set, ff_level_set_count (set), FF_PIPES_DEFAULT_SEED), message);
}

static void
on_edit_level (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfPipesPage *self = user_data;
  const gboolean has_level = !ff_pipes_is_no_leaks (get_position (self));
  const FfLevel level = has_level ? ff_pipes_get_level (get_position (self)) : (FfLevel){ 0 };
  FfLevelSet *set =
      get_set (self) != NULL ? get_set (self) : ff_level_library_get_opened (self->library);
  FfLevelEditor *editor =
      ff_level_editor_present (ff_widget_get_window (self), has_level ? &level : NULL,
                               set != NULL ? set : ff_level_library_get_built_in (self->library));

  g_signal_connect_object (editor, "saved", G_CALLBACK (on_level_saved), self, G_CONNECT_SWAPPED);
}

/* Showing the level */

static char *
describe_source (FfPipesPage *self)
{
  const FfPipesPosition *position = get_position (self);

  if (ff_pipes_is_no_leaks (position))
    return g_strdup_printf (ff_pipes_wraps (position) ? _ ("%d×%d, wraps round") : _ ("%d×%d"),
                            position->base.columns, position->base.rows);
  if (ff_pipes_is_generated (get_options (self)))
    return g_strdup (_ ("Endless Play"));
  return get_set (self) != NULL ? ff_level_library_get_title (get_set (self))
                                : g_strdup (_ ("From a saved game"));
}

static gboolean
has_next_level (FfPipesPage *self)
{
  return ff_pipes_is_generated (get_options (self)) ||
         (get_set (self) != NULL &&
          get_position (self)->number < ff_level_set_count (get_set (self)));
}

static void
show_next_action (FfPipesPage *self)
{
  const gboolean has_next = has_next_level (self);

  ff_scoreboard_set_next_action (self->scoreboard,
                                 has_next ? _ ("Next Level") : _ ("Choose a Level…"),
                                 has_next ? "page.next-level" : "page.choose-level");
}

static void
show_level (FfPipesPage *self)
{
  g_autofree char *name = name_rule_set (&get_position (self)->base);
  g_autofree char *source = describe_source (self);
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));
  FfLevelSet *set = get_set (self);
  const int number = get_position (self)->number;

  gtk_label_set_label (self->level,
                       ff_pipes_is_no_leaks (get_position (self)) ? _ ("No Leaks") : name);
  if (set != NULL)
    ff_label_printf (self->source, _ ("of %'d in %s"), ff_level_set_count (set), source);
  else
    gtk_label_set_label (self->source, source);

  ff_action_set_enabled (actions, "previous-level", set != NULL && number > 1);
  ff_action_set_enabled (actions, "next-level", has_next_level (self));
  show_next_action (self);
}

static void
on_game_replaced (FfPipesPage *self)
{
  ff_level_library_open_from_game (self->library, get_game (self));
  show_level (self);
}

static void
on_library_failed (FfPipesPage *self, const char *message)
{
  ff_page_report_failure (FF_PAGE (self), _ ("Could Not Open the Levels Again"), message);
}

static void
ff_pipes_page_update (FfBoardPage *page, const FfPosition *position, GSettings *settings)
{
  show_next_action (FF_PIPES_PAGE (page));
  ff_solver_summary_show (FF_PIPES_PAGE (page)->par,
                          FF_BOARD_GAME (get_game (FF_PIPES_PAGE (page))));
}

static char *
describe_end (FfBoardPage *page, const FfPosition *position)
{
  FfLevelSet *set = get_set (FF_PIPES_PAGE (page));
  const int number = FF_PIPES_POSITION (position)->number;
  gboolean is_last = set != NULL && number > 1 && number == ff_level_set_count (set);

  return g_strdup (is_last ? _ ("Last Level Solved!") : _ ("Level Solved!"));
}

/* The widget */

static void
ff_pipes_page_finalize (GObject *object)
{
  g_clear_object (&FF_PIPES_PAGE (object)->library);

  G_OBJECT_CLASS (ff_pipes_page_parent_class)->finalize (object);
}

static void
ff_pipes_page_class_init (FfPipesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfBoardPageClass *board_page_class = FF_BOARD_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_pipes_page_finalize;
  FF_PAGE_CLASS (klass)->game_type = FF_TYPE_PIPES_GAME;
  FF_PAGE_CLASS (klass)->help = &FF_PIPES_HELP;
  board_page_class->deal = ff_pipes_page_deal;
  board_page_class->format_rule_set = format_rule_set;
  board_page_class->name_rule_set = name_rule_set;
  board_page_class->tip = N_ ("Turn the pipes to bring water to the sink");
  board_page_class->update = ff_pipes_page_update;
  board_page_class->describe_end = describe_end;

  g_type_ensure (FF_TYPE_PAR);
  g_type_ensure (FF_TYPE_PIPES_BOARD);
  ff_widget_class_set_template (widget_class, "pipes-page");
  gtk_widget_class_bind_template_child (widget_class, FfPipesPage, board);
  gtk_widget_class_bind_template_child (widget_class, FfPipesPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, FfPipesPage, par);
  gtk_widget_class_bind_template_child (widget_class, FfPipesPage, level);
  gtk_widget_class_bind_template_child (widget_class, FfPipesPage, source);
}

/* In a right-to-left language the arrow keys are swapped, to match the side panel's mirrored
 * buttons. */
static void
add_keys (FfPipesPage *self)
{
  const gboolean is_mirrored = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL;
  const FfKey keys[] = {
    { is_mirrored ? "<Alt>Left" : "<Alt>Right", "page.next-level", N_ ("Next Level") },
    { is_mirrored ? "<Alt>Right" : "<Alt>Left", "page.previous-level", N_ ("Previous Level") },
    { "<Control>l", "page.choose-level", N_ ("Choose a Level") },
    { "<Control><Shift>l", "page.edit-level", N_ ("Make a Level") },
    { NULL },
  };

  ff_keys_add (self, N_ ("Level Editor"), FF_KEYS_LISTED_ONLY, FF_LEVEL_EDITOR_KEYS);
  ff_keys_add (self, N_ ("Pipes"), FF_KEYS_WHILE_SHOWN, keys);
}

static void
ff_pipes_page_init (FfPipesPage *self)
{
  static const GActionEntry entries[] = {
    { "next-level", on_next_level }, { "previous-level", on_previous_level },
    { "endless", on_endless, "i" },  { "choose-level", on_choose_level },
    { "edit-level", on_edit_level }, { "no-leaks", on_no_leaks },
  };
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));
  g_autoptr (GPropertyAction) click_move = NULL;

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  add_keys (self);
  click_move = g_property_action_new ("click-move", self->board, "click-move");
  g_action_map_add_action (actions, G_ACTION (click_move));

  self->library = ff_level_library_new ();
  g_signal_connect_object (self->library, "changed", G_CALLBACK (show_level), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "failed", G_CALLBACK (on_library_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::game", G_CALLBACK (on_game_replaced), NULL);
}
