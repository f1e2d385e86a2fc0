#include "ff-test.h"

#include "base/io/ff-file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ff_file_write (file, bytes, error);
}

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *text = ff_test_read_file (file);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_keeps_links_and_permissions (void)
{
  g_autoptr (GFile) file = ff_test_file ("file");
  g_autoptr (GFile) link = ff_test_file ("link");
  GStatBuf status;

  g_assert_true (g_file_make_symbolic_link (link, "file", NULL, NULL));
  g_assert_true (write_text (link, "old", NULL));
  assert_holds (file, "old");
  g_chmod (g_file_peek_path (file), 0660);

  g_assert_true (write_text (link, "new", NULL));
  assert_holds (file, "new");
  g_assert_true (ff_file_is_same (file, link));
  g_stat (g_file_peek_path (file), &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
test_follows_a_chain_of_links_to_a_new_file (void)
{
  g_autoptr (GFile) first = ff_test_file ("first");
  g_autoptr (GFile) second = ff_test_file ("second");
  g_autoptr (GFile) file = ff_test_file ("file");

  g_assert_true (g_file_make_symbolic_link (first, "second", NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (second, g_file_peek_path (file), NULL, NULL));
  g_assert_true (write_text (first, "text", NULL));
  assert_holds (file, "text");
}

static void
test_refuses_a_ring_of_links (void)
{
  g_autoptr (GFile) ring = ff_test_file ("ring");
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_make_symbolic_link (ring, "ring", NULL, NULL));
  g_assert_false (write_text (ring, "text", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
}

static void
test_writes_under_the_longest_name (void)
{
  g_autofree char *name = g_strnfill (NAME_MAX, 'n');
  g_autoptr (GFile) file = ff_test_file (name);

  g_assert_true (write_text (file, "text", NULL));
  assert_holds (file, "text");
}

static void
test_a_failed_write_leaves_no_trace (void)
{
  g_autoptr (GFile) old = ff_test_file ("old");
  g_autoptr (GFile) new = ff_test_file ("new");
  g_autoptr (GFile) parent = g_file_get_parent (old);
  g_autoptr (GDir) folder = NULL;
  struct rlimit usual;
  gboolean written;

  g_assert_true (write_text (old, "old", NULL));

  /* As a disk that is full after four bytes. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });
  written = write_text (old, "too long", NULL) || write_text (new, "too long", NULL);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (written);
  assert_holds (old, "old");
  folder = g_dir_open (g_file_peek_path (parent), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "old");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_names_the_file_and_the_cause (void)
{
  g_autoptr (GFile) file = ff_test_file ("no folder/file");
  g_autoptr (GError) error = NULL;

  g_assert_false (write_text (file, "text", &error));
  ff_file_prefix_error (&error, "name");
  g_assert_true (g_pattern_match_simple ("name: *No such file or directory", error->message));
}

static GFile *
write_in_portal (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "doc", "01ab", NULL);
  GFile *file = g_file_new_build_filename (folder, name, NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (write_text (file, name, NULL));
  return file;
}

static void
test_offers_only_a_folder_that_the_user_knows (void)
{
  g_autoptr (GFile) file = write_in_portal ("game.csv");
  g_autoptr (GFile) folder = NULL;
  const char path[] = "/home/zoë/game.csv";

  g_assert_null (ff_file_get_host_folder (file));
  if (setxattr (g_file_peek_path (file), "user.document-portal.host-path", path, sizeof path, 0) !=
      0)
    {
      g_test_skip ("The file system has no extended attributes");
      return;
    }

  folder = ff_file_get_host_folder (file);
  g_assert_cmpstr (g_file_peek_path (folder), ==, "/home/zoë");
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  g_setenv ("XDG_RUNTIME_DIR", g_getenv ("XDG_DATA_HOME"), TRUE);
  ff_test_add (keeps_links_and_permissions);
  ff_test_add (follows_a_chain_of_links_to_a_new_file);
  ff_test_add (refuses_a_ring_of_links);
  ff_test_add (writes_under_the_longest_name);
  ff_test_add (a_failed_write_leaves_no_trace);
  ff_test_add (names_the_file_and_the_cause);
  ff_test_add (offers_only_a_folder_that_the_user_knows);
  return g_test_run ();
}
