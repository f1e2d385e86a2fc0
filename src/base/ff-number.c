#include "base/ff-number.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_DECIMALS 20

static const char *
skip_sign (const char *text)
{
  return *text == '-' || *text == '+' ? text + 1 : text;
}

gboolean
ff_number_parse (const char *text, double *value)
{
  g_autofree char *with_point = NULL;
  char *end;
  double parsed;

  /* strtod() would also take "nan", "inf", hexadecimal and leading space. */
  if (*text == '\0' || text[strspn (text, DIGITS "+-.,eE")] != '\0')
    return FALSE;

  if (strchr (text, ',') != NULL)
    with_point = g_strdelimit (g_strdup (text), ",", '.');

  parsed = g_ascii_strtod (with_point != NULL ? with_point : text, &end);
  if (*end != '\0' || !isfinite (parsed))
    return FALSE;

  *value = parsed == 0 ? 0 : parsed; /* no negative zero */
  return TRUE;
}

gboolean
ff_number_may_be_grouped (const char *text)
{
  const char *digits = skip_sign (text);
  gsize n_leading = strspn (digits, DIGITS);
  const char *mark = digits + n_leading;

  return n_leading >= 1 && n_leading <= 3 && *digits != '0' && (*mark == '.' || *mark == ',') &&
         strspn (mark + 1, DIGITS) == 3 && mark[4] == '\0';
}

void
ff_number_append (GString *out, double value)
{
  /* %g drops trailing zeros, so the first format covers every shorter form too. */
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], value), NULL) == value)
      break;

  g_string_append (out, text);
}

void
ff_number_append_total (GString *out, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (value == trunc (value))
    ff_number_append (out, value);
  else
    g_string_append (out, g_ascii_formatd (text, sizeof text, "%.12g", value));
}

void
ff_number_append_fixed (GString *out, double value, guint decimals)
{
  char format[8];
  char text[DBL_MAX_10_EXP + MAX_DECIMALS + 4];
  gboolean rounds_to_zero;

  g_snprintf (format, sizeof format, "%%.%uf", MIN (decimals, MAX_DECIMALS));
  g_ascii_formatd (text, sizeof text, format, value);

  rounds_to_zero = text[strspn (text, "-0.")] == '\0';
  g_string_append (out, rounds_to_zero ? skip_sign (text) : text);
}

char *
ff_number_to_string (double value)
{
  GString *text = g_string_new (NULL);

  ff_number_append (text, value);
  return g_string_free (text, FALSE);
}
