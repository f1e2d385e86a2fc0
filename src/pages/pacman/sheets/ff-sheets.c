#include "pages/pacman/sheets/ff-sheets.h"

#include "base/io/ff-file.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

/* A team's sheets cost a tile server no more than a look at each route would. With more sheets it
 * would be a bulk download, so they make do with the tiles in memory, at a lower resolution. */
#define MAX_SHEETS_THAT_LOAD 12

/* Pages are drawn on a worker thread. The job's own task stays on the main thread, and outlives the
 * tasks that draw. */
typedef struct
{
  FfSheetsOptions options; /* it owns the plan and the title */
  char *font_family;
  FfBackground *background;
  FfWork *work;
  FfSheetPages *pages;

  FfMapFrame *frame;     /* that the worker waits to have a background for */
  GAsyncQueue *finished; /* tells it to go on */

  GFile *file;
  GOutputStream *stream;
  GError *write_error;
  double width, height; /* of the paper, in points */

  GtkPrintOperation *operation;
  cairo_t *cr;
  guint page, n_pages_printed;
} Job;

/* The choice of printer and paper lasts until the program ends. */
static GtkPrintSettings *print_settings;

static void
job_free (gpointer data)
{
  Job *job = data;

  ff_plan_unref (job->options.plan);
  g_free ((char *) job->options.title);
  g_free (job->font_family);
  g_object_unref (job->background);
  g_clear_pointer (&job->pages, ff_sheet_pages_free);
  g_async_queue_unref (job->finished);
  g_clear_object (&job->file);
  g_clear_error (&job->write_error);
  g_clear_object (&job->operation);
  g_free (job);
}

static gboolean
has_sheet (const FfSheetsOptions *options)
{
  for (guint pacman = 0; pacman < ff_plan_count_routes (options->plan); pacman++)
    if (ff_plan_get_last_stop (options->plan, pacman)->n_meals > 0)
      return TRUE;
  return options->pacman >= 0;
}

/* Returns NULL if there is nothing to draw, and then the task has failed. */
static GTask *
start_job (FfMap *map,
           const FfSheetsOptions *options,
           FfWork *work,
           GAsyncReadyCallback callback,
           gpointer user_data)
{
  g_autoptr (GTask) task = ff_work_new_task (work, NULL, callback, user_data);
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (map));
  Job *job;

  if (!has_sheet (options))
    {
      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s",
                               _ ("No pacman has a stop, so there are no sheets."));
      return NULL;
    }

  job = g_new0 (Job, 1);
  job->options =
      (FfSheetsOptions){ ff_plan_ref (options->plan), options->pacman, g_strdup (options->title) };
  job->font_family =
      g_strdup (pango_font_description_get_family (pango_context_get_font_description (context)));
  job->background = g_object_ref (ff_map_get_background (map));
  job->work = work;
  job->finished = g_async_queue_new ();
  g_task_set_task_data (task, job, job_free);
  g_task_set_check_cancellable (task, FALSE); /* what was written or printed counts as a success */
  return g_steal_pointer (&task);
}

/* Runs @func on a thread. @callback is given @task. */
static void
run_in_thread (GTask *task, GTaskThreadFunc func, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) part = g_task_new (NULL, NULL, callback, task);

  g_task_set_task_data (part, g_task_get_task_data (task), NULL);
  g_task_run_in_thread (part, func);
}

/* Backgrounds. Only the main thread can render them, and they are too large to make all at once. */

static void
on_background_rendered (GObject *background, GAsyncResult *result, gpointer data)
{
  Job *job = data;

  job->frame->background = g_task_propagate_pointer (G_TASK (result), NULL);
  job->frame->credit = ff_background_get_credit (job->background);
  g_async_queue_push (job->finished, job);
}

static void
render_background (gpointer data)
{
  Job *job = data;
  const gboolean loads = ff_sheet_pages_count_sheets (job->pages) <= MAX_SHEETS_THAT_LOAD;

  ff_background_render_async (job->background, &job->frame->view, loads ? 2 : 1, loads,
                              G_CANCELLABLE (job->work), on_background_rendered, job);
}

static void
wait_for_background (FfMapFrame *frame, gpointer data)
{
  Job *job = data;

  job->frame = frame;
  g_timeout_add_once (0, render_background, job);
  g_async_queue_pop (job->finished);
}

/* PDF */

