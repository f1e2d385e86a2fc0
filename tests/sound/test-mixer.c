#include "ff-test.h"
#include "sound/ff-mixer.h"

#include <math.h>

#define LOOP_SECONDS (128 * FF_MUSIC_STEP_SECONDS)
#define AUDIBLE 0.03
#define MAX_PEAK 0.4

typedef struct
{
  double peak;
  double max_step; /* the largest from one sample to the next */
} Loudness;

static float *
render (FfMixer *mixer, double seconds, guint block)
{
  const guint n_samples = (guint) round (seconds * FF_SAMPLE_RATE);
  float *samples = g_new (float, n_samples);

  for (guint done = 0; done < n_samples; done += block)
    ff_mixer_render (mixer, samples + done, MIN (block, n_samples - done));
  return samples;
}

static Loudness
measure (FfMixer *mixer, double seconds)
{
  g_autofree float *samples = render (mixer, seconds, 240);
  Loudness loudness = { 0 };

  for (guint i = 1; i < round (seconds * FF_SAMPLE_RATE); i++)
    loudness = (Loudness){ MAX (loudness.peak, fabsf (samples[i])),
                           MAX (loudness.max_step, fabsf (samples[i] - samples[i - 1])) };
  return loudness;
}

static int
count_cycles (FfNote note)
{
  g_autofree float *samples = g_new0 (float, FF_SAMPLE_RATE);
  int n_cycles = 0;

  ff_note_render (&note, 0, samples, FF_SAMPLE_RATE);
  for (int i = 1; i < FF_SAMPLE_RATE; i++)
    n_cycles += samples[i - 1] <= 0 && samples[i] > 0;
  return n_cycles;
}

static void
test_a_note_has_its_pitch (void)
{
  g_assert_cmpint (count_cycles ((FfNote){ FF_TIMBRE_BUBBLE, 0, 1, 69, 1 }), ==, 440);
  g_assert_cmpint (count_cycles ((FfNote){ FF_TIMBRE_BUBBLE, 0, 1, 57, 1 }), ==, 220);

  /* From 440 to 880 Hz, which is 440 / ln 2 cycles. */
  g_assert_cmpint (count_cycles ((FfNote){ FF_TIMBRE_BUBBLE, 0, 1, 69, 1, 12 }), ==, 635);
}

static void
test_each_effect_is_short_and_gentle (void)
{
  for (FfEffect effect = 0; effect < FF_N_EFFECTS; effect++)
    {
      g_autoptr (FfMixer) mixer = ff_mixer_new ();
      Loudness loudness;

      ff_mixer_add_effect (mixer, effect, 0, 0.25);
      g_assert_cmpfloat (measure (mixer, 0.25).peak, ==, 0);

      loudness = measure (mixer, 1.5);
      g_assert_cmpfloat (loudness.peak, >, AUDIBLE);
      g_assert_cmpfloat (loudness.peak, <, MAX_PEAK);
      g_assert_cmpfloat (loudness.max_step, <, loudness.peak / 2); /* no click */
      g_assert_cmpfloat (measure (mixer, 0.25).peak, ==, 0);
    }
}

static double
get_last_pitch (FfEffect effect, guint degree)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (FfNote));

  ff_tunes_add_effect (notes, effect, degree, 0);
  return g_array_index (notes, FfNote, notes->len - 1).pitch;
}

static void
test_a_streak_rises_in_key_and_levels_off (void)
{
  const double pitches[] = { 72, 74, 76, 79, 81, 84, 86, 88, 91, 91 }; /* C5, D5, E5, G5, A5… */

  for (guint degree = 0; degree < G_N_ELEMENTS (pitches); degree++)
    g_assert_cmpfloat (get_last_pitch (FF_EFFECT_STREAK, degree), ==, pitches[degree]);
  g_assert_cmpfloat (get_last_pitch (FF_EFFECT_STREAK, G_MAXUINT), ==, 91);
}

static void
test_a_burst_of_one_effect_is_no_louder_than_one (void)
{
  g_autoptr (FfMixer) mixer = ff_mixer_new ();
  double meal;

  ff_mixer_add_effect (mixer, FF_EFFECT_EAT, 0, 0);
  meal = measure (mixer, 1).peak;
  for (int i = 0; i < 1000; i++)
    ff_mixer_add_effect (mixer, FF_EFFECT_EAT, 0, 0);
  g_assert_cmpfloat_with_epsilon (measure (mixer, 1).peak, meal, 1e-4);
}

static void
test_an_effect_that_is_still_to_come_can_be_dropped (void)
{
  g_autoptr (FfMixer) mixer = ff_mixer_new ();

  ff_mixer_add_effect (mixer, FF_EFFECT_PLACE, 0, 0);
  ff_mixer_add_effect (mixer, FF_EFFECT_WIN, 0, 0.5);
  measure (mixer, 0.01);
  ff_mixer_drop_pending (mixer);
  g_assert_cmpfloat (measure (mixer, 0.4).peak, >, AUDIBLE);
  g_assert_cmpfloat (measure (mixer, 2).peak, ==, 0);
}

static void
test_the_music_loops_in_blocks_of_any_size (void)
{
  g_autoptr (FfMixer) mixer = ff_mixer_new ();
  g_autofree float *first = NULL;
  g_autofree float *second = NULL;
  Loudness loudness;

  ff_mixer_set_music (mixer, TRUE);
  loudness = measure (mixer, LOOP_SECONDS);
  g_assert_cmpfloat (loudness.peak, >, AUDIBLE);
  g_assert_cmpfloat (loudness.peak, <, MAX_PEAK);

  first = render (mixer, LOOP_SECONDS, 97);
  second = render (mixer, LOOP_SECONDS, 4096);
  for (int i = 0; i < LOOP_SECONDS * FF_SAMPLE_RATE - 1; i++)
    g_assert_cmpfloat_with_epsilon (first[i], second[i], 1e-4);
}

static void
test_it_tells_how_long_it_has_been_silent (void)
{
  g_autoptr (FfMixer) mixer = ff_mixer_new ();
  float sample;

  ff_mixer_set_music (mixer, TRUE);
  measure (mixer, 1);
  g_assert_cmpfloat (ff_mixer_render (mixer, &sample, 1), ==, 0);

  ff_mixer_set_music (mixer, FALSE);
  g_assert_cmpfloat (measure (mixer, 1).peak, >, 0);
  g_assert_cmpfloat (measure (mixer, 2).peak, ==, 0);
  g_assert_cmpfloat_with_epsilon (ff_mixer_render (mixer, &sample, 1), 2.5, 0.5);
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_note_has_its_pitch);
  ff_test_add (each_effect_is_short_and_gentle);
  ff_test_add (a_streak_rises_in_key_and_levels_off);
  ff_test_add (a_burst_of_one_effect_is_no_louder_than_one);
  ff_test_add (an_effect_that_is_still_to_come_can_be_dropped);
  ff_test_add (the_music_loops_in_blocks_of_any_size);
  ff_test_add (it_tells_how_long_it_has_been_silent);
  return g_test_run ();
}
