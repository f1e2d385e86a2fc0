/* Walks and chews gum at the same time: two threads print until Ctrl+C or a closed pipe.
 *
 * A thread cannot be stopped from outside. It is asked to, through a GCancellable, and then joined.
 */
#include <gio/gunixoutputstream.h>
#include <glib-unix.h>

#define PAUSE_MICROSECONDS 1000

typedef struct
{
  const char *words[2]; /* printed alternately */
  GCancellable *stop;
} Printer;

/* Prints until a write fails or is cancelled, and returns that GError. */
static gpointer
print_words (gpointer data)
{
  const Printer *printer = data;
  g_autoptr (GOutputStream) out = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  GError *error = NULL;
  guint turn = 0;

  /* Each line is a single write, so the two threads' output cannot mix within a line. Unlike
   * printf(), a stream that is blocked by a slow reader still notices the cancellable. */
  while (
      g_output_stream_printf (out, NULL, printer->stop, &error, "%s\n", printer->words[turn++ % 2]))
    g_usleep (PAUSE_MICROSECONDS);

  g_cancellable_cancel (printer->stop);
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
  Printer walk = { { "left", "right" }, stop };
  Printer chew = { { "chomp", "chomp" }, stop };
  GThread *walker, *chewer;
  g_autoptr (GError) walk_error = NULL;
  g_autoptr (GError) chew_error = NULL;

  signal (SIGPIPE, SIG_IGN); /* so that a closed pipe fails the write, not the process */
  g_unix_signal_add (SIGINT, on_interrupt, stop);

  walker = g_thread_new ("walk", print_words, &walk);
  chewer = g_thread_new ("chew", print_words, &chew);
  while (!g_cancellable_is_cancelled (stop))
    g_main_context_iteration (NULL, TRUE);
  walk_error = g_thread_join (walker);
  chew_error = g_thread_join (chewer);

  if (!is_failure (walk_error) && !is_failure (chew_error))
    return EXIT_SUCCESS;

  g_printerr ("walk-chew: %s\n", (is_failure (walk_error) ? walk_error : chew_error)->message);
  return EXIT_FAILURE;
}
