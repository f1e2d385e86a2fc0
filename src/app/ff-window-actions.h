#pragma once

#include "app/ff-documents.h"

/* Gives the window its "win." actions. */
void ff_window_add_actions (FfWindow *self);

FfDocuments *ff_window_get_documents (FfWindow *self);
