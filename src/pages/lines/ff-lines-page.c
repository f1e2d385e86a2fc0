#include "pages/lines/ff-lines-page.h"

#include "games/lines/ff-lines-game.h"
#include "pages/lines/ff-lines-board.h"
#include "pages/lines/ff-lines-help.h"
#include "widgets/board/ff-ball-icon.h"
#include "widgets/board/ff-ball.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfLinesPage
{
  FfBoardPage parent_instance;

  FfLinesBoard *board;
  GtkWidget *limit;
  GtkLabel *moves_left;
  GtkWidget *coming_well;
  GtkBox *coming;
  FfBallIcon *icons[FF_LINES_COMING];
};

G_DEFINE_FINAL_TYPE (FfLinesPage, ff_lines_page, FF_TYPE_BOARD_PAGE)

static FfOptions
read_options (GSettings *settings)
{
  g_autofree char *rule_set = g_settings_get_string (settings, "rule-set");

  if (g_str_equal (rule_set, "hundred"))
    return FF_LINES_HUNDRED;
  return g_str_equal (rule_set, "lines-98") ? FF_LINES_98 : FF_LINES_CLASSIC;
}

static void
show_moves_left (FfLinesPage *self, const FfLinesPosition *position)
{
  const int n_moves = position->moves_left;
  g_autofree char *spoken =
      g_strdup_printf (ngettext ("%d move left", "%d moves left", n_moves), n_moves);

  gtk_widget_set_visible (self->limit, !ff_lines_is_endless (&position->base.options));
  ff_label_printf (self->moves_left, "%d", n_moves);
  ff_widget_set_accessible_label (GTK_WIDGET (self->moves_left), spoken);
}

static void
ff_lines_page_update (FfBoardPage *page, const FfPosition *position, GSettings *settings)
{
  FfLinesPage *self = FF_LINES_PAGE (page);
  const FfLinesPosition *lines = FF_LINES_POSITION (position);
  const gboolean has_coming = !ff_lines_is_challenge (&position->options);
  FfLinesPreviewMode preview_mode = { g_settings_get_boolean (settings, "show-colours"),
                                      g_settings_get_boolean (settings, "show-places") };

  ff_lines_board_set_preview_mode (self->board, preview_mode);
  show_moves_left (self, lines);
  gtk_widget_set_visible (self->coming_well, has_coming);
  for (int i = 0; i < FF_LINES_COMING && has_coming; i++)
    ff_ball_icon_set_color (self->icons[i],
                            ff_lines_get_preview_color (preview_mode, lines->coming[i].color));

  ff_action_set_enabled (ff_page_get_actions (FF_PAGE (self)), "pass",
                         has_coming && !ff_lines_is_over (lines));
}

static char *
describe_end (FfBoardPage *page, const FfPosition *position)
{
  const FfLinesPosition *lines = FF_LINES_POSITION (position);

  if (!ff_lines_is_challenge (&position->options))
    return g_strdup (ff_lines_is_won (lines) ? _ ("All Moves Played!") : _ ("Game Over"));
  if (ff_lines_is_won (lines))
    return g_strdup (_ ("Goal Reached!"));
  return g_strdup (lines->moves_left == 0 ? _ ("Out of Moves") : _ ("Game Over"));
}

static void
on_pass (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ff_board_play (FF_BOARD (FF_LINES_PAGE (user_data)->board), (FfMove){ FF_LINES_PASS });
}

static void
ff_lines_page_class_init (FfLinesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfBoardPageClass *board_page_class = FF_BOARD_PAGE_CLASS (klass);

  FF_PAGE_CLASS (klass)->game_type = FF_TYPE_LINES_GAME;
  FF_PAGE_CLASS (klass)->help = &FF_LINES_HELP;
  board_page_class->read_options = read_options;
  board_page_class->tip = N_ ("Move balls into lines of five of a colour");
  board_page_class->update = ff_lines_page_update;
  board_page_class->describe_end = describe_end;

  g_type_ensure (FF_TYPE_LINES_BOARD);
  ff_widget_class_set_template (widget_class, "lines-page");
  gtk_widget_class_bind_template_child (widget_class, FfLinesPage, board);
  gtk_widget_class_bind_template_child (widget_class, FfLinesPage, limit);
  gtk_widget_class_bind_template_child (widget_class, FfLinesPage, moves_left);
  gtk_widget_class_bind_template_child (widget_class, FfLinesPage, coming_well);
  gtk_widget_class_bind_template_child (widget_class, FfLinesPage, coming);
}

static void
ff_lines_page_init (FfLinesPage *self)
{
  static const GActionEntry actions[] = { { "pass", on_pass } };

  g_action_map_add_action_entries (ff_page_get_actions (FF_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < FF_LINES_COMING; i++)
    {
      self->icons[i] = FF_BALL_ICON (ff_ball_icon_new (FF_BALL_UNKNOWN));
      gtk_box_append (self->coming, GTK_WIDGET (self->icons[i]));
    }
}
