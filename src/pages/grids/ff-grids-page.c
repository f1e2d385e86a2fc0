#include "pages/grids/ff-grids-page.h"

#include "games/grids/ff-grids-game.h"
#include "pages/grids/ff-grids-board.h"
#include "pages/grids/ff-grids-help.h"
#include "pages/grids/ff-grids-scoreboard.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

struct _FfGridsPage
{
  FfBoardPage parent_instance;

  FfGridsBoard *board;
  GtkWidget *match;
  GtkLabel *game;
  GtkLabel *sides;
  GtkWidget *swap;

  int last_bots[2]; /* the kinds of the players when one of them was last a bot */
};

G_DEFINE_FINAL_TYPE (FfGridsPage, ff_grids_page, FF_TYPE_BOARD_PAGE)

static FfOptions
read_options (GSettings *settings)
{
  g_autofree char *rule_set = g_settings_get_string (settings, "rule-set");
  g_autofree char *board = g_settings_get_string (settings, "board");

  return (FfOptions){ {
      [FF_GRIDS_COLUMNS] = g_settings_get_int (settings, "columns"),
      [FF_GRIDS_ROWS] = g_settings_get_int (settings, "rows"),
      [FF_GRIDS_GAMES] = g_str_equal (rule_set, "match") ? 2 : 1,
      [FF_GRIDS_BOARD_KIND] = g_str_equal (board, "dealt") ? FF_GRIDS_DEALT : FF_GRIDS_PLAIN,
  } };
}

/* The players. Each game records its own. The settings hold those for the next game, and every
 * choice made on this page updates them. */

/* The names of both the settings keys and the actions, for Red and for Blue. */
static const char *const KIND_KEYS[] = { "red-player", "blue-player" };
static const char *const NAME_KEYS[] = { "red-name", "blue-name" };

static FfBoardGame *
get_game (gpointer page)
{
  return FF_BOARD_GAME (ff_page_get_game (FF_PAGE (page)));
}

static FfPlayer
read_player (GSettings *settings, int side)
{
  g_autofree char *name = g_settings_get_string (settings, NAME_KEYS[side]);
  FfPlayer player = { FF_GRIDS_KIND (g_settings_get_enum (settings, KIND_KEYS[side])) };

  ff_player_set_name (player.name, name);
  return player;
}

static gboolean
is_untouched (FfBoardGame *game)
{
  return ff_board_game_get_record (game)->moves->len == 0 &&
         ff_game_get_file (FF_GAME (game)) == NULL;
}

/* Gives a new game the players of the settings. Saves of version 1 have no players either: the
 * settings are right for a resumed game, but a game opened from a file gets two unnamed people. A
 * game that was branched from another is marked as helped, and keeps its players even if it has no
 * moves. */
static void
ff_grids_page_prepare (FfBoardPage *page, FfBoardGame *game)
{
  GSettings *settings = ff_board_page_get_settings (page);
  const FfRecord *record = ff_board_game_get_record (game);
  const FfPlayer preferred[] = { read_player (settings, 0), read_player (settings, 1) };
  const FfPlayer unknown[] = { { FF_PLAYER_PERSON }, { FF_PLAYER_PERSON } };
  const gboolean is_from_file =
      ff_game_get_file (FF_GAME (game)) != NULL && !ff_game_is_modified (FF_GAME (game));

  if (record->has_players && (record->helped || !is_untouched (game)))
    ff_grids_game_assign_players (game, record->players);
  else
    ff_grids_game_assign_players (game,
                                  is_from_file && record->moves->len > 0 ? unknown : preferred);
}

/* Copies the kind or the name that the setting @key holds to the game's player. */
static void
apply_setting (FfGridsPage *self, const char *key)
{
  const int side = g_str_has_prefix (key, "blue");
  const FfPlayer preferred = read_player (ff_board_page_get_settings (FF_BOARD_PAGE (self)), side);
  FfPlayer player = ff_board_game_get_record (get_game (self))->players[side];

  if (g_str_equal (key, KIND_KEYS[side]))
    player.kind = preferred.kind;
  else
    g_strlcpy (player.name, preferred.name, sizeof player.name);
  ff_grids_game_set_player (get_game (self), side, &player);
}

static void
on_player_chosen (GSimpleAction *action, GVariant *value, gpointer self)
{
  const char *key = g_action_get_name (G_ACTION (action));

  if (g_settings_set_value (ff_board_page_get_settings (self), key, value))
    apply_setting (self, key);
}

