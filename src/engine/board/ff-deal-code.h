/* A deal code is a rule set and a deal's number, such as "classic/123": all that it takes to deal a
 * game again. A rule set that has no word of its own is its options, such as "20-12-4-classic-0".
 * Codes are the same in every language. */
#pragma once

#include "engine/board/ff-rules.h"

char *ff_deal_code_format (const char *rule_set, guint32 seed);

/* A bare number gives a NULL @rule_set. */
gboolean ff_deal_code_parse (const char *code, char **rule_set, guint32 *seed);

char *ff_deal_code_format_rule_set (const FfRules *rules, const FfOptions *options);
gboolean ff_deal_code_parse_rule_set (const FfRules *rules, const char *text, FfOptions *options);
