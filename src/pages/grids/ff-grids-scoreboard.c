#include "pages/grids/ff-grids-scoreboard.h"

#include "pages/grids/ff-grids-seat.h"
#include "pages/grids/ff-tally-window.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-toolkit.h"

#include <glib/gi18n.h>

struct _FfGridsScoreboard
{
  FfScoreboard parent_instance;

  GtkLabel *caption;
  FfGridsSeat *red, *blue;
  GtkLabel *tally;

  GSettings *settings;
  FfRivalry entry;
};

G_DEFINE_FINAL_TYPE (FfGridsScoreboard, ff_grids_scoreboard, FF_TYPE_SCOREBOARD)

static const FfGridsPosition *
get_position (FfScoreboard *board)
{
  return FF_GRIDS_POSITION (ff_board_game_get_position (ff_scoreboard_get_game (board)));
}

/* The two who are playing, without any results. */
static FfRivalry
get_rivals (FfScoreboard *board)
{
  FfGridsNames names = ff_grids_names_read (FF_GRIDS_SCOREBOARD (board)->settings);
  FfRivalry rivalry = { get_position (board)->base.options };

  memcpy (rivalry.names, names.plain, sizeof rivalry.names);
  return rivalry;
}

static void
ff_grids_scoreboard_show_position (FfScoreboard *board, const FfPosition *position)
{
  FfGridsScoreboard *self = FF_GRIDS_SCOREBOARD (board);
  const FfGridsPosition *grids = FF_GRIDS_POSITION (position);
  FfGridsNames names = ff_grids_names_read (self->settings);
  FfGridsCount count = ff_grids_count_all (grids);
  FfGridsPlayer foremost =
      ff_grids_is_over (grids) ? ff_grids_get_leader (count) : ff_grids_get_mover (grids);

  gtk_label_set_label (self->caption,
                       grids->game > 1 ? _ ("Squares in Both Games") : _ ("Squares"));
  ff_grids_seat_show (self->red, &names, count.red, foremost == FF_GRIDS_RED);
  ff_grids_seat_show (self->blue, &names, count.blue, foremost == FF_GRIDS_BLUE);
}

static void
ff_grids_scoreboard_show_book (FfScoreboard *board, gconstpointer book)
{
  GtkLabel *label = FF_GRIDS_SCOREBOARD (board)->tally;
  FfRivalry rivalry = get_rivals (board);

  ff_tally_look_up (book, &rivalry);
  if (rivalry.draws > 0)
    ff_label_printf (
        label, ngettext ("Tally %'d–%'d, %'d draw", "Tally %'d–%'d, %'d draws", rivalry.draws),
        rivalry.wins[0], rivalry.wins[1], rivalry.draws);
  else
    ff_label_printf (label, _ ("Tally %'d–%'d"), rivalry.wins[0], rivalry.wins[1]);
}

static char *
ff_grids_scoreboard_describe_verdict (FfScoreboard *board)
{
  FfGridsCount count = ff_grids_count_all (get_position (board));

  return g_strdup_printf (_ ("%d to %d"), MAX (count.red, count.blue), MIN (count.red, count.blue));
}

static FfScoreEdit
ff_grids_scoreboard_make_entry (FfScoreboard *board)
{
  FfRivalry *entry = &FF_GRIDS_SCOREBOARD (board)->entry;
  FfGridsPlayer winner = ff_grids_get_leader (ff_grids_count_all (get_position (board)));

  *entry = get_rivals (board);
  entry->wins[0] = winner == FF_GRIDS_RED;
  entry->wins[1] = winner == FF_GRIDS_BLUE;
  entry->draws = winner == FF_GRIDS_NOBODY;
  entry->n_helped = ff_board_game_get_record (ff_scoreboard_get_game (board))->helped;
  return FF_SCORE_EDIT (ff_tally_enter, entry);
}

static void
ff_grids_scoreboard_present_table (FfScoreboard *board, FfScoreReport *report)
{
  if (report != NULL)
    ff_tally_window_present (ff_widget_get_window (board),
                             ff_board_game_get_rules (ff_scoreboard_get_game (board)),
                             report->book);
}

/* Other players have another tally. A game whose side changes hands counts as helped. */
static void
on_settings_changed (FfScoreboard *board, const char *key)
{
  FfBoardGame *game = ff_scoreboard_get_game (board);

  if (g_str_has_suffix (key, "-player") && ff_board_game_get_record (game)->n_played > 1 &&
      !ff_board_game_is_over (game))
    ff_board_game_set_helped (game);
  ff_scoreboard_update_file (board, FF_SCORE_NO_EDIT, NULL);
}

static void
ff_grids_scoreboard_finalize (GObject *object)
{
  g_clear_object (&FF_GRIDS_SCOREBOARD (object)->settings);

  G_OBJECT_CLASS (ff_grids_scoreboard_parent_class)->finalize (object);
}

static void
ff_grids_scoreboard_class_init (FfGridsScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfScoreboardClass *board_class = FF_SCOREBOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_grids_scoreboard_finalize;
  board_class->format = &FF_TALLY_FORMAT;
  board_class->table_name = N_ ("Tally");
  board_class->table_mnemonic = N_ ("Tall_y");
  board_class->present_table = ff_grids_scoreboard_present_table;
  board_class->show_position = ff_grids_scoreboard_show_position;
  board_class->show_book = ff_grids_scoreboard_show_book;
  board_class->describe_verdict = ff_grids_scoreboard_describe_verdict;
  board_class->make_entry = ff_grids_scoreboard_make_entry;

  g_type_ensure (FF_TYPE_GRIDS_SEAT);
  ff_widget_class_set_template (widget_class, "grids-scoreboard");
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, caption);
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, red);
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, blue);
  gtk_widget_class_bind_template_child (widget_class, FfGridsScoreboard, tally);
}

static void
ff_grids_scoreboard_init (FfGridsScoreboard *self)
{
  self->settings = ff_settings_new ("grids");
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_grids_seat_set_up (self->red, FF_GRIDS_RED, self->settings);
  ff_grids_seat_set_up (self->blue, FF_GRIDS_BLUE, self->settings);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
}
