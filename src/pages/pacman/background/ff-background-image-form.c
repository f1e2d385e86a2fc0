#include "pages/pacman/background/ff-background-image-form.h"

#include "base/io/ff-file.h"
#include "geo/ff-coordinates.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

/* The corners of the course's aerial photograph, which has 1433×642 pixels. */
static const FfCorners CAMPUS = { { 32.101898, 35.202369 }, { 32.105728, 35.212416 } };

struct _FfBackgroundImageForm
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *file_row;
  GtkEditable *south_west, *north_east;
  GtkWidget *world_file;
  GtkLabel *corners_prompt, *error_label;

  GSettings *settings;
  FfBackground *background;
  FfCorners fallback; /* the corners to use while the entries are incomplete or invalid */
  FfCorners written;  /* what this form last wrote to the settings */
  gboolean has_image;
};

G_DEFINE_FINAL_TYPE (FfBackgroundImageForm, ff_background_image_form, ADW_TYPE_PREFERENCES_GROUP)

/* The file */

static char *
describe_file (FfBackgroundImageForm *self)
{
  g_autofree char *uri = g_settings_get_string (self->settings, "picture-file");
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *plain = ff_file_get_display_name (file);
  g_autofree char *name = ff_name_isolate (plain);
  const FfBackgroundImage *image = ff_background_get_image (self->background);
  char *problem = image == NULL ? ff_background_describe_problem (self->background) : NULL;
  int width, height;

  if (image == NULL)
    return problem != NULL ? problem : g_steal_pointer (&name);

  ff_background_image_get_size (image, &width, &height);
  return g_strdup_printf (_ ("%s, %d×%d pixels"), name, width, height);
}

static void
show_file (FfBackgroundImageForm *self)
{
  g_autofree char *text = describe_file (self);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (self->file_row, markup);
  gtk_widget_set_sensitive (self->world_file, ff_background_get_image (self->background) != NULL);
}

static void
on_image_chosen (GFile *file, gpointer user_data)
{
  g_autoptr (FfBackgroundImageForm) self = user_data;

  if (file != NULL)
    ff_background_choose_image (self->background, file);
}

static void
on_choose_image (FfBackgroundImageForm *self)
{
  const FfFileFilter filter = { _ ("Pictures"),
                                { "png", "jpg", "jpeg", "tif", "tiff", "bmp", "gif" } };

  ff_dialog_choose_to_open (ff_widget_get_window (self), _ ("Open Picture"), &filter,
                            on_image_chosen, g_object_ref (self));
}

/* The corners */

static void
on_entry_changed (FfBackgroundImageForm *self)
{
  GtkEditable *const entries[] = { self->south_west, self->north_east };
  FfCorners corners;
  FfGpsLocation *const locations[] = { &corners.south_west, &corners.north_east };
  const char *cause = NULL;
  int n_read = 0;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      const char *text = gtk_editable_get_text (entries[i]);
      const char *entry_cause = *text != '\0' ? ff_coordinates_parse (text, locations[i]) : NULL;

      ff_widget_set_invalid (entries[i], entry_cause != NULL);
      n_read += *text != '\0' && entry_cause == NULL;
      cause = cause != NULL ? cause : entry_cause;
    }

  if (n_read == G_N_ELEMENTS (entries))
    cause = ff_corners_validate (&corners);
  self->written = n_read == G_N_ELEMENTS (entries) && cause == NULL ? corners : self->fallback;
  ff_background_write_corners (self->settings, self->written);
  ff_label_show_or_hide (self->error_label, cause);
}

/* Shows @corners in the entries, which in turn writes them to the settings. Invalid corners leave
 * the entries empty. */
static void
fill_entries (FfBackgroundImageForm *self, const FfCorners *corners)
{
  const gboolean is_valid = ff_corners_validate (corners) == NULL;
  g_autofree char *south_west =
      is_valid ? ff_coordinates_to_string (corners->south_west) : g_strdup ("");
  g_autofree char *north_east =
      is_valid ? ff_coordinates_to_string (corners->north_east) : g_strdup ("");

  self->fallback = self->written = *corners;
  gtk_editable_set_text (self->north_east, "");
  gtk_editable_set_text (self->south_west, south_west);
  gtk_editable_set_text (self->north_east, north_east);
}

static void
on_campus (FfBackgroundImageForm *self)
{
  fill_entries (self, &CAMPUS);
}