static void
choose_kind (FfGridsPage *self, int side, int kind)
{
  if (g_settings_set_enum (ff_board_page_get_settings (FF_BOARD_PAGE (self)), KIND_KEYS[side],
                           FF_GRIDS_STRENGTH (kind)))
    apply_setting (self, KIND_KEYS[side]);
}

static void
on_two_people (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  FfGridsPage *self = user_data;
  const int bots[] = { self->last_bots[0], self->last_bots[1] };

  for (int side = 0; side < 2; side++)
    choose_kind (self, side, g_variant_get_boolean (state) ? FF_PLAYER_PERSON : bots[side]);
  memcpy (self->last_bots, bots, sizeof bots);
}

/* The base class applies a new rule set at once to a plain board without moves. This does the same
 * for a dealt one. */
static void
apply_rule_set (FfGridsPage *self)
{
  const FfOptions preferred = read_options (ff_board_page_get_settings (FF_BOARD_PAGE (self)));
  const FfOptions *current = &ff_board_game_get_position (get_game (self))->options;
  g_autoptr (FfGame) next = NULL;

  if (current->values[FF_GRIDS_BOARD_KIND] != FF_GRIDS_DEALT || !is_untouched (get_game (self)) ||
      ff_options_equal (current, &preferred))
    return;

  next = FF_PAGE_GET_CLASS (self)->new_game (FF_PAGE (self));
  ff_page_set_game (FF_PAGE (self), next);
}

/* A name changed in the preferences applies at once. A change of kind, as from another instance,
 * applies only to a game that has not begun. */
static void
ff_grids_page_setting_changed (FfBoardPage *page, const char *key)
{
  if (g_str_has_suffix (key, "-name") ||
      (g_str_has_suffix (key, "-player") && is_untouched (get_game (page))))
    apply_setting (FF_GRIDS_PAGE (page), key);
  else if (!g_str_has_suffix (key, "-player"))
    apply_rule_set (FF_GRIDS_PAGE (page));
}

static void
set_state (FfGridsPage *self, const char *name, GVariant *state)
{
  GAction *action = g_action_map_lookup_action (ff_page_get_actions (FF_PAGE (self)), name);

  g_simple_action_set_state (G_SIMPLE_ACTION (action), state);
}

/* Updates the controls that choose the players. Once the game is over, they show the players of the
 * next game. A problem has no choice. */
static void
show_kinds (FfGridsPage *self, GSettings *settings)
{
  const FfRecord *record = ff_board_game_get_record (get_game (self));
  const gboolean has_choice = !ff_grids_game_is_problem (get_game (self));
  GActionMap *actions = ff_page_get_actions (FF_PAGE (self));
  gboolean has_bot = FALSE;
  int kinds[2];

  for (int side = 0; side < 2; side++)
    {
      kinds[side] = ff_board_game_is_over (get_game (self)) ? read_player (settings, side).kind
                                                            : record->players[side].kind;
      has_bot |= kinds[side] != FF_PLAYER_PERSON;
      set_state (self, KIND_KEYS[side],
                 g_variant_new_string (record->rules->player_kinds->words[kinds[side]]));
      ff_action_set_enabled (actions, KIND_KEYS[side], has_choice);
    }

  if (has_bot && has_choice)
    memcpy (self->last_bots, kinds, sizeof kinds);
  set_state (self, "two-people", g_variant_new_boolean (!has_bot));
  ff_action_set_enabled (actions, "two-people", has_choice);
}

static FfGridsNames
get_names (FfBoardPage *page)
{
  return ff_grids_names_new (ff_board_game_get_record (get_game (page))->players);
}

/* Between the games of a match there is no dot to pick, so the focus moves to the button and back.
 */
static void
show_swap_button (FfGridsPage *self, gboolean is_shown)
{
  GtkWidget *from = is_shown ? GTK_WIDGET (self->board) : self->swap;
  gboolean moves_focus =
      is_shown != gtk_widget_get_visible (self->swap) && ff_widget_holds_focus (from);

  gtk_widget_set_visible (self->swap, is_shown);
  ff_action_set_enabled (ff_page_get_actions (FF_PAGE (self)), "swap", is_shown);
  if (moves_focus)
    gtk_widget_grab_focus (is_shown ? self->swap : GTK_WIDGET (self->board));
}

