#include "cli/ff-cli-filter.h"

#include "base/io/ff-file.h"
#include "cipher/ff-ascii-reader.h"
#include "cli/ff-cli.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct
{
  FfCipher *cipher;
  FfAsciiReader *reader;
  int in_fd;
  GStatBuf input;
  const char *out_name;
  gboolean has_named_error; /* the error that ended the copy already names its file */
} Filter;

static const int TERMINATION_SIGNALS[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
static char unfinished_path[PATH_MAX];

static void
on_termination_signal (int number)
{
  unlink (unfinished_path);
  raise (number);
}

static gboolean
is_ignored (int number)
{
  struct sigaction action;

  return sigaction (number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

/* Uses a plain signal handler, because no main loop runs while a read waits for a pipe. */
static void
remove_if_interrupted (const char *path)
{
  const struct sigaction once = { .sa_handler = on_termination_signal, .sa_flags = SA_RESETHAND };

  g_strlcpy (unfinished_path, path, sizeof unfinished_path);
  for (guint i = 0; i < G_N_ELEMENTS (TERMINATION_SIGNALS); i++)
    if (!is_ignored (TERMINATION_SIGNALS[i])) /* as under nohup */
      sigaction (TERMINATION_SIGNALS[i], &once, NULL);
}

/* A percentage would get mixed up with text on the terminal, also if that comes through a pipe. */
static gboolean
may_reach_terminal (int fd, const GStatBuf *status)
{
  return isatty (fd) || (fd == STDOUT_FILENO && !S_ISREG (status->st_mode));
}

static gboolean
copy_chunks (const Filter *self, GOutputStream *out, gboolean shows_progress, GError **error)
{
  g_autoptr (GTimer) since_shown = g_timer_new ();
  guint64 n_done = 0;
  guint8 *text;
  gsize length;

  while ((text = ff_ascii_reader_read (self->reader, &length, error)) != NULL && length > 0)
    {
      ff_cipher_apply (self->cipher, text, length);
      if (!g_output_stream_write_all (out, text, length, NULL, NULL, error))
        return ff_file_prefix_error (error, self->out_name);

      n_done += length;
      if (shows_progress &&
          1000 * g_timer_elapsed (since_shown, NULL) > FF_CLI_PROGRESS_INTERVAL_MS)
        {
          ff_cli_progress_show (MIN ((double) n_done / self->input.st_size, 1), NULL);
          g_timer_start (since_shown);
        }
    }

  return text != NULL;
}

/* An FfFileWriteFunc. */
static gboolean
copy (GOutputStream *out, GFile *temporary, gpointer user_data, GError **error)
{
  Filter *self = user_data;
  const int fd = g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (out));
  GStatBuf output = { 0 };

  if (temporary != NULL)
    remove_if_interrupted (g_file_peek_path (temporary));

  /* With ">>", it would read its own output until the disk is full. */
  if (fstat (fd, &output) == 0 && fd != self->in_fd &&
      ff_file_is_same_inode (&self->input, &output))
    self->has_named_error = !ff_cli_usage_error (
        error, _ ("The output is redirected to IN. To change a file, give it as both IN and OUT."));
  else
    self->has_named_error = !copy_chunks (
        self, out, self->input.st_size > 0 && !may_reach_terminal (fd, &output), error);

  return !self->has_named_error;
}

static gboolean
copy_to_file (Filter *self, const char *path, GError **error)
{
  g_autofree char *name = ff_cli_get_display_name (path);
  g_autoptr (GFile) file = ff_cli_new_file (path);

  /* GFile drops a final slash, and would replace a file that the user took for a folder. */
  if (g_str_has_suffix (path, "/") && !g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY, "%s: %s", name,
                   g_strerror (ENOTDIR));
      return FALSE;
    }

  self->out_name = name;
  return ff_file_replace (file, copy, self, error) ||
         (!self->has_named_error && ff_file_prefix_error (error, name));
}

static gboolean
copy_to_standard_output (Filter *self, GError **error)
{
  g_autoptr (GOutputStream) out = g_unix_output_stream_new (STDOUT_FILENO, FALSE);

  self->out_name = _ ("standard output");
  return copy (out, NULL, self, error);
}

gboolean
ff_cli_filter (FfCipher *cipher, const char *in_path, const char *out_path, GError **error)
{
  g_autofree char *name = ff_cli_get_display_name (in_path);
  g_autoptr (GInputStream) in = ff_cli_open (in_path, error);
  g_autoptr (FfAsciiReader) reader = in != NULL ? ff_ascii_reader_new (name, in) : NULL;
  Filter self = { cipher, reader };
  gboolean done;

  if (in == NULL)
    return FALSE;

  self.in_fd = g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (in));
  fstat (self.in_fd, &self.input);

  done = ff_cli_is_standard (out_path) ? copy_to_standard_output (&self, error)
                                       : copy_to_file (&self, out_path, error);
  ff_cli_progress_clear ();
  return done;
}
