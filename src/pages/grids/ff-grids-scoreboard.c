#include "pages/grids/ff-grids-scoreboard.h"

#include "pages/grids/ff-grids-player-row.h"
#include "pages/grids/ff-tally-window.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfGridsScoreboard
{
  FfScoreboard parent_instance;

  GtkLabel *caption;
  FfGridsPlayerRow *red, *blue;
  GtkLabel *tally;
};

G_DEFINE_FINAL_TYPE (FfGridsScoreboard, ff_grids_scoreboard, FF_TYPE_SCOREBOARD)

static void
ff_grids_scoreboard_show_position (FfScoreboard *board, const FfPosition *position)
{
  FfGridsScoreboard *self = FF_GRIDS_SCOREBOARD (board);
  const FfGridsPosition *grids = FF_GRIDS_POSITION (position);
  FfBoardGame *game = ff_scoreboard_get_game (board);
  FfGridsCount count = ff_grids_count_all (grids);
  FfGridsPlayer highlighted =
      ff_grids_is_over (grids) ? ff_grids_get_leader (count) : ff_grids_get_mover (grids);

  gtk_label_set_label (self->caption,
                       grids->game > 1 ? _ ("Squares in Both Games") : _ ("Squares"));
  ff_grids_player_row_show (self->red, game, count.red, highlighted == FF_GRIDS_RED);
  ff_grids_player_row_show (self->blue, game, count.blue, highlighted == FF_GRIDS_BLUE);
}

static void
ff_grids_scoreboard_show_scores (FfScoreboard *board, gconstpointer scores)
{
  GtkLabel *label = FF_GRIDS_SCOREBOARD (board)->tally;
  FfTallyEntry entry =
      ff_tally_entry_for_game (ff_board_game_get_record (ff_scoreboard_get_game (board)));

  ff_tally_look_up (scores, &entry);
  if (entry.draws > 0)
    ff_label_printf (label,
                     ngettext ("Tally %'d–%'d, %'d draw", "Tally %'d–%'d, %'d draws", entry.draws),
                     entry.wins[0], entry.wins[1], entry.draws);
  else
    ff_label_printf (label, _ ("Tally %'d–%'d"), entry.wins[0], entry.wins[1]);
}

static char *
ff_grids_scoreboard_describe_result (FfScoreboard *board)
{
  const FfPosition *position = ff_board_game_get_position (ff_scoreboard_get_game (board));
  FfGridsCount count = ff_grids_count_all (FF_GRIDS_POSITION (position));

  return g_strdup_printf (_ ("%d to %d"), MAX (count.red, count.blue), MIN (count.red, count.blue));
}

static void
ff_grids_scoreboard_class_init (FfGridsScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfScoreboardClass *board_class = FF_SCOREBOARD_CLASS (klass);

  board_class->format = &FF_TALLY_FORMAT;
  board_class->table_name = N_ ("Tally");
  board_class->table_mnemonic = N_ ("Tall_y");
  board_class->present_window = ff_tally_window_present;
  board_class->show_position = ff_grids_scoreboard_show_position;
  board_class->show_scores = ff_grids_scoreboard_show_scores;
  board_class->describe_result = ff_grids_scoreboard_describe_result;

  g_type_ensure (FF_TYPE_GRIDS_PLAYER_ROW);
  ff_widget_class_set_template (widget_class, "grids-scoreboard");
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, caption);
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, red);
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, blue);
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, tally);
}

static void
ff_grids_scoreboard_init (FfGridsScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_grids_player_row_set_up (self->red, FF_GRIDS_RED);
  ff_grids_player_row_set_up (self->blue, FF_GRIDS_BLUE);
}
