/* libadwaita 1.2 crashes if a toast finishes sliding out before it has finished sliding in. So a
 * visible toast is updated rather than replaced, and hiding waits until it has slid in. */

#include "widgets/ff-toaster.h"

#include "widgets/ff-announce.h"

#define SLIDE_IN_MS 600
#define PLAIN_SECONDS 3
#define WITH_BUTTON_SECONDS 7
#define CHARACTERS_PER_SECOND 20

struct _FfToaster
{
  AdwToastOverlay *overlay;
  AdwToast *toast; /* NULL once it has been dismissed */
  guint slide_in_timer;
  gboolean is_hide_pending;
};

FfToaster *
ff_toaster_new (AdwToastOverlay *overlay)
{
  return g_memdup2 (&(FfToaster){ overlay }, sizeof (FfToaster));
}

static void
release_toast (FfToaster *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);

  g_clear_object (&self->toast);
  g_clear_handle_id (&self->slide_in_timer, g_source_remove);
}

void
ff_toaster_free (FfToaster *self)
{
  release_toast (self);
  g_free (self);
}

static void
on_slid_in (gpointer user_data)
{
  FfToaster *self = user_data;

  self->slide_in_timer = 0;
  if (self->is_hide_pending)
    ff_toaster_hide (self);
}

/* The toast's own label would not wrap. */
static GtkWidget *
new_label (void)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                       "lines", 2, "xalign", 0.0, NULL);
}

void
ff_toaster_show (FfToaster *self, const char *text, const char *button, const char *action)
{
  glong reading_seconds = g_utf8_strlen (text, -1) / CHARACTERS_PER_SECOND;

  if (self->toast == NULL)
    {
      self->toast = adw_toast_new ("");
      adw_toast_set_custom_title (self->toast, new_label ());
      self->slide_in_timer = g_timeout_add_once (SLIDE_IN_MS, on_slid_in, self);
      g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (release_toast), self);
      g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (release_toast), self);
    }

  self->is_hide_pending = FALSE;
  gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (self->toast)), text);
  adw_toast_set_button_label (self->toast, button);
  adw_toast_set_action_name (self->toast, action);
  adw_toast_set_timeout (self->toast,
                         (action != NULL ? WITH_BUTTON_SECONDS : PLAIN_SECONDS) + reading_seconds);

  /* If the toast is already showing, this only restarts its timeout. */
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
  ff_announce (self->overlay, text);
}

void
ff_toaster_hide (FfToaster *self)
{
  self->is_hide_pending = TRUE;
  if (self->toast != NULL && self->slide_in_timer == 0)
    adw_toast_dismiss (self->toast);
}
