#include "pages/pacman/chase/ff-arena-chooser.h"

#include "base/ff-random.h"
#include "games/pacman/chase/ff-arena-list.h"
#include "pages/pacman/chase/ff-arena-card.h"
#include "widgets/board/ff-board-page.h"
#include "widgets/ff-card-grid.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/scores/ff-stars.h"

#include <glib/gi18n.h>

/* No built-in arena has more, so a larger game need not be hashed to look for it. */
#define MAX_BUILT_IN_FRUIT 1000

struct _FfArenaChooser
{
  FfModalWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *grid;
  GtkSingleSelection *selection; /* of an FfChaseScores for each arena */
  GtkEditable *number;
  GtkLabel *number_error;

  GtkWidget *page; /* its window destroys this one */
};

G_DEFINE_FINAL_TYPE (FfArenaChooser, ff_arena_chooser, FF_TYPE_MODAL_WINDOW)

static void
on_setup (FfArenaChooser *self, GtkListItem *item)
{
  ff_card_grid_set_up_item (item, g_object_new (FF_TYPE_ARENA_CARD, NULL));
}

static void
on_bind (FfArenaChooser *self, GtkListItem *item)
{
  ff_arena_card_show (FF_ARENA_CARD (gtk_list_item_get_child (item)),
                      gtk_list_item_get_position (item), gtk_list_item_get_item (item));
}

/* Closes first, so that the page has the keyboard when its game changes. */
static void
choose (FfArenaChooser *self, const char *action, guint32 parameter)
{
  GtkWidget *page = self->page;

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (page, action, "u", parameter);
}

static void
on_activated (FfArenaChooser *self, guint position)
{
  choose (self, "pacman.open-arena", position);
}

static void
on_number_changed (FfArenaChooser *self)
{
  ff_entry_show_error (self->number, self->number_error, NULL);
}

static void
on_number_entered (FfArenaChooser *self)
{
  guint32 number;

  if (ff_random_parse_seed (gtk_editable_get_text (self->number), &number))
    {
      choose (self, "pacman.new-arena", number);
      return;
    }

  ff_entry_show_error (self->number, self->number_error,
                       _ ("Enter a whole number from 0 to 4294967295."));
  gtk_widget_grab_focus (GTK_WIDGET (self->number));
}

static void
on_new_arena_clicked (FfArenaChooser *self)
{
  ff_widget_ignore_second_click (gtk_window_get_child (ff_widget_get_window (self->page)));
  on_number_entered (self);
}

static void
show_progress (FfArenaChooser *self)
{
  GListModel *list = G_LIST_MODEL (self->selection);
  g_autofree char *text = NULL;
  int n_stars = 0;

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (FfChaseScores) scores = g_list_model_get_item (list, i);

      n_stars += ff_chase_scores_get_stars (scores);
    }

  text = ff_stars_describe (n_stars, FF_N_ARENAS * FF_CHASE_MAX_STARS);
  adw_window_title_set_subtitle (self->title, text);
}

static void
ff_arena_chooser_class_init (FfArenaChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "arena-chooser");
  gtk_widget_class_bind_template_child (widget_class, FfArenaChooser, title);
  gtk_widget_class_bind_template_child (widget_class, FfArenaChooser, grid);
  gtk_widget_class_bind_template_child (widget_class, FfArenaChooser, selection);
  gtk_widget_class_bind_template_child (widget_class, FfArenaChooser, number);
  gtk_widget_class_bind_template_child (widget_class, FfArenaChooser, number_error);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_new_arena_clicked);
}

static void
ff_arena_chooser_init (FfArenaChooser *self)
{
  g_autoptr (GListStore) list = g_list_store_new (FF_TYPE_CHASE_SCORES);
  g_autofree char *number = g_strdup_printf ("%u", ff_board_page_pick_seed ());

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->number, number);

  for (guint i = 0; i < FF_N_ARENAS; i++)
    {
      g_autoptr (FfChaseScores) scores = ff_chase_scores_new (ff_arena_list_get (i));

      g_signal_connect_object (scores, "changed", G_CALLBACK (show_progress), self,
                               G_CONNECT_SWAPPED);
      g_list_store_append (list, scores);
    }
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (list));
  show_progress (self);
}

/* The index of the page's arena, or else 0. */
static guint
find_present_arena (FfArenaChooser *self)
{
  FfGame *game = ff_page_get_game (FF_PAGE (self->page));
  FfScene *scene = ff_pacman_game_get_scene (FF_PACMAN_GAME (game));
  g_autoptr (FfArena) arena = ff_scene_count (scene, FF_KIND_FRUIT) <= MAX_BUILT_IN_FRUIT
                                  ? ff_arena_new (scene, NULL)
                                  : NULL;
  const int index = arena != NULL ? ff_arena_list_find (arena) : -1;

  return MAX (index, 0);
}

/* A tick callback that waits until the grid has a size. */
static gboolean
show_first_card (GtkWidget *grid, GdkFrameClock *clock, gpointer position)
{
  if (!ff_card_grid_go_to (grid, GPOINTER_TO_UINT (position)))
    return G_SOURCE_CONTINUE;

  ff_card_grid_focus_selected (grid);
  return G_SOURCE_REMOVE;
}

void
ff_arena_chooser_present (GtkWidget *page)
{
  g_return_if_fail (FF_IS_PAGE (page));

  FfArenaChooser *self = g_object_new (FF_TYPE_ARENA_CHOOSER, NULL);

  self->page = page;
  gtk_widget_add_tick_callback (self->grid, show_first_card,
                                GUINT_TO_POINTER (find_present_arena (self)), NULL);
  ff_window_present_over (GTK_WINDOW (self), ff_widget_get_window (page), 860, 720);
}
