#include "pages/grids/ff-grids-player-row.h"

#include "widgets/board/ff-ball-icon.h"
#include "widgets/ff-page.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfGridsPlayerRow
{
  GtkBox parent_instance;

  GtkEntry *name;
  GtkLabel *label;
  GtkLabel *count;

  FfGridsPlayer player;
  gboolean is_updating; /* stops the entry and the game from updating each other in a loop */
};

G_DEFINE_FINAL_TYPE (FfGridsPlayerRow, ff_grids_player_row, GTK_TYPE_BOX)

static void
on_name_changed (FfGridsPlayerRow *self)
{
  if (self->is_updating)
    return;

  self->is_updating = TRUE;
  gtk_widget_activate_action (GTK_WIDGET (self),
                              self->player == FF_GRIDS_RED ? "page.red-name" : "page.blue-name",
                              "s", gtk_editable_get_text (GTK_EDITABLE (self->name)));
  self->is_updating = FALSE;
}

/* Leaves the entry alone if its text already gives @name, so that a space typed between two words
 * is not trimmed away. */
static void
show_name (FfGridsPlayerRow *self, const char *name)
{
  FfPlayerName typed = "";

  ff_player_set_name (typed, gtk_editable_get_text (GTK_EDITABLE (self->name)));
  if (self->is_updating || g_str_equal (typed, name))
    return;

  self->is_updating = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->name), name);
  self->is_updating = FALSE;
}

static void
ff_grids_player_row_class_init (FfGridsPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "grids-player-row");
  gtk_widget_class_bind_template_child (widget_class, FfGridsPlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPlayerRow, label);
  gtk_widget_class_bind_template_child (widget_class, FfGridsPlayerRow, count);
  gtk_widget_class_bind_template_callback (widget_class, ff_page_take_focus_from);
}

static void
ff_grids_player_row_init (FfGridsPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->name, FF_PLAYER_MAX_NAME);
}

void
ff_grids_player_row_set_up (FfGridsPlayerRow *self, FfGridsPlayer player)
{
  g_return_if_fail (FF_IS_GRIDS_PLAYER_ROW (self));

  const gboolean is_red = player == FF_GRIDS_RED;

  self->player = player;
  gtk_box_prepend (GTK_BOX (self), ff_ball_icon_new (player));
  gtk_widget_add_css_class (GTK_WIDGET (self), is_red ? "red" : "blue");
  gtk_entry_set_placeholder_text (self->name, is_red ? _ ("Red") : _ ("Blue"));
  ff_widget_set_accessible_label (self->name, is_red ? _ ("Red’s Name") : _ ("Blue’s Name"));
  g_signal_connect_swapped (self->name, "changed", G_CALLBACK (on_name_changed), self);
}

void
ff_grids_player_row_show (FfGridsPlayerRow *self,
                          FfBoardGame *game,
                          int n_squares,
                          gboolean is_highlighted)
{
  g_return_if_fail (FF_IS_GRIDS_PLAYER_ROW (self));

  const FfPlayer *players = ff_board_game_get_record (game)->players;
  const FfPlayer *player = &players[self->player == FF_GRIDS_BLUE];
  const FfGridsNames names = ff_grids_names_new (players);
  const char *name = ff_grids_names_get (&names, self->player);
  const gboolean can_rename = player->kind == FF_PLAYER_PERSON && !ff_board_game_is_over (game);
  g_autofree char *spoken = g_strdup_printf (
      ngettext ("%s has %d square", "%s has %d squares", n_squares), name, n_squares);

  show_name (self, player->name);

  /* Until there is a name, a pencil shows that one can be typed. */
  gtk_entry_set_icon_from_icon_name (
      self->name, GTK_ENTRY_ICON_SECONDARY,
      can_rename && gtk_entry_get_text_length (self->name) == 0 ? "document-edit-symbolic" : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), can_rename);
  gtk_label_set_label (self->label, name);
  ff_label_printf (self->count, "%d", n_squares);
  ff_widget_set_accessible_label (self->count, spoken);
  ff_widget_set_css_class (GTK_WIDGET (self), "highlighted", is_highlighted);
}
