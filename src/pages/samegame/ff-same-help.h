#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_SAME_HELP;
