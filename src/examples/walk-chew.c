/* Walks and chews gum at the same time: two threads print until Ctrl+C or a closed pipe.
 *
 * A thread cannot be stopped from outside. It is asked to, through a GCancellable, and then joined.
 */
#include <gio/gunixoutputstream.h>
#include <glib-unix.h>

#define PAUSE_MICROSECONDS 1000

typedef struct
{
  const char *words[2]; /* said in turn */
  GCancellable *stop;
} Habit;

/* Returns the GError that ended it. */
static gpointer
keep_saying (gpointer data)
{
  const Habit *habit = data;
  g_autoptr (GOutputStream) out = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  GError *error = NULL;
  guint turn = 0;

  /* A line is one write, so the other thread cannot cut into it. Unlike printf(), a stream that
   * waits for a slow reader still notices the cancellable.
   */
  while (g_output_stream_printf (out, NULL, habit->stop, &error, "%s\n", habit->words[turn++ % 2]))
    g_usleep (PAUSE_MICROSECONDS);

  g_cancellable_cancel (habit->stop);
  g_main_context_wakeup (NULL);
  return error;
}

static gboolean
on_interrupt (gpointer stop)
{
  g_cancellable_cancel (stop);
  return G_SOURCE_CONTINUE;
}

static gboolean
is_failure (const GError *error)
{
  return !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
         !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE);
}

int
main (void)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  Habit walk = { { "left", "right" }, stop };
  Habit chew = { { "chomp", "chomp" }, stop };
  GThread *walker, *chewer;
  g_autoptr (GError) walk_end = NULL;
  g_autoptr (GError) chew_end = NULL;

  signal (SIGPIPE, SIG_IGN); /* a closed pipe then fails the write, and kills nobody */
  g_unix_signal_add (SIGINT, on_interrupt, stop);

  walker = g_thread_new ("walk", keep_saying, &walk);
  chewer = g_thread_new ("chew", keep_saying, &chew);
  while (!g_cancellable_is_cancelled (stop))
    g_main_context_iteration (NULL, TRUE);
  walk_end = g_thread_join (walker);
  chew_end = g_thread_join (chewer);

  if (!is_failure (walk_end) && !is_failure (chew_end))
    return EXIT_SUCCESS;

  g_printerr ("walk-chew: %s\n", (is_failure (walk_end) ? walk_end : chew_end)->message);
  return EXIT_FAILURE;
}
