#include "cli/ff-cli-filter.h"

#include "base/io/ff-file.h"
#include "base/io/ff-replacement.h"
#include "cipher/ff-plain-reader.h"
#include "cli/ff-cli-progress.h"
#include "cli/ff-cli.h"

#include <gio/gfiledescriptorbased.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct
{
  FfCipher *cipher;
  FfPlainReader *reader;
  int in_fd;
  GStatBuf input;
} Filter;

static const int ENDING_SIGNALS[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
static char unfinished_path[PATH_MAX];

static void
on_ending_signal (int number)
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

/* Not through the main loop, which does not turn while a read waits for a pipe. */
static void
remove_if_interrupted (const char *path)
{
  const struct sigaction once = { .sa_handler = on_ending_signal, .sa_flags = SA_RESETHAND };

  g_strlcpy (unfinished_path, path, sizeof unfinished_path);
  for (guint i = 0; i < G_N_ELEMENTS (ENDING_SIGNALS); i++)
    if (!is_ignored (ENDING_SIGNALS[i])) /* as under nohup */
      sigaction (ENDING_SIGNALS[i], &once, NULL);
}

/* A percentage would get mixed up with text on the terminal, also if that comes through a pipe. */
static gboolean
may_reach_terminal (int fd, const GStatBuf *status)
{
  return isatty (fd) || (fd == STDOUT_FILENO && !S_ISREG (status->st_mode));
}

static gboolean
copy_pieces (const Filter *self,
             GOutputStream *out,
             const char *out_name,
             gboolean shows_progress,
             GError **error)
{
  g_autoptr (GTimer) since_shown = g_timer_new ();
  guint64 n_done = 0;
  guint8 *text;
  gsize length;

  while ((text = ff_plain_reader_read (self->reader, &length, error)) != NULL && length > 0)
    {
      ff_cipher_apply (self->cipher, text, length);
      if (!g_output_stream_write_all (out, text, length, NULL, NULL, error))
        return ff_file_reword_error (error, out_name);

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

static gboolean
copy (const Filter *self, GOutputStream *out, const char *out_name, GError **error)
{
  int fd = g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (out));
  GStatBuf output = { 0 };

  /* With ">>", it would read its own output until the disk is full. */
  if (fstat (fd, &output) == 0 && fd != self->in_fd &&
      ff_file_is_same_inode (&self->input, &output))
    return ff_cli_misuse (
        error, _ ("The output is redirected to IN. To change a file, give it as both IN and OUT."));

  return copy_pieces (self, out, out_name,
                      self->input.st_size > 0 && !may_reach_terminal (fd, &output), error);
}

static gboolean
copy_to_file (const Filter *self, const char *path, GError **error)
{
  g_autofree char *name = ff_cli_get_display_name (path);
  g_autoptr (FfReplacement) file = ff_replacement_new (path, error);

  if (file == NULL)
    return ff_file_reword_error (error, name);
  if (file->temporary != NULL)
    remove_if_interrupted (file->temporary);

  return copy (self, file->stream, name, error) &&
         (ff_replacement_commit (file, error) || ff_file_reword_error (error, name));
}

static gboolean
copy_to_standard_output (const Filter *self, GError **error)
{
  g_autoptr (GOutputStream) out = g_unix_output_stream_new (STDOUT_FILENO, FALSE);

  return copy (self, out, _ ("standard output"), error);
}

gboolean
ff_cli_filter (FfCipher *cipher, const char *in_path, const char *out_path, GError **error)
{
  g_autofree char *name = ff_cli_get_display_name (in_path);
  g_autoptr (GInputStream) in = ff_cli_open (in_path, error);
  g_autoptr (FfPlainReader) reader = in != NULL ? ff_plain_reader_new (name, in) : NULL;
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
