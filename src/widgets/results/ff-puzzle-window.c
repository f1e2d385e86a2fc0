#include "widgets/results/ff-puzzle-window.h"

#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-tile.h"

#include <glib/gi18n.h>

struct _FfPuzzleWindow
{
  FfResultsWindow parent_instance;

  AdwWindowTitle *title;
  GtkFlowBox *puzzles;

  int current;            /* the number of the page's puzzle, or 0 */
  FfTile *suggested_tile; /* the one that this window last selected by itself */
};

G_DEFINE_FINAL_TYPE (FfPuzzleWindow, ff_puzzle_window, FF_TYPE_RESULTS_WINDOW)

static const char *
describe_progress (const FfResult *result)
{
  if (result == NULL)
    return _ ("Not solved");
  return result->helped ? _ ("Solved with help") : C_ ("puzzle", "Solved");
}

/* Returns whether the puzzle is solved. Its star is filled only if that took no help. */
static gboolean
show_puzzle (FfPuzzleWindow *self, const FfResults *results, int number)
{
  const FfResult *result = ff_results_find_puzzle (results, number);
  const FfOptions options = results->rules->puzzles->get_options (number);
  g_autofree char *name = results->rules->name_rule_set (&options);
  g_autofree char *goal = results->rules->puzzles->describe_goal (&options);
  g_autofree char *text = g_strdup_printf ("%s: %s %s", name, goal, describe_progress (result));
  FfTile *tile = ff_tile_get_at (self->puzzles, number - 1);

  ff_tile_show (tile, &(FfTileContents){ number, result != NULL && !result->helped, result != NULL,
                                         result != NULL, text });
  gtk_widget_set_tooltip_text (GTK_WIDGET (tile), text);
  return result != NULL;
}

static void
ff_puzzle_window_show_results (FfResultsWindow *window, const FfResults *results)
{
  FfPuzzleWindow *self = FF_PUZZLE_WINDOW (window);
  const int n_puzzles = results->rules->puzzles->n_puzzles;
  g_autofree char *progress = NULL;
  int n_solved = 0, first_unsolved = 1;

  for (int number = n_puzzles; number >= 1; number--)
    if (show_puzzle (self, results, number))
      n_solved++;
    else
      first_unsolved = number;

  progress = g_strdup_printf (_ ("%'d of %'d solved"), n_solved, n_puzzles);
  adw_window_title_set_subtitle (self->title, progress);

  /* The results arrive a moment after the window opens, and the player may have chosen by then. */
  if (self->suggested_tile == NULL ||
      gtk_flow_box_child_is_selected (GTK_FLOW_BOX_CHILD (self->suggested_tile)))
    {
      self->suggested_tile =
          ff_tile_get_at (self->puzzles, (self->current > 0 ? self->current : first_unsolved) - 1);
      ff_tile_select (self->suggested_tile);
    }
}

static void
ff_puzzle_window_set_up (FfResultsWindow *window, FfBoardGame *game)
{
  FfPuzzleWindow *self = FF_PUZZLE_WINDOW (window);
  const FfRecord *record = ff_board_game_get_record (game);

  self->current = ff_rules_get_puzzle (record->rules, &record->start->options);
  gtk_window_set_title (GTK_WINDOW (self), _ (record->rules->puzzles->title));
  adw_window_title_set_title (self->title, _ (record->rules->puzzles->title));
}

static void
on_activated (FfPuzzleWindow *self, GtkFlowBoxChild *tile)
{
  ff_results_window_play (FF_RESULTS_WINDOW (self), "play-puzzle",
                          gtk_flow_box_child_get_index (tile) + 1);
}

static void
ff_puzzle_window_class_init (FfPuzzleWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfResultsWindowClass *window_class = FF_RESULTS_WINDOW_CLASS (klass);

  window_class->width = 380;
  window_class->height = -1;
  window_class->set_up = ff_puzzle_window_set_up;
  window_class->show_results = ff_puzzle_window_show_results;

  ff_widget_class_set_template (widget_class, "puzzle-window");
  gtk_widget_class_bind_template_child (widget_class, FfPuzzleWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FfPuzzleWindow, puzzles);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
ff_puzzle_window_init (FfPuzzleWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
