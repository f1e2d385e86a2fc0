#include "pages/pipes/levels/ff-level-chooser.h"

#include "games/pipes/ff-pipes-game.h"
#include "games/pipes/ff-pipes-scores.h"
#include "pages/pipes/levels/ff-level-card.h"
#include "widgets/ff-breakpoint-bin.h"
#include "widgets/ff-card-grid.h"
#include "widgets/ff-drop-down.h"
#include "widgets/ff-index-model.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-focus.h"

#include <glib/gi18n.h>

struct _FfLevelChooser
{
  FfModalWindow parent_instance;

  FfBreakpointBin *breakpoints;
  AdwWindowTitle *title;
  AdwBin *set_slot, *number_slot;               /* in the header bar */
  AdwBin *narrow_set_slot, *narrow_number_slot; /* below it */
  GtkDropDown *set_chooser;
  GtkStringList *set_names;
  GtkEditable *number;
  GtkWidget *grid;
  GtkSingleSelection *selection;

  GPtrArray *sets; /* as in the drop-down */
  FfLevelSet *set; /* the one that is shown */
  FfScores *scores;
};

G_DEFINE_FINAL_TYPE (FfLevelChooser, ff_level_chooser, FF_TYPE_MODAL_WINDOW)

static guint level_chosen_signal;
static guint endless_chosen_signal;

static void
move_to_slot (gpointer widget, AdwBin *slot)
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);

  adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (held)), NULL);
  adw_bin_set_child (slot, held);
}

static void
update_layout (FfLevelChooser *self)
{
  const gboolean is_narrow = ff_breakpoint_bin_is_narrow (self->breakpoints);

  move_to_slot (self->set_chooser, is_narrow ? self->narrow_set_slot : self->set_slot);
  move_to_slot (self->number, is_narrow ? self->narrow_number_slot : self->number_slot);
}

static void
on_setup (FfLevelChooser *self, GtkListItem *item)
{
  ff_card_grid_set_up_item (item, g_object_new (FF_TYPE_LEVEL_CARD, NULL));
}

static void
on_bind (FfLevelChooser *self, GtkListItem *item)
{
  const int number = (int) gtk_list_item_get_position (item) + 1;
  FfLevel level = ff_level_set_get (self->set, number);

  ff_level_card_show (FF_LEVEL_CARD (gtk_list_item_get_child (item)), number, &level,
                      ff_pipes_get_best_score (self->scores, self->set, number));
}

/* Returns the number in the search entry, or 0 if the set has no such level. */
static int
get_typed_number (FfLevelChooser *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->number)));
  guint64 number;

  return g_ascii_string_to_unsigned (text, 10, 1, ff_level_set_count (self->set), &number, NULL)
             ? (int) number
             : 0;
}

/* A tick callback that shows the initial level once the grid has a size. A number that has been
 * typed by then takes precedence. */
static gboolean
show_first_level (GtkWidget *widget, GdkFrameClock *clock, gpointer number)
{
  FfLevelChooser *self = FF_LEVEL_CHOOSER (widget);
  const int typed = get_typed_number (self);
  const int first =
      typed > 0 ? typed : MIN (GPOINTER_TO_INT (number), ff_level_set_count (self->set));

  if (!ff_card_grid_go_to (self->grid, first - 1))
    return G_SOURCE_CONTINUE;

  if (typed == 0)
    ff_card_grid_focus_selected (self->grid);
  return G_SOURCE_REMOVE;
}

static void
show_progress (FfLevelChooser *self)
{
  const int n_solved = ff_pipes_count_solved (self->scores, self->set);
  g_autofree char *text =
      g_strdup_printf (ngettext ("%'d of %'d solved", "%'d of %'d solved", n_solved), n_solved,
                       ff_level_set_count (self->set));

  adw_window_title_set_subtitle (self->title, text);
}