static gboolean
is_same_location (FfGpsLocation a, FfGpsLocation b)
{
  return a.lat == b.lat && a.lon == b.lon;
}

/* Picks up corners that were set elsewhere: a new image resets them, and its world file sets them.
 */
static void
sync_corners (FfBackgroundImageForm *self)
{
  const FfCorners corners = ff_background_read_corners (self->settings);

  if (!is_same_location (corners.south_west, self->written.south_west) ||
      !is_same_location (corners.north_east, self->written.north_east))
    fill_entries (self, &corners);
}

static void
on_background_changed (FfBackgroundImageForm *self)
{
  const gboolean had_image = self->has_image;
  gboolean lacks_corners;
  FfCorners corners;

  self->has_image = ff_background_get_image (self->background) != NULL;
  show_file (self);
  sync_corners (self);

  lacks_corners = self->has_image && !ff_background_get_corners (self->background, &corners);
  gtk_widget_set_visible (GTK_WIDGET (self->corners_prompt), lacks_corners);
  if (self->has_image != had_image)
    ff_label_show_or_hide (self->error_label,
                           lacks_corners ? ff_background_get_world_file_error (self->background)
                                         : NULL);
  if (lacks_corners && !had_image)
    gtk_widget_grab_focus (GTK_WIDGET (self->south_west));
}

typedef struct
{
  int width, height; /* of the image */
  FfCorners corners;
} Placement;

static void
read_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  Placement *placement = data;
  GError *error = NULL;

  if (ff_corners_load_world_file (&placement->corners, file, placement->width, placement->height,
                                  &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_world_file_read (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfBackgroundImageForm) self = user_data;
  const Placement *placement = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (!self->has_image || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    fill_entries (self, &placement->corners);
  else
    message = ff_message_isolate (error->message);
  ff_label_show_or_hide (self->error_label, message);
}

static void
on_world_file_chosen (GFile *file, gpointer user_data)
{
  g_autoptr (FfBackgroundImageForm) self = user_data;
  const FfBackgroundImage *image = ff_background_get_image (self->background);
  g_autoptr (GTask) task = NULL;
  Placement placement = { 0 };

  if (file == NULL || image == NULL)
    return;

  ff_background_image_get_size (image, &placement.width, &placement.height);
  task = g_task_new (file, NULL, on_world_file_read, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&placement, sizeof placement), g_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
on_choose_world_file (FfBackgroundImageForm *self)
{
  const FfFileFilter filter = { _ ("World Files"),
                                { "pgw", "pngw", "jgw", "jpgw", "tfw", "bpw", "gfw", "wld" } };

  ff_dialog_choose_to_open (ff_widget_get_window (self), _ ("Open World File"), &filter,
                            on_world_file_chosen, g_object_ref (self));
}

/* The widget */

static void
ff_background_image_form_finalize (GObject *object)
{
  g_clear_object (&FF_BACKGROUND_IMAGE_FORM (object)->settings);
  g_clear_object (&FF_BACKGROUND_IMAGE_FORM (object)->background);

  G_OBJECT_CLASS (ff_background_image_form_parent_class)->finalize (object);
}

static void
ff_background_image_form_class_init (FfBackgroundImageFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_background_image_form_finalize;

  ff_widget_class_set_template (widget_class, "background-image-form");
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundImageForm, file_row);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundImageForm, south_west);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundImageForm, north_east);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundImageForm, world_file);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundImageForm, corners_prompt);
  gtk_widget_class_bind_template_child (widget_class, FfBackgroundImageForm, error_label);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_image);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_world_file);
  gtk_widget_class_bind_template_callback (widget_class, on_campus);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
}

static void
ff_background_image_form_init (FfBackgroundImageForm *self)
{
  self->settings = ff_settings_new ("pacman");
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_widget_keep_left_to_right (GTK_WIDGET (gtk_editable_get_delegate (self->south_west)));
  ff_widget_keep_left_to_right (GTK_WIDGET (gtk_editable_get_delegate (self->north_east)));
}

void
ff_background_image_form_bind (FfBackgroundImageForm *self, FfBackground *background)
{
  g_return_if_fail (FF_IS_BACKGROUND_IMAGE_FORM (self));

  self->background = g_object_ref (background);
  g_signal_connect_object (background, "changed", G_CALLBACK (on_background_changed), self,
                           G_CONNECT_SWAPPED);
  on_background_changed (self);
}
