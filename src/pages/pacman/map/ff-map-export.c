#include "pages/pacman/map/ff-map-export.h"

#include "base/io/ff-file.h"
#include "imagery/ff-patch.h"
#include "pages/pacman/map/ff-map-private.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#define SCALE_FACTOR 2

/* The picture has an editor and a playback of its own, so that the player can go on. */
typedef struct
{
  FfMapPicture picture;
  FfView view;
  char *credit;
  PangoFontDescription *font;
  GFile *file;
  GByteArray *bytes;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->picture.editor);
  g_object_unref (job->picture.playback);
  ff_map_cache_free (job->picture.cache);
  g_clear_pointer (&job->picture.background, cairo_surface_destroy);
  g_free (job->credit);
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

/* Returns NULL for any other format. */
static cairo_surface_t *
new_surface (const Job *job)
{
  if (ff_file_has_suffix (job->file, "png"))
    return ff_view_new_image (&job->view, CAIRO_FORMAT_RGB24, SCALE_FACTOR);
  if (ff_file_has_suffix (job->file, "svg"))
    return cairo_svg_surface_create_for_stream (append, job->bytes, job->view.width,
                                                job->view.height);
  if (ff_file_has_suffix (job->file, "pdf"))
    return cairo_pdf_surface_create_for_stream (append, job->bytes, job->view.width,
                                                job->view.height);
  return NULL;
}

static void
draw (const Job *job, cairo_surface_t *surface)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  FfMapPicture picture = job->picture;

  pango_layout_set_font_description (layout, job->font);
  picture.cr = cr;
  picture.layout = layout;
  ff_map_picture_draw (&picture);
}

static gboolean
write_picture (Job *job, FfWork *work, GError **error)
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
write_in_thread (GTask *task, gpointer game, gpointer job, GCancellable *work)
{
  GError *error = NULL;

  if (write_picture (job, FF_WORK (work), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static Job *
job_new (FfMap *map, FfGame *game, GFile *file)
{
  const FfMapPicture shown = ff_map_get_picture (map);
  g_autoptr (FfGame) copy = ff_game_copy (game);
  Job *job = g_new0 (Job, 1);

  job->view = *shown.view;
  job->credit = ff_background_get_credit (ff_map_get_background (map));
  job->font = pango_font_description_copy (
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (map))));
  job->file = g_object_ref (file);
  job->bytes = g_byte_array_new ();
  job->picture = (FfMapPicture){
    .scale_factor = SCALE_FACTOR,
    .is_for_export = TRUE,
    .palette = ff_palette_get (),
    .view = &job->view,
    .editor = ff_editor_new (),
    .playback = ff_playback_new (),
    .cache = ff_map_cache_new (),
    .background = ff_background_render (ff_map_get_background (map), shown.view, SCALE_FACTOR),
    .credit = job->credit,
  };

  ff_editor_set_game (job->picture.editor, FF_PACMAN_GAME (copy));
  ff_playback_set_plan (job->picture.playback, ff_playback_get_plan (shown.playback));
  ff_playback_seek (job->picture.playback, ff_playback_get_time (shown.playback));
  return job;
}

void
ff_map_export_async (FfMap *map,
                     FfGame *game,
                     GFile *file,
                     FfWork *work,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = ff_work_new_task (work, game, callback, user_data);

  g_task_set_task_data (task, job_new (map, game, file), job_free);
  g_task_set_check_cancellable (task, FALSE); /* what was stopped too late is done */
  g_task_run_in_thread (task, write_in_thread);
}
