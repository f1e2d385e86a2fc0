#include "fuzz.h"

#include "catalog/ff-formats.h"

#define NAME "input"

void
ff_fuzz_check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (error->domain == FF_INPUT_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_true (g_str_has_prefix (error->message, NAME ":"));
  g_assert_cmpint (g_ascii_strtoll (error->message + strlen (NAME ":"), NULL, 10), >=, 1);

  /* A terminal would obey these. */
  for (const char *at = error->message; *at != '\0'; at = g_utf8_next_char (at))
    g_assert_true (*at == '\n' || !g_unichar_iscntrl (g_utf8_get_char (at)));
}

FfSource *
ff_fuzz_decode (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  FfSource *source = ff_source_new (NAME, bytes, &error);

  if (source == NULL)
    ff_fuzz_check_refusal (error);
  return source;
}

static void
check_stable (GBytes *written, FfRewrite rewrite)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfSource) source = ff_source_new (NAME, written, &error);
  g_autoptr (GBytes) again = source != NULL ? rewrite (source, &error) : NULL;

  g_assert_no_error (error);
  g_assert_true (g_bytes_equal (written, again));
}

void
ff_fuzz_round_trip (const uint8_t *data, size_t size, FfRewrite rewrite)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FfSource) source = ff_fuzz_decode (data, size);
  g_autoptr (GBytes) written = source != NULL ? rewrite (source, &error) : NULL;

  if (written != NULL)
    check_stable (written, rewrite);
  else if (source != NULL)
    ff_fuzz_check_refusal (error);
}

static GBytes *
open_and_save (FfSource *source, GError **error)
{
  g_autoptr (FfGame) game =
      ff_format_read (ff_format_find_by_content (FF_FORMATS, source), source, NULL, error);

  return game != NULL ? ff_game_write (game, NULL, error) : NULL;
}

void
ff_fuzz_check_save (FfGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = ff_game_write (game, NULL, &error);

  g_assert_no_error (error);
  check_stable (saved, open_and_save);
}

void
ff_fuzz_read_points (const uint8_t *data, size_t size, const char *id)
{
  const FfFormat *format = ff_format_find_by_id (FF_FORMATS, id);
  g_autoptr (FfSource) source = ff_fuzz_decode (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (FfGame) game = NULL;

  if (source == NULL || !format->recognise (source))
    return;

  game = ff_format_read (format, source, NULL, &error);
  if (game != NULL)
    ff_fuzz_check_save (game);
  else
    ff_fuzz_check_refusal (error);
}
