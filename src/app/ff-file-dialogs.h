/* The dialogs with which the window answers an FfSession's questions. Their filters come from the
 * table of formats. For the main thread. */
#pragma once

#include "engine/session/ff-session.h"

#include <gtk/gtk.h>

/* Handlers for the session's "choose-file" and "conflict" signals. */
void ff_file_dialogs_choose_file (FfSession *session, const FfRequest *request, GtkWindow *parent);
void
ff_file_dialogs_resolve_conflict (FfSession *session, const FfRequest *request, GtkWindow *parent);
