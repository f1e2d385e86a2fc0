#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_LINES_HELP;
