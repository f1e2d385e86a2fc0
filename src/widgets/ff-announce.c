/* GTK has announcements from 4.14, and Orca from 45. If either is older, the text briefly becomes
 * the description of the focused widget. Orca speaks a change in that, whereas it ignores one in a
 * status label or in the name of a cell. */

#include "widgets/ff-announce.h"

#if GTK_CHECK_VERSION(4, 14, 0)
#include "widgets/ff-atspi-registry.h"
#endif

/* Long enough for the screen reader to see the key first, and for a held key to repeat. */
#define DELAY_MS 50
#define IMPORTANT_DELAY_MS 500

#define QUEUES_KEY "ff-announce-queues"
#define DESCRIPTION_KEY "ff-announce-description"

typedef struct
{
  GtkWindow *window;
  gboolean is_important;
  GString *text;
  gboolean is_stale; /* there has been input since the text was added */
  guint timer;
} Queue;

typedef struct
{
  Queue plain, important;
} Queues;

/* Speaking through a description */

static void
set_description (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* Returns NULL if there is none. GTK has no other way to read an accessible property. */
static char *
dup_description (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION))
    return NULL;
  return gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
}

static void
restore_description (GtkWindow *window, GParamSpec *pspec, GtkWidget *widget)
{
  g_autofree char *saved = g_object_steal_data (G_OBJECT (widget), DESCRIPTION_KEY);
  g_autofree char *newer = dup_description (widget);

  g_signal_handlers_disconnect_by_func (window, restore_description, widget);
  if (newer == NULL)
    set_description (widget, saved);
}

/* The widget's own description comes back when the focus has left, since it would be spoken too. */
static void
speak_as_description (GtkWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  /* A screen reader knows an entry, and not the text widget in it that has the focus. */
  GtkWidget *shown = GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
  GtkWidget *widget = shown != NULL ? shown : GTK_WIDGET (window);
  char *own = dup_description (widget);

  if (own != NULL)
    {
      if (g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY) == NULL)
        g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (restore_description),
                                 widget, G_CONNECT_DEFAULT);
      g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, own, g_free);
    }

  set_description (widget, text);
  set_description (widget, "");
}

/* Speaking */

#if GTK_CHECK_VERSION(4, 14, 0)

static void
on_events_listed (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autofree char *text = data;
  g_autofree char *events = ff_atspi_registry_list_events_finish (result);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (events == NULL || strstr (events, "Object:Announcement") != NULL ||
      strstr (events, "Object:PropertyChange:AccessibleDescription") == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;

  /* In these versions of GTK the relation hides the description. It cannot be read, so it is lost.
   */
  if (focus != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  speak_as_description (GTK_WINDOW (window), text);
}

static void
speak (GtkWindow *window, const char *text, gboolean is_important)
{
  /* meson.build pins the API to GTK 4.8, which marks later functions as it does deprecated ones. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           is_important ? GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_HIGH
                                        : GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS

  /* In a Flatpak, GTK can be much newer than the screen reader. */
  ff_atspi_registry_list_events (window, on_events_listed, g_strdup (text));
}

#else

static void
speak (GtkWindow *window, const char *text, gboolean is_important)
{
  speak_as_description (window, text);
}

#endif

/* A screen reader attends to the active window, which may be a dialog over @window. */
static GtkWindow *
find_active_window (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data))
      return link->data;

  return window;
}

/* Queues */

static void
flush (gpointer data)
{
  Queue *queue = data;

  queue->timer = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (queue->window)))
    speak (find_active_window (queue->window), queue->text->str, queue->is_important);
  g_string_truncate (queue->text, 0);
}

static void
restart_timer (Queue *queue)
{
  g_clear_handle_id (&queue->timer, g_source_remove);
  queue->timer =
      g_timeout_add_once (queue->is_important ? IMPORTANT_DELAY_MS : DELAY_MS, flush, queue);
}

static gboolean
on_event (Queues *queues, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    {
      queues->plain.is_stale = TRUE;
      if (queues->important.timer != 0)
        restart_timer (&queues->important);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
clear_queue (Queue *queue)
{
  g_clear_handle_id (&queue->timer, g_source_remove);
  g_string_free (queue->text, TRUE);
}

static void
free_queues (gpointer data)
{
  Queues *queues = data;

  clear_queue (&queues->plain);
  clear_queue (&queues->important);
  g_free (queues);
}

static Queues *
get_queues (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  Queues *queues = g_object_get_data (G_OBJECT (window), QUEUES_KEY);
  GtkEventController *controller;

  if (queues != NULL)
    return queues;

  queues = g_new (Queues, 1);
  queues->plain = (Queue){ window, FALSE, g_string_new (NULL) };
  queues->important = (Queue){ window, TRUE, g_string_new (NULL) };
  g_object_set_data_full (G_OBJECT (window), QUEUES_KEY, queues, free_queues);

  controller = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), queues);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  return queues;
}

static void
add_sentence (Queue *queue, const char *text)
{
  GString *joined = queue->text;

  if (queue->is_stale)
    g_string_truncate (joined, 0);
  queue->is_stale = FALSE;

  if (joined->len == 0)
    restart_timer (queue);
  else if (g_str_has_suffix (joined->str, text))
    return;
  else
    g_string_append (joined, strchr (".!?:", joined->str[joined->len - 1]) != NULL ? " " : ". ");
  g_string_append (joined, text);
}

static gboolean
should_speak (GtkWidget *widget, const char *text)
{
  return text != NULL && text[0] != '\0' && gtk_widget_get_mapped (widget);
}

void
ff_announce (gpointer widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (should_speak (widget, text))
    add_sentence (&get_queues (widget)->plain, text);
}

void
ff_announce_printf (gpointer widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ff_announce (widget, text);
}

void
ff_announce_important (gpointer widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (should_speak (widget, text))
    add_sentence (&get_queues (widget)->important, text);
}
