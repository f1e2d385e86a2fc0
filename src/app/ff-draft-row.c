#include "app/ff-draft-row.h"

#include "app/ff-pages.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

/* Twice the size at which it is shown, to be sharp at scale 2. */
#define THUMBNAIL_PIXELS 192

struct _FfDraftRow
{
  AdwActionRow parent_instance;

  GtkImage *thumbnail;
  GtkButton *discard;

  gint64 id;
  gboolean is_discarded;
};

G_DEFINE_FINAL_TYPE (FfDraftRow, ff_draft_row, ADW_TYPE_ACTION_ROW)

static void
show_state (FfDraftRow *self)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (self->id / G_USEC_PER_SEC);
  /* Translators: when a game was put aside. See g_date_time_format(). */
  g_autofree char *date = g_date_time_format (time, _ ("Left on %-e %b %Y at %X"));
  const char *subtitle = self->is_discarded ? _ ("Discarded") : date;
  const char *action = self->is_discarded ? _ ("Restore") : _ ("Discard");
  g_autofree char *label = g_strconcat (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)),
                                        ", ", subtitle, NULL);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  ff_widget_set_accessible_label (self, label);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), !self->is_discarded);
  gtk_widget_set_opacity (GTK_WIDGET (self->thumbnail), self->is_discarded ? 0.25 : 1);

  gtk_button_set_icon_name (self->discard,
                            self->is_discarded ? "edit-undo-symbolic" : "user-trash-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->discard), action);
  ff_widget_set_accessible_label (self->discard, action);
}

static void
on_discard_clicked (FfDraftRow *self)
{
  self->is_discarded = !self->is_discarded;
  show_state (self);
}

static void
ff_draft_row_class_init (FfDraftRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "draft-row");
  gtk_widget_class_bind_template_child (widget_class, FfDraftRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, FfDraftRow, discard);
  gtk_widget_class_bind_template_callback (widget_class, on_discard_clicked);
}

static void
ff_draft_row_init (FfDraftRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GdkTexture *
make_thumbnail (FfPage *page, FfGame *game)
{
  const int size = THUMBNAIL_PIXELS;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  const gsize stride = cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;

  FF_PAGE_GET_CLASS (page)->draw_thumbnail (page, game, cr, size);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * size,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, pixels, stride);
}

GtkWidget *
ff_draft_row_new (FfPage *page, gint64 id, FfGame *game)
{
  FfDraftRow *self = g_object_new (FF_TYPE_DRAFT_ROW, NULL);
  g_autofree char *title =
      game != NULL ? ff_game_get_title (game) : g_strdup (_ ("Unreadable Game"));
  g_autoptr (GdkTexture) thumbnail = game != NULL ? make_thumbnail (page, game) : NULL;

  self->id = id;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  if (thumbnail != NULL)
    g_object_set (self->thumbnail, "paintable", thumbnail, "pixel-size", THUMBNAIL_PIXELS / 2,
                  NULL);
  show_state (self);
  return GTK_WIDGET (self);
}

gboolean
ff_draft_row_is_discarded (FfDraftRow *self)
{
  g_return_val_if_fail (FF_IS_DRAFT_ROW (self), FALSE);

  return self->is_discarded;
}
