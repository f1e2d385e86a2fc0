#include "widgets/results/ff-review-window.h"

#include "engine/solver/ff-review.h"
#include "widgets/board/ff-board.h"
#include "widgets/ff-breakpoint-bin.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-chart.h"
#include "widgets/results/ff-result-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define NONE G_MAXUINT

/* One of the two boards, with its move in words. */
typedef struct
{
  AdwBin *bin;
  GtkLabel *label;
  FfBoard *board;
} MoveView;

struct _FfReviewWindow
{
  FfModalWindow parent_instance;

  FfBreakpointBin *breakpoints;
  AdwWindowTitle *title;
  GtkLabel *summary;
  GtkOrientable *body;
  GtkProgressBar *progress;
  FfChart *chart;
  GtkStack *stack;
  GtkLabel *message;
  GtkWidget *button_box;
  GtkWidget *try_button;
  MoveView played, better;

  FfPage *page; /* it lives as long as the parent window */
  FfBoardGame *game;
  FfReview *review;

  GtkToggleButton *buttons[FF_REVIEW_MAX_MISTAKES];
  FfMistake mistakes[FF_REVIEW_MAX_MISTAKES];
  guint n_mistakes;
  guint chosen;    /* the index of the move that the player last chose, or NONE */
  FfMistake shown; /* on the boards. Its index is NONE at first */
};

G_DEFINE_FINAL_TYPE (FfReviewWindow, ff_review_window, FF_TYPE_MODAL_WINDOW)

static const FfRules *
get_rules (FfReviewWindow *self)
{
  return ff_board_game_get_rules (self->game);
}

/* A narrow header bar has no room for the summary, and a low window none for the chart above the
 * boards. */
static void
update_layout (FfReviewWindow *self)
{
  const gboolean is_landscape = ff_breakpoint_bin_is_short (self->breakpoints) &&
                                !ff_breakpoint_bin_is_portrait (self->breakpoints);
  const gboolean is_narrow = ff_breakpoint_bin_is_narrow (self->breakpoints);

  adw_window_title_set_subtitle (self->title, is_narrow ? "" : gtk_label_get_label (self->summary));
  gtk_orientable_set_orientation (self->body, is_landscape ? GTK_ORIENTATION_HORIZONTAL
                                                           : GTK_ORIENTATION_VERTICAL);
}

/* The chart */

static void
show_chart (FfReviewWindow *self)
{
  const guint n_moves = ff_review_count_moves (self->review);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FfChartPoint));
  g_autofree char *last = g_strdup_printf (_ ("Move %u"), n_moves);
  const char *name = ff_rules_has_two_players (get_rules (self))
                         ? _ ("Final lead with best play")
                         : _ ("Best result still within reach");
  int value;

  for (guint i = 0; i <= n_moves; i++)
    {
      const FfChartPoint point = {
        { ff_review_get_value (self->review, i, &value) ? (double) value : NAN, NAN }
      };

      g_array_append_val (points, point);
    }

  for (guint i = 0; i < self->n_mistakes; i++)
    g_array_index (points, FfChartPoint, self->mistakes[i].index).mark =
        self->mistakes[i].index == self->shown.index ? FF_CHART_SELECTED_LOSS : FF_CHART_LOSS;

  ff_chart_set_data (self->chart, points,
                     &(FfChartLabels){ { name }, C_ ("of a game", "Start"), last });
}

static void
show_summary (FfReviewWindow *self, gboolean is_done)
{
  g_autofree char *own = NULL, *best = NULL, *summary = NULL, *spoken = NULL;
  int value;

  ff_review_get_value (self->review, ff_review_count_moves (self->review), &value);
  own = ff_format_result (get_rules (self), value);
  ff_review_get_value (self->review, 0, &value);
  best = ff_format_result (get_rules (self), value);
  summary = is_done
                ? g_strdup_printf (_ ("Your result: %s. Within reach at the start: %s."), own, best)
                : g_strdup (_ ("Analysing…"));
  spoken = g_strdup_printf (_ ("Chart of the game. %s"), summary);

  gtk_label_set_label (self->summary, summary);
  update_layout (self);
  ff_widget_set_accessible_label (self->chart, spoken);
  gtk_label_set_label (self->message, is_done
                                          ? _ ("The solver found no move that cost you anything.")
                                          : _ ("Looking for better moves…"));
}

