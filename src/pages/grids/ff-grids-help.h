#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_GRIDS_HELP;
