#include "games/pacman/formats/points/ff-kmz-points.h"

#include "games/pacman/formats/points/ff-kml-points.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>

#define MAX_BYTES ((gint64) FF_SOURCE_MAX_MIB * 1024 * 1024)
#define CHUNK_BYTES ((gsize) 256 * 1024)
#define NOT_KML G_MAXUINT

typedef struct archive Archive;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

gboolean
ff_kmz_points_recognise (const FfSource *source)
{
  return source->archive != NULL;
}

static gboolean
refuse_damaged (const FfSource *source, GError **error)
{
  return ff_source_refuse (source, 1, error, _ ("The archive is damaged, cut short or encrypted."));
}

/* It reads the archive's directory, so members that are not wanted are never unpacked. If it cannot
 * be opened, the first read fails. */
static Archive *
open_archive (const FfSource *source)
{
  Archive *archive = archive_read_new ();

  archive_read_support_format_zip_seekable (archive);
  archive_read_open_memory (archive, g_bytes_get_data (source->archive, NULL),
                            g_bytes_get_size (source->archive));
  return archive;
}

/* The main file has the lowest rank. */
static guint
rank_member (const char *path)
{
  const char *suffix = path != NULL ? strrchr (path, '.') : NULL;
  guint rank = 1;

  if (suffix == NULL || g_ascii_strcasecmp (suffix, ".kml") != 0)
    return NOT_KML;

  path += g_str_has_prefix (path, "./") ? 2 : 0;
  if (*path == '.' || strstr (path, "/.") != NULL || g_str_has_prefix (path, "__MACOSX/"))
    return NOT_KML;
  if (g_ascii_strcasecmp (path, "doc.kml") == 0)
    return 0;

  for (; *path != '\0'; path++)
    rank += *path == '/';
  return rank;
}

static gboolean
find_main_file (const FfSource *source, guint *index, FfWork *work, GError **error)
{
  g_autoptr (Archive) archive = open_archive (source);
  struct archive_entry *entry;
  guint best = NOT_KML;
  int status;

  for (guint i = 0; (status = archive_read_next_header (archive, &entry)) != ARCHIVE_EOF; i++)
    {
      guint rank;

      if (status < ARCHIVE_WARN)
        return refuse_damaged (source, error);
      if (!ff_work_step (work, 0, 0, error))
        return FALSE;

      rank = rank_member (archive_entry_pathname (entry));
      if (rank < best)
        {
          best = rank;
          *index = i;
        }
    }

  return best != NOT_KML ||
         ff_source_refuse (
             source, 1, error,
             _ ("This is a workbook or an archive, with no KML file in it. Fivefold opens CSV files, which any spreadsheet can save."));
}

/* Never unpacks more than the size that the archive states. */
static GBytes *
unpack (const FfSource *source, guint index, FfWork *work, GError **error)
{
  g_autoptr (Archive) archive = open_archive (source);
  struct archive_entry *entry;
  g_autofree char *data = NULL;
  gsize size, length = 0;
  la_ssize_t n_read;

  for (guint i = 0; i <= index; i++)
    if (archive_read_next_header (archive, &entry) < ARCHIVE_WARN)
      {
        refuse_damaged (source, error);
        return NULL;
      }

  if (archive_entry_size (entry) > MAX_BYTES || archive_entry_size (entry) < 0)
    {
      ff_source_refuse (source, 1, error, _ ("Unpacked, the file is over the limit of %d MiB."),
                        FF_SOURCE_MAX_MIB);
      return NULL;
    }

  size = archive_entry_size (entry);
  data = g_malloc (size + 1);
  do
    {
      if (!ff_work_step (work, 0, 0, error))
        return NULL;
      n_read = archive_read_data (archive, data + length, MIN (size + 1 - length, CHUNK_BYTES));
      length += MAX (n_read, 0);
    }
  while (n_read > 0 && length <= size);

  if (n_read == 0)
    return g_bytes_new_take (g_steal_pointer (&data), length);
  refuse_damaged (source, error);
  return NULL;
}

static gboolean
unpack_main_file (FfSource *source, FfWork *work, GError **error)
{
  /* libarchive drops the name of a member if the locale cannot spell it. */
  locale_t copy = duplocale (uselocale (NULL));
  locale_t utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", copy);
  locale_t usual = uselocale (utf8);
  guint index = 0;
  g_autoptr (GBytes) bytes =
      find_main_file (source, &index, work, error) ? unpack (source, index, work, error) : NULL;

  uselocale (usual);
  freelocale (utf8 != NULL ? utf8 : copy);
  return bytes != NULL && ff_source_set_text (source, bytes, error);
}

FfGame *
ff_kmz_points_read (FfSource *source, FfWork *work, GError **error)
{
  return unpack_main_file (source, work, error) ? ff_kml_points_read (source, work, error) : NULL;
}
