/* The table of file formats. Opening, the file dialogs, Save, Export and the command line all read
 * it, so a new format is one file and one row here. See engine/ff-format.h. */
#pragma once

#include "engine/ff-format.h"

extern const FfFormat FF_FORMATS[];