/* The boards */

static char *
describe_move (const FfRules *rules, FfMove move)
{
  const FfMoveKind *kind = &rules->move_kinds[move.kind];
  const FfCell *cells = move.cells;

  if (kind->n_cells == 0)
    return g_strdup (_ (kind->title));
  if (kind->n_cells == 1)
    /* Translators: a kind of move and its cell, such as "Remove: row 3, column 5". */
    return g_strdup_printf (_ ("%s: row %d, column %d"), _ (kind->title), cells[0].row + 1,
                            cells[0].column + 1);
  return g_strdup_printf (_ ("%s: row %d, column %d to row %d, column %d"), _ (kind->title),
                          cells[0].row + 1, cells[0].column + 1, cells[1].row + 1,
                          cells[1].column + 1);
}

static void
show_move (FfReviewWindow *self, MoveView *view, FfMove move, gboolean is_new_position)
{
  g_autofree char *text = describe_move (get_rules (self), move);

  if (is_new_position)
    {
      g_autoptr (FfBoardGame) game = ff_board_game_new (
          G_OBJECT_TYPE (self->game), ff_review_get_position (self->review, self->shown.index));

      if (view->board == NULL)
        view->board = g_object_new (G_OBJECT_TYPE (ff_page_get_canvas (self->page)), "can-target",
                                    FALSE, "can-focus", FALSE, NULL);
      ff_board_set_game (view->board, game);
      adw_bin_set_child (view->bin, GTK_WIDGET (view->board));
    }

  gtk_label_set_label (view->label, text);
  ff_widget_set_accessible_label (view->board, text);
  ff_board_mark_move (view->board, move, view == &self->played);
}

static void
show_mistake (FfReviewWindow *self, const FfMistake *mistake)
{
  const gboolean is_new_position = mistake->index != self->shown.index;

  if (!is_new_position && memcmp (&mistake->better, &self->shown.better, sizeof (FfMove)) == 0)
    return;

  self->shown = *mistake;
  show_move (self, &self->played, mistake->played, is_new_position);
  show_move (self, &self->better, mistake->better, is_new_position);
}

/* The costliest moves */

static void
label_button (FfReviewWindow *self, guint rank)
{
  const FfMistake *mistake = &self->mistakes[rank];
  g_autofree char *played = describe_move (get_rules (self), mistake->played);
  g_autofree char *better = describe_move (get_rules (self), mistake->better);
  g_autofree char *description =
      g_strdup_printf (_ ("Your move was “%s”. Better was “%s”."), played, better);
  /* Translators: the second number is the points, squares or turns that the move lost. */
  g_autofree char *label =
      g_strdup_printf (_ ("Move %u cost %'d"), mistake->index + 1, mistake->cost);

  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[rank]))), label);
  ff_widget_set_accessible_label (self->buttons[rank], label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[rank]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* Shows the move that the player chose while that is among the costliest, and otherwise the worst.
 */
static void
update (FfReviewWindow *self)
{
  const double progress = ff_review_get_progress (self->review);
  guint selected = 0;

  self->n_mistakes = ff_review_find_mistakes (self->review, self->mistakes);
  for (guint i = 0; i < self->n_mistakes; i++)
    {
      label_button (self, i);
      selected = self->mistakes[i].index == self->chosen ? i : selected;
    }
  for (guint i = 0; i < FF_REVIEW_MAX_MISTAKES; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]), i < self->n_mistakes);

  gtk_toggle_button_set_active (self->buttons[selected], TRUE);
  if (self->n_mistakes > 0)
    show_mistake (self, &self->mistakes[selected]);
  gtk_stack_set_visible_child_name (self->stack, self->n_mistakes > 0 ? "mistakes" : "message");
  gtk_widget_set_sensitive (self->try_button, self->n_mistakes > 0);

  gtk_progress_bar_set_fraction (self->progress, progress);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), progress < 1);
  show_summary (self, progress >= 1);
  show_chart (self);
}

