/* A deal code is a rule set and a seed, such as "classic/123", which is enough to deal a game
 * again. A rule set without a name is written as its options, such as "20-12-4-classic-0", with
 * each optional one after its name. Codes are the same in every language. These functions keep no
 * state, and may run on any thread. */
#pragma once

#include "engine/board/ff-rules.h"

char *ff_deal_code_format (const char *rule_set, guint32 seed);

/* Splits @code. If it is only a number, sets @rule_set to NULL; otherwise the caller frees that. */
gboolean ff_deal_code_parse (const char *code, char **rule_set, guint32 *seed);

char *ff_deal_code_format_rule_set (const FfRules *rules, const FfOptions *options);
gboolean ff_deal_code_parse_rule_set (const FfRules *rules, const char *text, FfOptions *options);
