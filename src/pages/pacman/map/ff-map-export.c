#include "pages/pacman/map/ff-map-export.h"

#include "base/io/ff-file.h"
#include "imagery/ff-image-paint.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#define SCALE_FACTOR 2

typedef struct
{
  FfMapFrame frame;
  FfMapStyle style;
  PangoFontDescription *font;
  GFile *file;
  GByteArray *bytes;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  ff_map_frame_clear (&job->frame);
  pango_font_description_free (job->font);
  g_object_unref (job->file);
  g_byte_array_unref (job->bytes);
  g_free (job);
}

static cairo_status_t
append (gpointer bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Returns NULL if the file's suffix is none of the three. */
static cairo_surface_t *
new_surface (const Job *job)
{
  const FfView *view = &job->frame.view;

  if (ff_file_has_suffix (job->file, "png"))
    return ff_view_new_image (view, CAIRO_FORMAT_RGB24, SCALE_FACTOR);
  if (ff_file_has_suffix (job->file, "svg"))
    return cairo_svg_surface_create_for_stream (append, job->bytes, view->width, view->height);
  if (ff_file_has_suffix (job->file, "pdf"))
    return cairo_pdf_surface_create_for_stream (append, job->bytes, view->width, view->height);
  return NULL;
}

static void
draw (const Job *job, cairo_surface_t *surface)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (FfMapRenderer) renderer = ff_map_renderer_new ();

  pango_layout_set_font_description (layout, job->font);
  ff_map_renderer_draw (renderer, &job->frame, &job->style, cr, layout);
}

static gboolean
write_image (Job *job, FfWork *work, GError **error)
{
  g_autoptr (cairo_surface_t) surface = new_surface (job);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  g_autoptr (GBytes) bytes = NULL;

  if (surface == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("A picture’s name must end in .png, .svg or .pdf."));
      return FALSE;
    }

  draw (job, surface);
  if (!ff_work_step (work, 1, 3, error))
    return FALSE;

  if (cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, append, job->bytes);
  cairo_surface_finish (surface);
  status = MAX (status, cairo_surface_status (surface));
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
      return FALSE;
    }

  bytes = g_bytes_new_static (job->bytes->data, job->bytes->len);
  return ff_work_step (work, 9, 10, error) && ff_file_write (job->file, bytes, error);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *work)
{
  GError *error = NULL;

  if (write_image (job, FF_WORK (work), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
ff_map_export_async (FfMap *map,
                     FfMapFrame frame,
                     GFile *file,
                     FfWork *work,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Job *job;

  g_return_if_fail (FF_IS_MAP (map));

  job = g_new (Job, 1);
  job->frame = frame;
  job->frame.background =
      ff_background_render (ff_map_get_background (map), &job->frame.view, SCALE_FACTOR);
  job->frame.credit = ff_background_get_credit (ff_map_get_background (map));
  job->style = (FfMapStyle){ ff_palette_get (), SCALE_FACTOR, .is_for_export = TRUE };
  job->font = pango_font_description_copy (
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (map))));
  job->file = g_object_ref (file);
  job->bytes = g_byte_array_new ();

  task = ff_work_new_task (work, NULL, callback, user_data);
  g_task_set_task_data (task, job, job_free);
  g_task_set_check_cancellable (task, FALSE); /* a file that was written counts as a success */
  g_task_run_in_thread (task, write_in_thread);
}