static cairo_status_t
write_bytes (gpointer data, const unsigned char *bytes, unsigned int length)
{
  Job *job = data;

  return job->write_error == NULL && g_output_stream_write_all (job->stream, bytes, length, NULL,
                                                                NULL, &job->write_error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean
write_pdf (GOutputStream *stream, GFile *temporary, gpointer data, GError **error)
{
  Job *job = data;
  const guint n_pages = ff_sheet_pages_count (job->pages);
  g_autoptr (GOutputStream) buffered = g_buffered_output_stream_new_sized (stream, 1 << 16);
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;

  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffered), FALSE);
  job->stream = buffered;
  surface = cairo_pdf_surface_create_for_stream (write_bytes, job, job->width, job->height);
  cr = cairo_create (surface);
  for (guint page = 0; page < n_pages && cairo_status (cr) == CAIRO_STATUS_SUCCESS &&
                       ff_work_step (job->work, page, n_pages, NULL);
       page++)
    {
      ff_sheet_pages_draw (job->pages, page, cr, wait_for_background, job);
      cairo_show_page (cr);
    }

  cairo_surface_finish (surface);
  status = MAX (cairo_status (cr), cairo_surface_status (surface));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  if (job->write_error != NULL)
    g_propagate_error (error, g_steal_pointer (&job->write_error));
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  else
    return ff_work_step (job->work, 1, 1, error) && g_output_stream_close (buffered, NULL, error);
  return FALSE;
}

/* A local file is written as its pages are drawn, since a thousand maps may not fit in memory. */
static gboolean
write_file (Job *job, GError **error)
{
  g_autoptr (GOutputStream) memory = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_file_is_native (job->file))
    return ff_file_replace (job->file, write_pdf, job, error);

  memory = g_memory_output_stream_new_resizable ();
  if (!write_pdf (memory, NULL, job, error) || !g_output_stream_close (memory, NULL, error))
    return FALSE;
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
  return ff_file_write (job->file, bytes, error);
}

static void
write_in_thread (GTask *part, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_file (job, &error))
    g_task_return_boolean (part, TRUE);
  else
    g_task_return_error (part, error);
}

void
ff_sheets_export_async (FfMap *map,
                        const FfSheetsOptions *options,
                        GFile *file,
                        FfWork *work,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  GtkPaperSize *paper;
  GTask *task;
  Job *job;

  g_return_if_fail (FF_IS_MAP (map));
  g_return_if_fail (options->pacman < (int) ff_plan_count_routes (options->plan));

  task = start_job (map, options, work, callback, user_data);
  if (task == NULL)
    return;

  job = g_task_get_task_data (task);
  paper = gtk_paper_size_new (NULL);
  job->width = gtk_paper_size_get_width (paper, GTK_UNIT_POINTS);
  job->height = gtk_paper_size_get_height (paper, GTK_UNIT_POINTS);
  gtk_paper_size_free (paper);
  job->file = g_object_ref (file);
  job->pages = ff_sheet_pages_new (&job->options, job->font_family, job->width, job->height);
  run_in_thread (task, write_in_thread, ff_task_return_step);
}

/* Printing */

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, GTask *task)
{
  Job *job = g_task_get_task_data (task);

  g_clear_pointer (&job->pages, ff_sheet_pages_free);
  job->pages =
      ff_sheet_pages_new (&job->options, job->font_family, gtk_print_context_get_width (context),
                          gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation, (int) ff_sheet_pages_count (job->pages));
}

static void
draw_in_thread (GTask *part, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  ff_sheet_pages_draw (job->pages, job->page, job->cr, wait_for_background, job);
  g_task_return_boolean (part, TRUE);
}

static void
on_page_drawn (GObject *source, GAsyncResult *part, gpointer data)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);
  const guint n_to_print =
      (guint) MAX (1, gtk_print_operation_get_n_pages_to_print (job->operation));

  job->n_pages_printed++;
  gtk_print_operation_draw_page_finish (job->operation);
  if (!ff_work_step (job->work, MIN (job->n_pages_printed, n_to_print), n_to_print, NULL))
    gtk_print_operation_cancel (job->operation);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, GTask *task)
{
  Job *job = g_task_get_task_data (task);

  job->page = page;
  job->cr = gtk_print_context_get_cairo_context (context);
  gtk_print_operation_set_defer_drawing (operation);
  run_in_thread (g_object_ref (task), draw_in_thread, on_page_drawn);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  g_signal_handlers_disconnect_by_data (operation, task);
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    {
      g_set_object (&print_settings, gtk_print_operation_get_print_settings (operation));
      g_task_return_boolean (task, TRUE);
    }
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "%s",
                             _ ("Printing was stopped."));
}

void
ff_sheets_print_async (FfMap *map,
                       const FfSheetsOptions *options,
                       FfWork *work,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GtkPrintOperation) operation = NULL;
  GTask *task;

  g_return_if_fail (FF_IS_MAP (map));
  g_return_if_fail (options->pacman < (int) ff_plan_count_routes (options->plan));

  task = start_job (map, options, work, callback, user_data);
  if (task == NULL)
    return;

  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "allow-async", TRUE, "embed-page-setup", TRUE,
                            "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, NULL);
  ((Job *) g_task_get_task_data (task))->operation = g_object_ref (operation);
  gtk_print_operation_set_print_settings (operation, print_settings);
  if (options->title != NULL)
    gtk_print_operation_set_job_name (operation, options->title);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), task);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), task);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), task);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (map))), NULL);
}
