/* The text and illustration of Pacman's help window. It is a constant. */
#pragma once

#include "widgets/ff-help.h"

extern const FfHelp FF_PACMAN_HELP;
