#include "pages/pacman/panel/ff-item-list.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/panel/ff-point-row.h"
#include "pages/pacman/state/ff-item-search.h"
#include "widgets/ff-page.h"
#include "widgets/ff-row-list.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

#define COORDINATE_DECIMALS 5

struct _FfItemList
{
  GtkBox parent_instance;

  GtkEditable *entry;
  FfRowList *list;
  GtkLabel *empty_note;

  FfEditor *editor;
  FfPlayback *playback;
  gconstpointer listed_game, listed_plan; /* only compared, to tell what has changed */
  guint listed_revision;
  GArray *slots;        /* of FfSlot, one for each row. During a search some may be gone */
  GCancellable *search; /* the one under way, or NULL */
  gboolean selects_first_match;
};

G_DEFINE_FINAL_TYPE (FfItemList, ff_item_list, GTK_TYPE_BOX)

/* Rows */

static const FfSlot *
get_slot (FfItemList *self, guint position)
{
  const FfSlot *slot = &g_array_index (self->slots, FfSlot, position);

  return slot->index < ff_scene_count (ff_editor_get_scene (self->editor), slot->kind) ? slot
                                                                                       : NULL;
}

/* Fruit that has a place in the plan shows who gets there, and when. */
static void
on_update_row (FfItemList *self, GtkWidget *row, guint position)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  const FfPlan *plan = ff_pacman_game_get_plan (ff_editor_get_game (self->editor));
  const FfSlot *slot = get_slot (self, position);
  g_autofree char *name = NULL, *details = NULL, *time = NULL;

  if (slot == NULL)
    return;

  name = ff_describe_item (slot->kind, ff_scene_get (scene, slot->kind, slot->index));
  if (plan != NULL && slot->kind == FF_KIND_FRUIT)
    {
      const guint pacman = ff_plan_get_eater (plan, slot->index);

      details = ff_describe_item (FF_KIND_PACMAN, ff_scene_get (scene, FF_KIND_PACMAN, pacman));
      time =
          ff_describe_time (ff_scene_get_rules (scene), ff_plan_get_meal_time (plan, slot->index));
    }
  else
    details = ff_describe_position (ff_scene_get (scene, slot->kind, slot->index)->location,
                                    COORDINATE_DECIMALS);

  ff_point_row_show (FF_POINT_ROW (row), NULL, name, details, time);
  ff_row_list_set_selected (row,
                            ff_selection_contains (ff_editor_get_selection (self->editor), *slot));
}

static void
on_activate_row (FfItemList *self, guint position)
{
  const FfSlot *slot = get_slot (self, position);

  if (slot != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "pacman.select-item", "(uu)", slot->kind,
                                slot->index);
}

static void
scroll_to_selection (FfItemList *self)
{
  guint position;

  if (ff_editor_count_selected (self->editor) == 1 &&
      g_array_binary_search (self->slots, ff_editor_get_primary (self->editor), ff_slot_compare,
                             &position))
    ff_row_list_scroll_to (self->list, position);
}

/* Searching */

typedef struct
{
  FfScene *scene;
  char *query;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  ff_scene_unref (search->scene);
  g_free (search->query);
  g_free (search);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;

  g_task_return_pointer (task, ff_item_search (search->scene, search->query, cancellable),
                         (GDestroyNotify) g_array_unref);
}

/* A search that was cancelled has no result, and by then the list may be gone. */
static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GArray *slots = g_task_propagate_pointer (G_TASK (result), NULL);
  FfItemList *self = user_data;
  gboolean has_query;

  if (slots == NULL)
    return;

  g_clear_object (&self->search);
  g_array_unref (self->slots);
  self->slots = slots;
  ff_row_list_update (self->list, slots->len);
  scroll_to_selection (self);

  has_query = *gtk_editable_get_text (self->entry) != '\0';
  ff_label_show_or_hide (self->empty_note, slots->len > 0 ? NULL
                                           : has_query    ? _ ("No Results Found")
                                                          : _ ("No Points"));
  if (self->selects_first_match && slots->len > 0)
    on_activate_row (self, 0);
  self->selects_first_match = FALSE;
}

static void
stop_search (FfItemList *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
start_search (FfItemList *self)
{
  const Search search = { ff_scene_ref (ff_editor_get_scene (self->editor)),
                          g_strdup (gtk_editable_get_text (self->entry)) };
  g_autoptr (GTask) task = NULL;

  stop_search (self);
  self->search = g_cancellable_new ();
  self->listed_game = ff_editor_get_game (self->editor);
  self->listed_revision = ff_game_get_revision (FF_GAME (ff_editor_get_game (self->editor)));

  task = g_task_new (NULL, self->search, on_searched, self);
  g_task_set_task_data (task, g_memdup2 (&search, sizeof search), search_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
on_entry_activated (FfItemList *self)
{
  self->selects_first_match = TRUE;
  start_search (self);
}

static void
on_search_stopped (FfItemList *self)
{
  gtk_editable_set_text (self->entry, "");
  ff_page_take_focus_from (GTK_WIDGET (self));
}

/* Following the game, but only while the list is shown */

static void
on_editor_changed (FfItemList *self)
{
  FfPacmanGame *game = ff_editor_get_game (self->editor);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (game != self->listed_game || ff_game_get_revision (FF_GAME (game)) != self->listed_revision)
    start_search (self);
  else
    {
      ff_row_list_update (self->list, self->slots->len);
      scroll_to_selection (self);
    }
}

static void
on_playback_changed (FfItemList *self)
{
  const FfPlan *plan = ff_playback_get_plan (self->playback);

  if (plan != self->listed_plan && gtk_widget_get_mapped (GTK_WIDGET (self)))
    ff_row_list_update (self->list, self->slots->len);
  self->listed_plan = plan;
}

/* The widget */

static gboolean
ff_item_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (FF_ITEM_LIST (widget)->entry));
}

static void
ff_item_list_dispose (GObject *object)
{
  stop_search (FF_ITEM_LIST (object));

  G_OBJECT_CLASS (ff_item_list_parent_class)->dispose (object);
}

static void
ff_item_list_finalize (GObject *object)
{
  FfItemList *self = FF_ITEM_LIST (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->playback);
  g_array_unref (self->slots);

  G_OBJECT_CLASS (ff_item_list_parent_class)->finalize (object);
}

static void
ff_item_list_class_init (FfItemListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_item_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = ff_item_list_finalize;
  widget_class->grab_focus = ff_item_list_grab_focus;

  g_type_ensure (FF_TYPE_POINT_ROW);
  g_type_ensure (FF_TYPE_ROW_LIST);
  ff_widget_class_set_template (widget_class, "item-list");
  gtk_widget_class_bind_template_child (widget_class, FfItemList, entry);
  gtk_widget_class_bind_template_child (widget_class, FfItemList, list);
  gtk_widget_class_bind_template_child (widget_class, FfItemList, empty_note);
  gtk_widget_class_bind_template_callback (widget_class, start_search);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_update_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate_row);
}

static void
ff_item_list_init (FfItemList *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_item_list_bind (FfItemList *self, FfEditor *editor, FfPlayback *playback)
{
  g_return_if_fail (FF_IS_ITEM_LIST (self));

  self->editor = g_object_ref (editor);
  self->playback = g_object_ref (playback);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (start_search), NULL);
}
