#include "app/ff-encoding-chooser.h"

#include "base/ff-text.h"
#include "base/io/ff-file.h"
#include "base/io/ff-source.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

#define SAMPLE_BYTES 80
#define ENCODING_KEY "ff-encoding"

static const struct
{
  const char *name; /* for iconv */
  const char *script;
} ENCODINGS[] = {
  { "Windows-1252", N_ ("Western European") },
  { "Windows-1250", N_ ("Central European") },
  { "Windows-1255", N_ ("Hebrew") },
  { "Windows-1256", N_ ("Arabic") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1257", N_ ("Baltic") },
  { "Windows-1258", N_ ("Vietnamese") },
  { "Windows-874", N_ ("Thai") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "CP932", N_ ("Japanese") },
  { "CP949", N_ ("Korean") },
  { "Macintosh", N_ ("Western European") },
  { "CP850", N_ ("Western European") },
  { "UTF-16LE", N_ ("Unicode") },
  { "UTF-16BE", N_ ("Unicode") },
  { "UTF-32LE", N_ ("Unicode") },
  { "UTF-32BE", N_ ("Unicode") },
};

struct _FfEncodingChooser
{
  FfModalWindow parent_instance;

  GtkLabel *description;
  GtkListBox *list;

  GFile *file;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (FfEncodingChooser, ff_encoding_chooser, FF_TYPE_MODAL_WINDOW)

/* Returns the text around the first byte that is not valid UTF-8, within its line. If there is
 * none, or if NUL bytes suggest UTF-16 or UTF-32, returns the start of the file, which is the
 * only sure character boundary. */
static GBytes *
find_sample (GBytes *contents)
{
  const gsize length = g_bytes_get_size (contents);
  const char *data = length > 0 ? g_bytes_get_data (contents, NULL) : "";
  const char *invalid, *start, *end;

  if (memchr (data, '\0', length) != NULL || g_utf8_validate_len (data, length, &invalid))
    return g_bytes_new (data, MIN (length, SAMPLE_BYTES));

  start = end = invalid;
  while (start > data && invalid - start < SAMPLE_BYTES / 4 && strchr ("\r\n", start[-1]) == NULL)
    start--;
  while (end < data + length && end - start < SAMPLE_BYTES && strchr ("\r\n", *end) == NULL)
    end++;
  return g_bytes_new (start, end - start);
}

static void
read_sample (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &error);
  g_autoptr (GBytes) contents =
      stream != NULL ? ff_file_read_at_most (G_INPUT_STREAM (stream),
                                             (gsize) FF_SOURCE_MAX_MIB << 20, cancellable, &error)
                     : NULL;

  if (contents != NULL)
    g_task_return_pointer (task, find_sample (contents), (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

/* Returns @sample as UTF-8, or NULL if it is not text in @encoding. A partial last character is
 * dropped. */
static char *
make_preview (GBytes *sample, const char *encoding)
{
  const gsize length = g_bytes_get_size (sample);
  const char *data = length > 0 ? g_bytes_get_data (sample, NULL) : "";
  gsize n_read, n_written;
  g_autofree char *text =
      g_convert (data, (gssize) length, "UTF-8", encoding, &n_read, &n_written, NULL);

  if (text == NULL || !g_utf8_validate_len (text, n_written, NULL) ||
      (g_str_has_prefix (encoding, "UTF-") && memchr (data, '\0', length) == NULL))
    return NULL;
  return ff_text_printable (text);
}

static void
add_row (FfEncodingChooser *self, const char *encoding, const char *script, const char *preview)
{
  g_autofree char *title = g_strdup_printf ("%s (%s)", script, encoding);
  g_autofree char *fields = ff_row_isolate (preview);
  g_autofree char *subtitle = g_markup_escape_text (fields, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "subtitle-lines", 1, "activatable", TRUE, NULL);

  g_object_set_data (G_OBJECT (row), ENCODING_KEY, (gpointer) encoding);
  gtk_list_box_append (self->list, row);
}

static void
on_sample_read (GObject *file, GAsyncResult *result, gpointer user_data)
{
  FfEncodingChooser *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) sample = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) /* the window is gone */
    return;
  if (sample == NULL)
    {
      gtk_label_set_text (self->description, error->message);
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (ENCODINGS); i++)
    {
      g_autofree char *preview = make_preview (sample, ENCODINGS[i].name);

      if (preview != NULL)
        add_row (self, ENCODINGS[i].name, _ (ENCODINGS[i].script), preview);
    }

  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
on_row_activated (FfEncodingChooser *self, GObject *row)
{
  g_autofree char *uri = g_file_get_uri (self->file);

  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                              "win.open-with-encoding", "(ss)", uri,
                              g_object_get_data (row, ENCODING_KEY));
  gtk_window_close (GTK_WINDOW (self));
}

static void
ff_encoding_chooser_dispose (GObject *object)
{
  FfEncodingChooser *self = FF_ENCODING_CHOOSER (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->file);

  G_OBJECT_CLASS (ff_encoding_chooser_parent_class)->dispose (object);
}

static void
ff_encoding_chooser_class_init (FfEncodingChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_encoding_chooser_dispose;

  ff_widget_class_set_template (widget_class, "encoding-chooser");
  gtk_widget_class_bind_template_child (widget_class, FfEncodingChooser, description);
  gtk_widget_class_bind_template_child (widget_class, FfEncodingChooser, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
ff_encoding_chooser_init (FfEncodingChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
}

void
ff_encoding_chooser_present (GtkWindow *parent, GFile *file)
{
  FfEncodingChooser *self = g_object_new (FF_TYPE_ENCODING_CHOOSER, NULL);
  g_autoptr (GTask) task = g_task_new (file, self->cancellable, on_sample_read, self);

  self->file = g_object_ref (file);
  g_task_run_in_thread (task, read_sample);
  ff_window_present_over (GTK_WINDOW (self), parent, 480, 560);
}
