/* The dialogs in which the user chooses a file for an FfSession. Their filters come from the
 * table of formats. For the main thread. */
#pragma once

#include "engine/session/ff-session.h"

#include <gtk/gtk.h>

/* A handler for the session's "choose-file" signal. */
void ff_file_dialogs_choose_file (FfSession *session, const FfRequest *request, GtkWindow *parent);
