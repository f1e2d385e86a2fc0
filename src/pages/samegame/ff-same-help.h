/* The rules of SameGame, for the help window. Constant data. */
#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_SAME_HELP;
