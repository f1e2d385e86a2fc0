#include "widgets/input/ff-keys.h"

#define TABLES_KEY "ff-key-tables"

static GtkShortcut *
new_shortcut (const FfKey *key)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  GtkShortcut *shortcut;

  g_action_parse_detailed_name (key->action, &name, &target, &error);
  g_assert_no_error (error);

  shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->keys), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  return shortcut;
}

static GtkEventController *
bind_to_widget (GtkWidget *widget, GtkShortcutScope scope, const FfKey *keys)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller), scope);
  for (const FfKey *key = keys; key->keys != NULL; key++)
    if (key->action != NULL)
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                            new_shortcut (key));

  gtk_widget_add_controller (widget, controller);
  return controller;
}

static void
bind_to_application (GtkApplication *application, const FfKey *keys)
{
  for (const FfKey *key = keys; key->keys != NULL; key++)
    if (key->action != NULL)
      {
        g_auto (GStrv) accelerators = g_strsplit (key->keys, "|", -1);

        gtk_application_set_accels_for_action (application, key->action,
                                               (const char *const *) accelerators);
      }
}

static void
free_table (gpointer table)
{
  g_array_unref (((FfKeyTable *) table)->keys);
  g_free (table);
}

static void
register_table (GObject *widget, const char *title, const FfKey *keys)
{
  GPtrArray *tables = g_object_get_data (widget, TABLES_KEY);
  FfKeyTable table = { title, g_array_new (FALSE, FALSE, sizeof (FfKey)) };

  if (tables == NULL)
    {
      tables = g_ptr_array_new_with_free_func (free_table);
      g_object_set_data_full (widget, TABLES_KEY, tables, (GDestroyNotify) g_ptr_array_unref);
    }

  for (const FfKey *key = keys; key->keys != NULL; key++)
    g_array_append_vals (table.keys, key, 1);

  /* A subclass adds its keys last, and they should be listed first. */
  g_ptr_array_insert (tables, 0, g_memdup2 (&table, sizeof table));
}

void
ff_keys_add (gpointer widget, const char *title, FfKeysScope scope, const FfKey *keys)
{
  if (scope == FF_KEYS_WITH_FOCUS)
    bind_to_widget (widget, GTK_SHORTCUT_SCOPE_LOCAL, keys);
  else if (scope == FF_KEYS_WHILE_SHOWN)
    bind_to_widget (widget, GTK_SHORTCUT_SCOPE_MANAGED, keys);
  else if (scope == FF_KEYS_APPLICATION)
    bind_to_application (gtk_window_get_application (widget), keys);

  register_table (widget, title, keys);
}

GtkEventController *
ff_keys_add_switchable (gpointer widget, const char *title, const FfKey *keys)
{
  GtkEventController *controller = bind_to_widget (widget, GTK_SHORTCUT_SCOPE_LOCAL, keys);

  ff_keys_set_enabled (controller, FALSE);
  register_table (widget, title, keys);
  return controller;
}

void
ff_keys_set_enabled (GtkEventController *keys, gboolean enabled)
{
  gtk_event_controller_set_propagation_phase (keys, enabled ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

void
ff_keys_capture_escape (GtkWidget *widget, GtkShortcutFunc func)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (func, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);
}

void
ff_keys_collect (GtkWidget *widget, GPtrArray *tables)
{
  GPtrArray *own = g_object_get_data (G_OBJECT (widget), TABLES_KEY);

  if (own != NULL)
    g_ptr_array_extend (tables, own, NULL, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ff_keys_collect (child, tables);
}
