#include "engine/board/ff-deal-code.h"

char *
ff_deal_code_format (const char *rule_set, guint32 seed)
{
  return g_strdup_printf ("%s/%u", rule_set, seed);
}

gboolean
ff_deal_code_parse (const char *code, char **rule_set, guint32 *seed)
{
  const char *slash = strchr (code, '/');

  if (!ff_random_parse_seed (slash != NULL ? slash + 1 : code, seed))
    return FALSE;

  *rule_set = slash != NULL ? g_ascii_strdown (code, slash - code) : NULL;
  return TRUE;
}

char *
ff_deal_code_format_rule_set (const FfRules *rules, const FfOptions *options)
{
  GString *text;

  for (const FfNamedRuleSet *set = rules->named_rule_sets; set != NULL && set->word != NULL; set++)
    if (ff_options_equal (&set->options, options))
      return g_strdup (set->word);

  text = g_string_new (NULL);
  ff_save_writer_add_options (text, rules->options, options);
  ff_save_writer_add_optional (text, rules->options, options);
  return g_strdelimit (g_string_free (text, FALSE), ",", '-');
}

static gboolean
parse_option (const FfOption *option, const char *text, int *value)
{
  gint64 number;

  if (option->words != NULL)
    {
      for (*value = 0; option->words[*value] != NULL; ++*value)
        if (g_str_equal (text, option->words[*value]))
          return TRUE;
      return FALSE;
    }

  if (!g_ascii_string_to_signed (text, 10, option->min, option->max, &number, NULL))
    return FALSE;

  *value = (int) number;
  return TRUE;
}

gboolean
ff_deal_code_parse_rule_set (const FfRules *rules, const char *text, FfOptions *options)
{
  g_auto (GStrv) fields = g_strsplit (text, "-", -1);
  char **field = fields;

  for (const FfNamedRuleSet *set = rules->named_rule_sets; set != NULL && set->word != NULL; set++)
    if (g_str_equal (set->word, text))
      {
        *options = set->options;
        return TRUE;
      }

  *options = (FfOptions){ 0 };
  for (int i = 0; rules->options[i].name != NULL; i++)
    {
      const FfOption *option = &rules->options[i];

      if (option->is_optional && g_strcmp0 (*field, option->name) != 0)
        continue;

      field += option->is_optional;
      if (*field == NULL || !parse_option (option, *field++, &options->values[i]))
        return FALSE;
    }

  return *field == NULL && ff_rules_check_options (rules, options) == NULL &&
         !ff_rules_is_altered_puzzle (rules, options);
}
