#include "app/ff-shortcuts.h"

#include "widgets/ff-dialogs.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/ff-wrap-box.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

/* Returns the first accelerator of @key, without its modifiers if @before has the same ones. */
static char *
get_shown_key (const FfKey *key, const FfKey *before)
{
  g_autofree char *first = g_strndup (key->keys, strcspn (key->keys, "|"));
  const char *bracket = strrchr (first, '>');
  gsize length = bracket != NULL ? bracket + 1 - first : 0;

  return g_strdup (before != NULL && strncmp (first, before->keys, length) == 0 ? first + length
                                                                                : first);
}

/* Screen readers cannot read key caps, so the key's name is added to the row's accessible label. */
static void
add_spoken_key (GString *spoken, const char *accelerator)
{
  g_autofree char *label = NULL;
  GdkModifierType modifiers;
  guint keyval;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  label = gtk_accelerator_get_label (keyval, modifiers);
  g_string_append_printf (spoken, _ (", %s"), label);
}

/* A row for the key at @index, and for those that share its title. */
static GtkWidget *
new_row (const GArray *keys, guint index)
{
  const FfKey *first = &g_array_index (keys, FfKey, index);
  const FfKey *end = &g_array_index (keys, FfKey, keys->len);
  g_autoptr (GString) spoken = g_string_new (_ (first->title));
  FfWrapBox *box = g_object_new (FF_TYPE_WRAP_BOX, "align", 1.0, "margin-start", 12, "margin-end",
                                 12, "margin-top", 9, "margin-bottom", 9, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", box, NULL);
  GtkWidget *caps = g_object_new (FF_TYPE_WRAP_BOX, "align", 1.0, NULL);

  for (const FfKey *key = first; key == first || (key < end && key->title == NULL); key++)
    {
      g_autofree char *accelerator = get_shown_key (key, key != first ? first : NULL);

      ff_wrap_box_append (FF_WRAP_BOX (caps), ff_dialog_new_key_caps (accelerator));
      add_spoken_key (spoken, accelerator);
    }

  ff_widget_keep_left_to_right (caps);
  ff_wrap_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (first->title), "xalign", 0.0,
                                         "wrap", TRUE, "hexpand", TRUE, NULL));
  ff_wrap_box_append (box, caps);
  ff_widget_set_accessible_label (row, spoken->str);
  return row;
}

static gboolean
is_same_table (gconstpointer a, gconstpointer b)
{
  const FfKeyTable *one = a, *other = b;

  return one->keys->len == other->keys->len &&
         memcmp (one->keys->data, other->keys->data, one->keys->len * sizeof (FfKey)) == 0;
}

/* Returns a group with the rows of all tables that have @title. Duplicate tables are skipped:
 * every page's canvas has the same one. */
static AdwPreferencesGroup *
new_group (GPtrArray *tables, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (title), NULL);

  for (guint i = 0; i < tables->len; i++)
    {
      const FfKeyTable *table = tables->pdata[i];
      guint first;

      g_ptr_array_find_with_equal_func (tables, table, is_same_table, &first);
      if (first != i || !g_str_equal (table->title, title))
        continue;

      for (guint k = 0; k < table->keys->len; k++)
        if (g_array_index (table->keys, FfKey, k).title != NULL)
          adw_preferences_group_add (group, new_row (table->keys, k));
    }
  return group;
}

void
ff_shortcuts_present (GtkWindow *parent, FfPage *current_page)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();
  g_autoptr (GHashTable) titles = g_hash_table_new (g_str_hash, g_str_equal);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  ff_keys_collect (GTK_WIDGET (ff_page_get_canvas (current_page)), tables);
  ff_keys_collect (GTK_WIDGET (current_page), tables);
  ff_keys_collect (GTK_WIDGET (parent), tables);
  for (guint i = 0; i < tables->len; i++)
    {
      const FfKeyTable *table = tables->pdata[i];

      if (g_hash_table_add (titles, (gpointer) table->title))
        adw_preferences_page_add (page, new_group (tables, table->title));
    }

  g_ptr_array_add (pages, page);
  ff_dialog_show_pages (parent, _ ("Keyboard Shortcuts"), pages, 0);
}
