#include "pages/grids/ff-grids-page.h"

#include "games/grids/ff-grids-game.h"
#include "pages/grids/ff-grids-board.h"
#include "pages/grids/ff-grids-help.h"
#include "pages/grids/ff-grids-scoreboard.h"
#include "widgets/ff-focus.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

struct _FfGridsPage
{
  FfBoardPage parent_instance;

  FfGridsBoard *board;
  GtkWidget *match;
  GtkLabel *game;
  GtkLabel *sides;
  GtkWidget *swap;
  GtkMenuButton *computer;
};

G_DEFINE_FINAL_TYPE (FfGridsPage, ff_grids_page, FF_TYPE_BOARD_PAGE)

static FfOptions
read_options (GSettings *settings)
{
  g_autofree char *rule_set = g_settings_get_string (settings, "rule-set");

  return (FfOptions){ {
      [FF_GRIDS_COLUMNS] = g_settings_get_int (settings, "columns"),
      [FF_GRIDS_ROWS] = g_settings_get_int (settings, "rows"),
      [FF_GRIDS_GAMES] = g_str_equal (rule_set, "match") ? 2 : 1,
  } };
}

/* Between the games the board has nothing to pick, so the button takes the keys. */
static void
offer_swap (FfGridsPage *self, gboolean offers)
{
  GtkWidget *from = offers ? GTK_WIDGET (self->board) : self->swap;
  gboolean moves_focus =
      offers != gtk_widget_get_visible (self->swap) && ff_widget_holds_focus (from);

  gtk_widget_set_visible (self->swap, offers);
  ff_action_set_enabled (ff_page_get_actions (FF_PAGE (self)), "swap", offers);
  if (moves_focus)
    gtk_widget_grab_focus (offers ? self->swap : GTK_WIDGET (self->board));
}

static void
ff_grids_page_update (FfBoardPage *page, const FfPosition *position, GSettings *settings)
{
  FfGridsPage *self = FF_GRIDS_PAGE (page);
  const FfGridsPosition *grids = FF_GRIDS_POSITION (position);
  FfGridsNames names = ff_grids_names_read (settings);
  FfGridsCount count = ff_grids_count (grids);

  ff_grids_board_set_names (self->board, &names);
  gtk_widget_set_visible (self->match, position->options.values[FF_GRIDS_GAMES] > 1);
  ff_label_printf (self->game, _ ("Game %d of 2"), grids->game);
  if (grids->game == 1)
    ff_label_printf (self->sides, _ ("%s begins the next."),
                     ff_grids_names_get (&names, FF_GRIDS_BLUE));
  else
    ff_label_printf (self->sides, _ ("This game %d–%d\nFirst game %d–%d"), count.red, count.blue,
                     grids->earlier.red, grids->earlier.blue);
  offer_swap (self, ff_grids_awaits_swap (grids));
}

static char *
ff_grids_page_describe_end (FfBoardPage *page, const FfPosition *position)
{
  FfGridsNames names = ff_grids_names_read (ff_board_page_get_settings (page));
  FfGridsPlayer winner = ff_grids_get_leader (ff_grids_count_all (FF_GRIDS_POSITION (position)));
  gboolean is_match = position->options.values[FF_GRIDS_GAMES] > 1;

  if (winner == FF_GRIDS_NOBODY)
    return g_strdup (is_match ? _ ("The Match Is a Draw") : _ ("It’s a Draw"));
  return g_strdup_printf (is_match ? _ ("%s Wins the Match!") : _ ("%s Wins!"),
                          ff_grids_names_get (&names, winner));
}

static void
on_swap (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ff_board_play (FF_BOARD (FF_GRIDS_PAGE (user_data)->board), (FfMove){ FF_GRIDS_SWAP });
}

static void
ff_grids_page_class_init (FfGridsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfBoardPageClass *board_page_class = FF_BOARD_PAGE_CLASS (klass);

  FF_PAGE_CLASS (klass)->game_type = FF_TYPE_GRIDS_GAME;
  FF_PAGE_CLASS (klass)->help = &FF_GRIDS_HELP;
  board_page_class->lacks_chance = TRUE;
  board_page_class->read_options = read_options;
  board_page_class->update = ff_grids_page_update;
  board_page_class->describe_end = ff_grids_page_describe_end;

  g_type_ensure (FF_TYPE_GRIDS_BOARD);
  g_type_ensure (FF_TYPE_GRIDS_SCOREBOARD);
  ff_widget_class_set_template (widget_class, "grids-page");
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, board);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, match);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, game);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, sides);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, swap);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPage, computer);
}

static void
ff_grids_page_init (FfGridsPage *self)
{
  static const GActionEntry actions[] = { { "swap", on_swap } };
  g_autoptr (GSettings) settings = ff_settings_new ("grids");
  g_autoptr (GAction) red = g_settings_create_action (settings, "red-player");
  g_autoptr (GAction) blue = g_settings_create_action (settings, "blue-player");

  g_action_map_add_action (ff_page_get_actions (FF_PAGE (self)), red);
  g_action_map_add_action (ff_page_get_actions (FF_PAGE (self)), blue);
  g_action_map_add_action_entries (ff_page_get_actions (FF_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_popover_pass_focus (gtk_menu_button_get_popover (self->computer), ff_page_take_focus_from,
                         GTK_WIDGET (self));
}
