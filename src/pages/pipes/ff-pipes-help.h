/* The rules of Pipes, for the help window. Constant data. */
#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_PIPES_HELP;
