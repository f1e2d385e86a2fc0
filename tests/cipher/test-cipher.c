#include "ff-test.h"

#include "base/ff-random.h"
#include "cipher/ff-cipher.h"

#define N_SEEDS 500
#define LONGEST 20000

static void
assert_turns_into (FfCipher *owned, const char *from, const char *to)
{
  g_autoptr (FfCipher) cipher = owned;
  g_autofree char *text = g_strdup (from);

  ff_cipher_apply (cipher, (guint8 *) text, strlen (text));
  g_assert_cmpstr (text, ==, to);
}

static void
assert_shift (int shift, const char *plain, const char *coded)
{
  assert_turns_into (ff_cipher_new_for_shift (shift, FF_CIPHER_ENCODE), plain, coded);
  assert_turns_into (ff_cipher_new_for_shift (shift, FF_CIPHER_DECODE), coded, plain);
}

static void
assert_keyword (const char *keyword, const char *plain, const char *coded)
{
  assert_turns_into (ff_cipher_new_for_keyword (keyword, FF_CIPHER_ENCODE), plain, coded);
  assert_turns_into (ff_cipher_new_for_keyword (keyword, FF_CIPHER_DECODE), coded, plain);
}

static void
test_shifts_and_wraps_around (void)
{
  assert_shift (3, "A~ {|", "D\"#~ ");
  assert_shift (0, " A~", " A~");
  assert_shift (94, " A~", "~@}");
}

static void
test_a_keyword_gives_the_shifts_in_turn (void)
{
  assert_keyword ("cat", "       ", "catcatc");
  assert_keyword ("cat", "AAA", "%#6");
  assert_keyword (" ~", "bbbb", "baba");
}

static void
test_other_bytes_use_none_of_the_keyword (void)
{
  assert_keyword ("cat", "\xef\xbb\xbf \t \r\n\n  ",
                  "\xef\xbb\xbf"
                  "c\ta\r\n\ntc");
}

static char *
make_text (FfRandom *random, int length, gboolean has_lines)
{
  char *text = g_strnfill (length, ' ');

  for (int i = 0; i < length; i++)
    if (has_lines && ff_random_below (random, 10) == 0)
      text[i] = "\t\r\n"[ff_random_below (random, 3)];
    else
      text[i] += ff_random_below (random, 95);
  return text;
}

static char *
encode_plainly (const char *keyword, const char *plain)
{
  char *text = g_strdup (plain);
  const char *turn = keyword;

  for (char *p = text; *p != '\0'; p++)
    if (g_ascii_isprint (*p))
      {
        *p = 32 + (*p - 32 + *turn - 32) % 95;
        turn = turn[1] != '\0' ? turn + 1 : keyword;
      }
  return text;
}

static void
apply_in_pieces (const char *keyword, FfCipherDirection direction, char *text, FfRandom *random)
{
  g_autoptr (FfCipher) cipher = ff_cipher_new_for_keyword (keyword, direction);

  for (int left = strlen (text), piece; left > 0; left -= piece, text += piece)
    {
      piece = ff_random_below (random, left + 1);
      ff_cipher_apply (cipher, (guint8 *) text, piece);
    }
}

static void
test_decoding_undoes_encoding_however_the_text_is_cut (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      FfRandom random = ff_random_start (seed, 0);
      int period = 1 + ff_random_below (&random, seed % 4 == 0 ? LONGEST : 10);
      g_autofree char *keyword = make_text (&random, period, FALSE);
      g_autofree char *plain = make_text (&random, ff_random_below (&random, LONGEST), TRUE);
      g_autofree char *coded = encode_plainly (keyword, plain);
      g_autofree char *text = g_strdup (plain);

      apply_in_pieces (keyword, FF_CIPHER_ENCODE, text, &random);
      g_assert_cmpstr (text, ==, coded);
      apply_in_pieces (keyword, FF_CIPHER_DECODE, text, &random);
      g_assert_cmpstr (text, ==, plain);
    }
}

static void
test_every_number_agrees_with_its_letter_on_a_long_text (void)
{
  FfRandom random = ff_random_start (0, 0);
  g_autofree char *body = make_text (&random, LONGEST, TRUE);
  g_autofree char *plain = g_strconcat ("\xef\xbb\xbf", body, NULL);

  for (int shift = 0; shift < 95; shift++)
    {
      g_autofree char *coded = encode_plainly ((char[]){ 32 + shift, '\0' }, plain);

      assert_shift (shift, plain, coded);
    }
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (shifts_and_wraps_around);
  ff_test_add (a_keyword_gives_the_shifts_in_turn);
  ff_test_add (other_bytes_use_none_of_the_keyword);
  ff_test_add (decoding_undoes_encoding_however_the_text_is_cut);
  ff_test_add (every_number_agrees_with_its_letter_on_a_long_text);
  return g_test_run ();
}
