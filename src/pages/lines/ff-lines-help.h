/* The rules of Lines, for the help window. Constant data. */
#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_LINES_HELP;
