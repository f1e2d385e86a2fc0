/* Puts the reason for a hint of No Leaks into words. Any thread may call it. */
#pragma once

#include "games/pipes/no-leaks/ff-no-leaks-deduction.h"

/* Returns a translated clause, such as "this straight cannot point at the wall". */
char *ff_no_leaks_describe_reason (const FfNoLeaksReason *reason, FfPiece piece);