static void
on_set_chosen (FfLevelChooser *self)
{
  FfLevelSet *set = g_ptr_array_index (self->sets, gtk_drop_down_get_selected (self->set_chooser));
  g_autoptr (GListModel) levels = ff_index_model_new (ff_level_set_count (set));

  gtk_single_selection_set_model (self->selection, NULL);
  self->set = set;
  gtk_single_selection_set_model (self->selection, levels);
  gtk_editable_set_text (self->number, "");
  show_progress (self);
}

static void
on_activated (FfLevelChooser *self, guint position)
{
  g_signal_emit (self, level_chosen_signal, 0, self->set, position + 1);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_typed (FfLevelChooser *self)
{
  const int number = get_typed_number (self);

  ff_widget_set_css_class (GTK_WIDGET (self->number), "error",
                           number == 0 && *gtk_editable_get_text (self->number) != '\0');
  if (number > 0)
    ff_card_grid_go_to (self->grid, number - 1);

  /* Typing anywhere in the window goes to the entry. Focus it, so that Enter goes there too. */
  if (*gtk_editable_get_text (self->number) != '\0' &&
      !ff_widget_holds_focus (GTK_WIDGET (self->number)))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->number));
      gtk_editable_set_position (self->number, -1);
    }
}

static void
on_number_entered (FfLevelChooser *self)
{
  if (get_typed_number (self) > 0)
    on_activated (self, get_typed_number (self) - 1);
}

static void
on_endless (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, endless_chosen_signal, 0, g_variant_get_int32 (parameter));
  gtk_window_close (GTK_WINDOW (widget));
}

static void
ff_level_chooser_finalize (GObject *object)
{
  FfLevelChooser *self = FF_LEVEL_CHOOSER (object);

  g_ptr_array_unref (self->sets);
  g_clear_pointer (&self->scores, ff_scores_free);

  G_OBJECT_CLASS (ff_level_chooser_parent_class)->finalize (object);
}

static void
ff_level_chooser_class_init (FfLevelChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_level_chooser_finalize;

  level_chosen_signal =
      g_signal_new ("level-chosen", FF_TYPE_LEVEL_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, FF_TYPE_LEVEL_SET, G_TYPE_INT);
  endless_chosen_signal = g_signal_new ("endless-chosen", FF_TYPE_LEVEL_CHOOSER, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  ff_widget_class_set_template (widget_class, "level-chooser");
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, breakpoints);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, title);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, set_slot);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, number_slot);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, narrow_set_slot);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, narrow_number_slot);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, set_chooser);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, set_names);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, number);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, grid);
  gtk_widget_class_bind_template_child (widget_class, FfLevelChooser, selection);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_install_action (widget_class, "chooser.endless", "i", on_endless);
}

static void
ff_level_chooser_init (FfLevelChooser *self)
{
  self->sets = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_drop_down_ellipsize_when_narrow (self->set_chooser);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->number), GTK_WIDGET (self));
}

static void
add_set (FfLevelChooser *self, FfLevelSet *set)
{
  g_ptr_array_add (self->sets, g_object_ref (set));
  gtk_string_list_take (self->set_names, ff_level_library_get_title (set));
}

FfLevelChooser *
ff_level_chooser_present (
    GtkWindow *parent, FfLevelLibrary *library, FfScores *scores, FfLevelSet *set, int number)
{
  FfLevelChooser *self = g_object_new (FF_TYPE_LEVEL_CHOOSER, NULL);
  guint position = 0;

  self->scores = scores;
  add_set (self, ff_level_library_get_built_in (library));
  if (ff_level_library_get_opened (library) != NULL)
    add_set (self, ff_level_library_get_opened (library));
  if (!g_ptr_array_find (self->sets, set, &position))
    number = 1;

  gtk_drop_down_set_selected (self->set_chooser, position);
  g_signal_connect_object (self->set_chooser, "notify::selected", G_CALLBACK (on_set_chosen), self,
                           G_CONNECT_SWAPPED);
  on_set_chosen (self);

  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_first_level, GINT_TO_POINTER (number),
                                NULL);
  ff_window_present_over (GTK_WINDOW (self), parent, 580, 470);
  return self;
}
