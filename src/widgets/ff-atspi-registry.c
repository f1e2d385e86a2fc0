#include "widgets/ff-atspi-registry.h"

static GDBusConnection *bus;

/* Each step owns the task, and passes it on or ends it. */

static void
finish (GTask *task, char *events)
{
  g_task_return_pointer (task, events, g_free);
  g_object_unref (task);
}

static void
on_events (GObject *source, GAsyncResult *result, gpointer task)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (source), result, NULL);
  g_autoptr (GVariantIter) listeners = NULL;
  GString *events;
  const char *event;

  if (reply == NULL)
    {
      finish (task, NULL);
      return;
    }

  events = g_string_new (NULL);
  g_variant_get (reply, "(a(ss))", &listeners);
  while (g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    g_string_append_printf (events, "%s\n", event);
  finish (task, g_string_free (events, FALSE));
}

static void
ask_for_events (GTask *task)
{
  g_dbus_connection_call (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                          "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL,
                          G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                          on_events, task);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer task)
{
  g_autoptr (GDBusConnection) connection = g_dbus_connection_new_for_address_finish (result, NULL);

  if (bus == NULL)
    bus = g_steal_pointer (&connection);

  if (bus != NULL)
    ask_for_events (task);
  else
    finish (task, NULL);
}

static void
connect_to (const char *address, GTask *task)
{
  g_dbus_connection_new_for_address (address,
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, NULL, on_connected, task);
}

static void
on_address (GObject *source, GAsyncResult *result, gpointer task)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (source), result, NULL);
  const char *address;

  if (reply == NULL)
    {
      finish (task, NULL);
      return;
    }

  g_variant_get (reply, "(&s)", &address);
  connect_to (address, task);
}

void
ff_atspi_registry_list_events (gpointer source, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (source, NULL, callback, user_data);
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS"); /* Flatpak sets it */
  GApplication *application = g_application_get_default ();
  GDBusConnection *session =
      application != NULL ? g_application_get_dbus_connection (application) : NULL;

  if (bus != NULL)
    ask_for_events (task);
  else if (address != NULL && address[0] != '\0')
    connect_to (address, task);
  else if (session != NULL)
    g_dbus_connection_call (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                            NULL, G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                            on_address, task);
  else
    finish (task, NULL);
}

char *
ff_atspi_registry_list_events_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
