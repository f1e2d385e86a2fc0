#include "widgets/ff-info-bar.h"

#include "widgets/ff-announce.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/ff-wrap-box.h"

#include <glib/gi18n.h>

/* More would push the game out of a small window. */
#define MAX_LINES 3

struct _FfInfoBar
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *text;
  GtkWidget *show_all;
  GtkWidget *buttons;

  GString *lines;
  char *unspoken; /* the newest message, until the bar is on screen */
};

G_DEFINE_FINAL_TYPE (FfInfoBar, ff_info_bar, ADW_TYPE_BIN)

static void
announce (FfInfoBar *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  ff_announce_important (self, self->unspoken);
  g_clear_pointer (&self->unspoken, g_free);
}

static void
on_show_all (FfInfoBar *self)
{
  ff_dialog_show_text (ff_widget_get_window (self), gtk_label_get_text (self->heading),
                       self->lines->str);
}

static void
ff_info_bar_finalize (GObject *object)
{
  g_string_free (FF_INFO_BAR (object)->lines, TRUE);
  g_free (FF_INFO_BAR (object)->unspoken);

  G_OBJECT_CLASS (ff_info_bar_parent_class)->finalize (object);
}

static void
ff_info_bar_class_init (FfInfoBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_info_bar_finalize;

  g_type_ensure (FF_TYPE_WRAP_BOX);
  ff_widget_class_set_template (widget_class, "info-bar");
  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, FfInfoBar, heading);
  gtk_widget_class_bind_template_child (widget_class, FfInfoBar, text);
  gtk_widget_class_bind_template_child (widget_class, FfInfoBar, show_all);
  gtk_widget_class_bind_template_child (widget_class, FfInfoBar, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_show_all);
  gtk_widget_class_bind_template_callback (widget_class, ff_info_bar_clear);
}

static void
ff_info_bar_init (FfInfoBar *self)
{
  self->lines = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (announce), NULL);
}

static char *
truncate_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint n_lines = g_strv_length (lines);
  GString *shown = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_lines, MAX_LINES); i++)
    g_string_append_printf (shown, "%s%s", i > 0 ? "\n" : "", lines[i]);
  if (n_lines > MAX_LINES)
    g_string_append_printf (g_string_append_c (shown, '\n'),
                            ngettext ("And %u more.", "And %u more.", n_lines - MAX_LINES),
                            n_lines - MAX_LINES);

  return g_string_free (shown, FALSE);
}

void
ff_info_bar_add (FfInfoBar *self, const char *heading, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *shown = NULL;
  g_autofree char *spoken = truncate_lines (text);
  gboolean is_whole;

  g_return_if_fail (FF_IS_INFO_BAR (self));

  for (guint i = g_strv_length (lines); i-- > 0;)
    {
      g_autofree char *line = ff_message_isolate (lines[i]);

      g_string_prepend (g_string_prepend (self->lines, self->lines->len > 0 ? "\n" : ""), line);
    }
  shown = truncate_lines (self->lines->str);
  is_whole = g_str_equal (shown, self->lines->str);
  gtk_widget_set_visible (self->show_all, !is_whole);
  gtk_label_set_ellipsize (self->text, is_whole ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->text, shown);
  g_free (self->unspoken);
  self->unspoken = g_strdup_printf ("%s. %s", heading, spoken);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  announce (self);
}

void
ff_info_bar_add_button (FfInfoBar *self, const char *label, const char *action)
{
  GtkWidget *button;

  g_return_if_fail (FF_IS_INFO_BAR (self));

  button = gtk_widget_get_first_child (self->buttons);
  while (button != NULL && !g_str_equal (gtk_button_get_label (GTK_BUTTON (button)), label))
    button = gtk_widget_get_next_sibling (button);
  if (button != NULL)
    gtk_box_remove (GTK_BOX (self->buttons), button);

  button = gtk_button_new_with_mnemonic (label);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (self->buttons), button);
  gtk_widget_set_visible (self->buttons, TRUE);
}

void
ff_info_bar_add_reopen_button (FfInfoBar *self, GFile *file)
{
  g_autoptr (GVariant) uri = g_variant_ref_sink (g_variant_new_take_string (g_file_get_uri (file)));
  g_autofree char *action = g_action_print_detailed_name ("win.choose-encoding", uri);

  g_return_if_fail (FF_IS_INFO_BAR (self));

  ff_info_bar_add_button (self, _ ("Reopen _As…"), action);
}

void
ff_info_bar_show_warnings (FfInfoBar *self, FfGame *game)
{
  g_return_if_fail (FF_IS_INFO_BAR (self));

  ff_info_bar_clear (self);
  if (ff_game_get_warnings (game) != NULL)
    ff_info_bar_add (self, _ ("Opened with a Warning"), ff_game_get_warnings (game));
  if (ff_game_has_invalid_bytes (game) && ff_game_get_file (game) != NULL)
    ff_info_bar_add_reopen_button (self, ff_game_get_file (game));
}

void
ff_info_bar_clear (FfInfoBar *self)
{
  GtkWidget *button;

  g_return_if_fail (FF_IS_INFO_BAR (self));

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  while ((button = gtk_widget_get_first_child (self->buttons)) != NULL)
    gtk_box_remove (GTK_BOX (self->buttons), button);
  gtk_widget_set_visible (self->buttons, FALSE);
  g_string_truncate (self->lines, 0);
}
