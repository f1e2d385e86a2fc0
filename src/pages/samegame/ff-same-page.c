#include "pages/samegame/ff-same-page.h"

#include "games/samegame/ff-same-game.h"
#include "pages/samegame/ff-same-board.h"
#include "pages/samegame/ff-same-help.h"
#include "pages/samegame/ff-same-solver-score.h"
#include "widgets/board/ff-ball-icon.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfSamePage
{
  FfBoardPage parent_instance;

  FfSolverSummary *solver_score;
  GtkBox *balls_left;
  GtkLabel *counts[FF_SAME_MAX_COLORS];
};

G_DEFINE_FINAL_TYPE (FfSamePage, ff_same_page, FF_TYPE_BOARD_PAGE)

static FfOptions
read_options (GSettings *settings)
{
  g_autofree char *rule_set = g_settings_get_string (settings, "rule-set");

  if (g_str_equal (rule_set, "classic"))
    return FF_SAME_CLASSIC;
  if (g_str_equal (rule_set, "tournament"))
    return FF_SAME_TOURNAMENT;

  return (FfOptions){ {
      [FF_SAME_COLUMNS] = g_settings_get_int (settings, "columns"),
      [FF_SAME_ROWS] = g_settings_get_int (settings, "rows"),
      [FF_SAME_COLORS] = g_settings_get_int (settings, "colours"),
      [FF_SAME_SCORING] = g_settings_get_enum (settings, "scoring"),
      [FF_SAME_BONUS] = g_settings_get_int (settings, "bonus"),
  } };
}

static void
ff_same_page_update (FfBoardPage *page, const FfPosition *position, GSettings *settings)
{
  FfBoardGame *game = FF_BOARD_GAME (ff_page_get_game (FF_PAGE (page)));
  FfSolverSummary *solver_score = FF_SAME_PAGE (page)->solver_score;

  /* Hide it first, because it starts the solver whenever it is given a new game while visible. */
  gtk_widget_set_visible (GTK_WIDGET (solver_score), FALSE);
  ff_solver_summary_show (solver_score, game);
  gtk_widget_set_visible (GTK_WIDGET (solver_score),
                          ff_board_game_is_over (game) &&
                              ff_board_game_get_record (game)->n_played > 0);

  for (int color = 1; color <= FF_SAME_MAX_COLORS; color++)
    {
      GtkLabel *count = FF_SAME_PAGE (page)->counts[color - 1];

      ff_label_printf (count, "%d", ff_same_count_balls (FF_SAME_POSITION (position), color));
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (count)),
                              color <= position->options.values[FF_SAME_COLORS]);
    }
}

static char *
describe_end (FfBoardPage *page, const FfPosition *position)
{
  gboolean is_cleared = ff_same_count_balls (FF_SAME_POSITION (position), 0) == 0;

  return g_strdup (is_cleared ? _ ("Board Cleared!") : _ ("Game Over"));
}

static void
ff_same_page_class_init (FfSamePageClass *klass)
{
  FfBoardPageClass *board_page_class = FF_BOARD_PAGE_CLASS (klass);

  FF_PAGE_CLASS (klass)->game_type = FF_TYPE_SAME_GAME;
  FF_PAGE_CLASS (klass)->help = &FF_SAME_HELP;
  board_page_class->read_options = read_options;
  board_page_class->tip = N_ ("Pick a group of one colour to remove it");
  board_page_class->update = ff_same_page_update;
  board_page_class->describe_end = describe_end;

  g_type_ensure (FF_TYPE_SAME_BOARD);
  g_type_ensure (FF_TYPE_SAME_SOLVER_SCORE);
  ff_widget_class_set_template (GTK_WIDGET_CLASS (klass), "samegame-page");
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), FfSamePage, balls_left);
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), FfSamePage, solver_score);
}

static void
ff_same_page_init (FfSamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < FF_SAME_MAX_COLORS; i++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      self->counts[i] = GTK_LABEL (gtk_label_new (NULL));
      gtk_box_append (GTK_BOX (box), ff_ball_icon_new (i + 1));
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->counts[i]));
      gtk_box_append (self->balls_left, box);
    }
}
