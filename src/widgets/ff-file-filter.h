/* The filters of file dialogs, made from a table of formats. Any thread may call these. */
#pragma once

#include "engine/ff-format.h"
#include "widgets/ff-dialogs.h"

/* Lists the files of every format that can be read as a game of @game_type, or of a subtype. */
FfFileFilter
ff_file_filter_for_reading (const char *name, const FfFormat *formats, GType game_type);
FfFileFilter ff_file_filter_for_writing (const FfFormat *format);
