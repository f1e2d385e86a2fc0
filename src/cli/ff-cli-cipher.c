/* The encode and decode commands. */

#include "cli/ff-cli.h"

#include "config.h"

#include "cli/ff-cli-filter.h"

#include <glib/gi18n.h>

enum
{
  KEY,
  IN,
  OUT,
  N_OPERANDS,
};

static gboolean
parse_shift (const char *key, int *shift, GError **error)
{
  g_autofree char *shown = ff_cli_get_display_name (key);
  g_autoptr (GError) cause = NULL;
  gint64 number;

  if (g_ascii_string_to_signed (key, 10, 0, FF_CIPHER_LETTERS - 1, &number, &cause))
    {
      *shift = number;
      return TRUE;
    }

  if (cause->code == G_NUMBER_PARSER_ERROR_INVALID)
    return ff_cli_usage_error (
        error, _ ("The key “%s” is not a number from 0 to %d. For a keyword, add --word."), shown,
        FF_CIPHER_LETTERS - 1);
  if (key[0] == '-')
    return ff_cli_usage_error (error, _ ("The key %s is negative. It must be from 0 to %d."), shown,
                               FF_CIPHER_LETTERS - 1);
  return ff_cli_usage_error (error, _ ("The key %s is too big. It must be from 0 to %d."), shown,
                             FF_CIPHER_LETTERS - 1);
}

static gboolean
check_keyword (const char *keyword, GError **error)
{
  if (keyword[0] == '\0')
    return ff_cli_usage_error (error, _ ("The keyword is empty."));

  for (int i = 0; keyword[i] != '\0'; i++)
    if (!ff_cipher_is_letter (keyword[i]))
      return ff_cli_usage_error (
          error, _ ("Character %d of the keyword is not printable ASCII, from space to “~”."),
          i + 1);
  return TRUE;
}

static FfCipher *
make_cipher (const char *key, gboolean is_word, FfCipherDirection direction, GError **error)
{
  int shift = 0;

  if (is_word)
    return check_keyword (key, error) ? ff_cipher_new_for_keyword (key, direction) : NULL;
  return parse_shift (key, &shift, error) ? ff_cipher_new_for_shift (shift, direction) : NULL;
}

/* Returns the index of a key that GOption would take for an option, such as -3, or else 0. */
static guint
find_dashed_key (char **arguments)
{
  static const char *const not_keywords[] = { "--", "-h", "--help", "--version", NULL };
  const char *first = arguments[1] != NULL ? arguments[1] : "";

  if (first[0] == '-' && g_ascii_isdigit (first[1]))
    return 1;
  if (g_str_equal (first, "--word") && arguments[2] != NULL && arguments[2][0] == '-' &&
      !g_strv_contains (not_keywords, arguments[2]))
    return 2;
  return 0;
}

/* GOption would drop the keyword of --word=cat unseen, and IN would become the key. */
static gboolean
check_options (char **arguments, GError **error)
{
  for (guint i = 1; arguments[i] != NULL && !g_str_equal (arguments[i], "--"); i++)
    if (g_str_has_prefix (arguments[i], "--word="))
      return ff_cli_usage_error (error, _ ("Put a space between --word and the keyword, not “=”."));
  return TRUE;
}

static GStrv
parse_operands (GOptionContext *context, char **arguments, GError **error)
{
  guint index = find_dashed_key (arguments);
  g_auto (GStrv) masked = g_strdupv (arguments);
  GStrv operands;

  /* Without its dash, the key gets through as the first operand. */
  if (index > 0)
    masked[index][0] = '_';
  operands = check_options (masked, error) ? ff_cli_parse_operands (context, masked, error) : NULL;
  if (index > 0 && operands != NULL)
    operands[KEY][0] = '-';
  return operands;
}

static gboolean
check_operands (char **operands, GError **error)
{
  guint count = g_strv_length (operands);

  if (count <= IN)
    return ff_cli_usage_error (error,
                               _ ("Too few arguments: a key and a file to read are needed."));
  if (count > N_OPERANDS)
    return ff_cli_usage_error (error, _ ("Too many arguments: only KEY, IN and OUT can be given."));
  if (g_strv_contains ((const char *const *) operands + IN, ""))
    return ff_cli_usage_error (error, _ ("A file’s name is empty."));
  return TRUE;
}

static gboolean
run (FfCipherDirection direction, GOptionContext *context, char **arguments, GError **error)
{
  gboolean is_word = FALSE;
  const GOptionEntry entries[] = {
    { "word", 0, 0, G_OPTION_ARG_NONE, &is_word,
      N_ ("KEY is a keyword, whose characters give the shifts in turn") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = NULL;
  g_autoptr (FfCipher) cipher = NULL;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_description (
      context,
      _ ("KEY is a number from 0 to 94. Each printable ASCII character moves that far\n"
         "between space and ~, and wraps around. Line ends and tabs stay as they are.\n"
         "IN may be - for standard input. OUT may be IN; by default it is standard output.\n"
         "\n"
         "This is a puzzle, not protection: anyone can break it.\n"));

  operands = parse_operands (context, arguments, error);
  if (operands == NULL || !check_operands (operands, error))
    return FALSE;

  cipher = make_cipher (operands[KEY], is_word, direction, error);
  return cipher != NULL &&
         ff_cli_filter (cipher, operands[IN], operands[OUT] != NULL ? operands[OUT] : "-", error);
}

gboolean
ff_cli_encode (GOptionContext *context, char **arguments, GError **error)
{
  return run (FF_CIPHER_ENCODE, context, arguments, error);
}

gboolean
ff_cli_decode (GOptionContext *context, char **arguments, GError **error)
{
  return run (FF_CIPHER_DECODE, context, arguments, error);
}
