/* Times programs from their start to their first frame, and then watches them at rest.
 *
 * Each argument is a command line, and the first is the baseline. It reads the screen, so it needs
 * nothing of the programs. The desktop has no window manager: a window comes up in the top left
 * corner of a black screen.
 */

#include "timing.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <signal.h>

#define N_RUNS 21
#define SETTLING_SECONDS 3
#define RESTING_SECONDS 5
#define PATIENCE_SECONDS 20

/* It runs through the title, or the buttons, of any header bar. */
#define ROW 24
#define ROW_WIDTH 600

typedef struct
{
  GStrv arguments;
  GArray *times;
} Program;

static gboolean
shows_a_frame (Display *display)
{
  XImage *row =
      XGetImage (display, DefaultRootWindow (display), 0, ROW, ROW_WIDTH, 1, AllPlanes, ZPixmap);
  int n_changes = 0;

  for (int x = 1; x < ROW_WIDTH; x++)
    n_changes += XGetPixel (row, x, 0) != XGetPixel (row, x - 1, 0);

  XDestroyImage (row);
  return n_changes > 8; /* more than the edges of an empty window */
}

static gboolean
wait_for_screen (Display *display, gboolean frame)
{
  const gint64 deadline = g_get_monotonic_time () + (gint64) PATIENCE_SECONDS * G_USEC_PER_SEC;

  while (shows_a_frame (display) != frame && g_get_monotonic_time () < deadline)
    g_usleep (1000);
  return shows_a_frame (display) == frame;
}

/* NULL if it is not installed, or does not come up on this desktop. */
static GSubprocess *
start (const Program *program, Display *display)
{
  const gint64 start_time = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process = g_subprocess_newv ((const char *const *) program->arguments,
                                                       G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);

  if (process == NULL)
    return NULL;
  if (!wait_for_screen (display, TRUE))
    {
      g_subprocess_force_exit (process);
      return NULL;
    }

  ff_times_add (program->times, start_time);
  return g_steal_pointer (&process);
}

static void
end (GSubprocess *process, Display *display)
{
  g_subprocess_send_signal (process, SIGTERM);
  g_subprocess_wait (process, NULL, NULL);
  wait_for_screen (display, FALSE);
  g_usleep (G_USEC_PER_SEC / 10); /* for the bus to let go of its name */
}

/* The sum of the numbers that follow @label in a file. */
static gint64
add_up (const char *path, const char *label)
{
  g_autofree char *text = NULL;
  gint64 sum = 0;

  g_file_get_contents (path, &text, NULL, NULL);
  for (char *at = text; at != NULL && (at = strstr (at, label)) != NULL;)
    sum += g_ascii_strtoll (at + strlen (label), &at, 10);
  return sum;
}

static gint64
count_wake_ups (GSubprocess *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/task", g_subprocess_get_identifier (process));
  g_autoptr (GDir) threads = g_dir_open (path, 0, NULL);
  const char *thread;
  gint64 count = 0;

  while ((thread = g_dir_read_name (threads)) != NULL)
    {
      g_autofree char *status = g_build_filename (path, thread, "status", NULL);

      count += add_up (status, "ctxt_switches:");
    }

  return count;
}

/* Returns its resident memory, in MiB. */
static double
watch_at_rest (const Program *program, Display *display, gint64 *n_wake_ups)
{
  g_autoptr (GSubprocess) process = start (program, display);
  g_autofree char *status =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  gint64 kib;

  g_usleep ((gulong) SETTLING_SECONDS * G_USEC_PER_SEC);
  *n_wake_ups = count_wake_ups (process);
  g_usleep ((gulong) RESTING_SECONDS * G_USEC_PER_SEC);
  *n_wake_ups = count_wake_ups (process) - *n_wake_ups;
  kib = add_up (status, "VmRSS:");
  end (process, display);
  return (double) kib / 1024;
}

static void
report (const Program *programs, int n_programs, Display *display)
{
  const double base_time = ff_times_get_median (programs->times);
  const double base_least = g_array_index (programs->times, double, 0); /* now sorted */
  double base_mib = 0;

  g_print ("%-28s%12s%8s%12s%8s%12s%8s%10s\n", "", "First frame", "Ratio", "Quickest", "Ratio",
           "Memory", "More", "Wake-ups");
  for (const Program *program = programs; program < programs + n_programs; program++)
    {
      g_autofree char *command = g_strjoinv (" ", program->arguments);
      g_autofree char *name = g_path_get_basename (command);
      gint64 n_wake_ups;
      double time, least, mib;

      if (program->times->len == 0)
        {
          g_print ("%-28s is not installed, or does not run on this desktop\n", name);
          continue;
        }

      time = ff_times_get_median (program->times);
      least = g_array_index (program->times, double, 0);
      mib = watch_at_rest (program, display, &n_wake_ups);
      base_mib = program == programs ? mib : base_mib;
      g_print ("%-28s%9.0f ms%8.2f%9.0f ms%8.2f%8.1f MiB%+8.1f%10" G_GINT64_FORMAT "\n", name, time,
               time / base_time, least, least / base_least, mib, mib - base_mib, n_wake_ups);
    }
}

int
main (int argc, char **argv)
{
  const int n_programs = argc - 1;
  g_autofree Program *programs = g_new0 (Program, n_programs);
  Display *display = XOpenDisplay (NULL);

  g_assert_nonnull (display);
  for (int i = 0; i < n_programs; i++)
    {
      g_shell_parse_argv (argv[i + 1], NULL, &programs[i].arguments, NULL);
      programs[i].times = ff_times_new ();
    }

  /* In turn, so that all have the same weather. */
  for (guint run = 0; run < N_RUNS; run++)
    for (int i = 0; i < n_programs; i++)
      {
        g_autoptr (GSubprocess) process =
            programs[i].times->len == run ? start (&programs[i], display) : NULL;

        if (process != NULL)
          end (process, display);
      }

  g_print ("Starting, median of %d runs; memory, and wake-ups in %d s, at rest\n"
           "Targets: at most 1.5 times the first, 15 MiB more, and no wake-ups\n\n",
           N_RUNS, RESTING_SECONDS);
  report (programs, n_programs, display);
  return EXIT_SUCCESS;
}
