/* Asks the accessibility bus which events screen readers listen for, which GTK does not tell. The
 * connection is made on first use, and lasts as long as the process. Main thread only. */

#pragma once

#include <gio/gio.h>

/* @source is passed to @callback. */
void
ff_atspi_registry_list_events (gpointer source, GAsyncReadyCallback callback, gpointer user_data);

/* Returns one event to a line, such as "Object:Announcement", or NULL if the bus did not answer. */
char *ff_atspi_registry_list_events_finish (GAsyncResult *result);