static void
ff_grids_page_update (FfBoardPage *page, const FfPosition *position, GSettings *settings)
{
  FfGridsPage *self = FF_GRIDS_PAGE (page);
  const FfGridsPosition *grids = FF_GRIDS_POSITION (position);
  FfGridsNames names = get_names (page);
  FfGridsCount count = ff_grids_count (grids);
  g_autofree char *board = g_settings_get_string (settings, "board");

  show_kinds (self, settings);
  set_state (self, "board", g_variant_new_string (board));
  ff_grids_board_set_names (self->board, &names);
  gtk_widget_set_visible (self->match, position->options.values[FF_GRIDS_GAMES] > 1);
  ff_label_printf (self->game, _ ("Game %d of 2"), grids->game);
  if (grids->game == 1)
    ff_label_printf (self->sides, _ ("%s begins the next."),
                     ff_grids_names_get (&names, FF_GRIDS_BLUE));
  else
    ff_label_printf (self->sides, _ ("This game %d–%d\nFirst game %d–%d"), count.red, count.blue,
                     grids->earlier.red, grids->earlier.blue);
  show_swap_button (self, ff_grids_awaits_swap (grids));
}

static char *
ff_grids_page_describe_end (FfBoardPage *page, const FfPosition *position)
{
  FfGridsNames names = get_names (page);
  FfGridsPlayer winner = ff_grids_get_leader (ff_grids_count_all (FF_GRIDS_POSITION (position)));
  gboolean is_match = position->options.values[FF_GRIDS_GAMES] > 1;

  if (winner == FF_GRIDS_NOBODY)
    return g_strdup (is_match ? _ ("The Match Is a Draw") : _ ("It’s a Draw"));
  return g_strdup_printf (is_match ? _ ("%s Wins the Match!") : _ ("%s Wins!"),
                          ff_grids_names_get (&names, winner));
}

/* Between two people, somebody in front of the screen has won. */
static gboolean
ff_grids_page_is_won (FfBoardPage *page, const FfPosition *end)
{
  const FfGridsPlayer winner = ff_grids_get_leader (ff_grids_count_all (FF_GRIDS_POSITION (end)));
  const FfPlayer *players = ff_board_game_get_record (get_game (page))->players;

  return winner != FF_GRIDS_NOBODY && players[winner == FF_GRIDS_BLUE].kind == FF_PLAYER_PERSON;
}

static void
on_swap (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ff_board_play (FF_BOARD (FF_GRIDS_PAGE (user_data)->board), (FfMove){ FF_GRIDS_SWAP });
}

static void
on_board_chosen (GSimpleAction *action, GVariant *value, gpointer self)
{
  g_settings_set_value (ff_board_page_get_settings (self), "board", value);
}

static void
ff_grids_page_class_init (FfGridsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfBoardPageClass *board_page_class = FF_BOARD_PAGE_CLASS (klass);

  FF_PAGE_CLASS (klass)->game_type = FF_TYPE_GRIDS_GAME;
  FF_PAGE_CLASS (klass)->help = &FF_GRIDS_HELP;
  board_page_class->read_options = read_options;
  board_page_class->prepare = ff_grids_page_prepare;
  board_page_class->setting_changed = ff_grids_page_setting_changed;
  board_page_class->tip = N_ ("Take dots in turn, and finish squares");
  board_page_class->update = ff_grids_page_update;
  board_page_class->describe_end = ff_grids_page_describe_end;
  board_page_class->is_won = ff_grids_page_is_won;

  g_type_ensure (FF_TYPE_GRIDS_BOARD);
  g_type_ensure (FF_TYPE_GRIDS_SCOREBOARD);
  ff_widget_class_set_template (widget_class, "grids-page");
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, board);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, match);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, game);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, sides);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, swap);
}

static void
ff_grids_page_init (FfGridsPage *self)
{
  static const GActionEntry actions[] = {
    { "swap", on_swap },
    { "board", on_board_chosen, "s", "'plain'" },
    { "two-people", .state = "false", .change_state = on_two_people },
    { "red-player", on_player_chosen, "s", "'person'" },
    { "blue-player", on_player_chosen, "s", "'person'" },
    { "red-name", on_player_chosen, "s" },
    { "blue-name", on_player_chosen, "s" },
  };

  self->last_bots[1] = FF_GRIDS_KIND (FF_GRIDS_EASY);
  g_action_map_add_action_entries (ff_page_get_actions (FF_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