static void
on_mistake_clicked (FfReviewWindow *self, GtkToggleButton *button)
{
  for (guint i = 0; i < self->n_mistakes; i++)
    if (self->buttons[i] == button)
      self->chosen = self->mistakes[i].index;
  update (self);
}

static void
on_try (FfReviewWindow *self)
{
  ff_page_activate_from_window (self->page, GTK_WINDOW (self), "try-from",
                                g_variant_new_uint32 (self->shown.index));
}

static void
on_restart (FfReviewWindow *self)
{
  ff_page_activate_from_window (self->page, GTK_WINDOW (self), "restart", NULL);
}

/* The window */

static void
stop_review (FfReviewWindow *self)
{
  g_clear_object (&self->review);
}

static void
ff_review_window_finalize (GObject *object)
{
  g_clear_object (&FF_REVIEW_WINDOW (object)->game);

  G_OBJECT_CLASS (ff_review_window_parent_class)->finalize (object);
}

static void
ff_review_window_class_init (FfReviewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_review_window_finalize;

  g_type_ensure (FF_TYPE_CHART);
  ff_widget_class_set_template (widget_class, "review-window");
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, breakpoints);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, body);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, chart);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, message);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, button_box);
  gtk_widget_class_bind_template_child (widget_class, FfReviewWindow, try_button);
  gtk_widget_class_bind_template_child_full (widget_class, "played_bin", FALSE,
                                             G_STRUCT_OFFSET (FfReviewWindow, played.bin));
  gtk_widget_class_bind_template_child_full (widget_class, "played_label", FALSE,
                                             G_STRUCT_OFFSET (FfReviewWindow, played.label));
  gtk_widget_class_bind_template_child_full (widget_class, "better_bin", FALSE,
                                             G_STRUCT_OFFSET (FfReviewWindow, better.bin));
  gtk_widget_class_bind_template_child_full (widget_class, "better_label", FALSE,
                                             G_STRUCT_OFFSET (FfReviewWindow, better.label));
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
  gtk_widget_class_bind_template_callback (widget_class, on_try);
  gtk_widget_class_bind_template_callback (widget_class, on_restart);
}

static void
ff_review_window_init (FfReviewWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->chosen = self->shown.index = NONE;
  for (guint i = 0; i < FF_REVIEW_MAX_MISTAKES; i++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

      self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "group",
                                       i > 0 ? self->buttons[0] : NULL, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->buttons[i]), "text-button");
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_mistake_clicked), self);
      gtk_box_append (GTK_BOX (self->button_box), GTK_WIDGET (self->buttons[i]));
    }

  /* A closed window lives on for a moment without its widgets, and must not be updated. */
  g_signal_connect (self, "unrealize", G_CALLBACK (stop_review), NULL);
}

void
ff_review_window_present (FfPage *page)
{
  FfReviewWindow *self = g_object_new (FF_TYPE_REVIEW_WINDOW, NULL);

  self->page = page;
  self->game = g_object_ref (FF_BOARD_GAME (ff_page_get_game (page)));
  self->review = ff_review_new (self->game);
  g_signal_connect_swapped (self->review, "changed", G_CALLBACK (update), self);
  g_signal_connect_object (page, "notify::game", G_CALLBACK (gtk_window_close), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (gtk_window_close), self,
                           G_CONNECT_SWAPPED);

  update (self);
  ff_window_present_over (GTK_WINDOW (self), ff_widget_get_window (page), 820, 640);
}
