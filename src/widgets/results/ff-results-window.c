#include "widgets/results/ff-results-window.h"

#include "widgets/ff-widget-utils.h"

typedef struct
{
  FfPage *page; /* it lives as long as the parent window */
  FfResultStore *store;
} FfResultsWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FfResultsWindow, ff_results_window, FF_TYPE_MODAL_WINDOW)

static FfResultsWindowPrivate *
get_private (gpointer self)
{
  return ff_results_window_get_instance_private (self);
}

const FfResults *
ff_results_window_get_results (FfResultsWindow *self)
{
  g_return_val_if_fail (FF_IS_RESULTS_WINDOW (self), NULL);

  return ff_result_store_get_results (get_private (self)->store);
}

/* A closed window lives on for a moment without its widgets, and must not be updated. */
static void
on_results_changed (FfResultsWindow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    FF_RESULTS_WINDOW_GET_CLASS (self)->show_results (self, ff_results_window_get_results (self));
}

void
ff_results_window_present (GType type, FfPage *page, FfResultStore *store)
{
  g_return_if_fail (g_type_is_a (type, FF_TYPE_RESULTS_WINDOW));

  FfResultsWindow *self = g_object_new (type, NULL);
  FfResultsWindowClass *klass = FF_RESULTS_WINDOW_GET_CLASS (self);

  *get_private (self) = (FfResultsWindowPrivate){ page, g_object_ref (store) };
  g_signal_connect_object (store, "changed", G_CALLBACK (on_results_changed), self,
                           G_CONNECT_SWAPPED);
  ff_result_store_read (store);

  klass->set_up (self, FF_BOARD_GAME (ff_page_get_game (page)));
  klass->show_results (self, ff_result_store_get_results (store));
  ff_window_present_over (GTK_WINDOW (self), ff_widget_get_window (page), klass->width,
                          klass->height);
}

void
ff_results_window_play (FfResultsWindow *self, const char *action, guint32 number)
{
  g_return_if_fail (FF_IS_RESULTS_WINDOW (self));

  ff_page_activate_from_window (get_private (self)->page, GTK_WINDOW (self), action,
                                g_variant_new_uint32 (number));
}

static void
ff_results_window_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->store);

  G_OBJECT_CLASS (ff_results_window_parent_class)->finalize (object);
}

/* GTK 4.8 loops for ever if the focus moves up or down in a GtkFlowBox that has not been laid out,
 * which a key can do before the window's first frame. */
static gboolean
ff_results_window_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));

  if ((direction == GTK_DIR_UP || direction == GTK_DIR_DOWN) &&
      gtk_widget_get_width (focus != NULL ? focus : widget) == 0)
    return TRUE;
  return GTK_WIDGET_CLASS (ff_results_window_parent_class)->focus (widget, direction);
}

static void
ff_results_window_class_init (FfResultsWindowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = ff_results_window_focus;
  G_OBJECT_CLASS (klass)->finalize = ff_results_window_finalize;
}

static void
ff_results_window_init (FfResultsWindow *self)
{
}
