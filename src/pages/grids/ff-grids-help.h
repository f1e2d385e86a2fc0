/* The rules of Grids, for the help window. Constant data. */
#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_GRIDS_HELP;
