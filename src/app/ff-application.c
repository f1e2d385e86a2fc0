#include "app/ff-application.h"

#include "config.h"

#include "app/ff-window.h"

#include <glib/gi18n.h>

struct _FfApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (FfApplication, ff_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} ACCELERATORS[] = {
  { "app.quit", { "<Control>q", "<Control>w" } },
  { "win.new", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.export", { "<Control>e" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
};

/* Closing the window, unlike g_application_quit(), asks about unsaved edits. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkWindow *window = gtk_application_get_active_window (user_data);

  if (window != NULL)
    gtk_window_close (window);
}

static void
ff_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", on_quit } };

  G_APPLICATION_CLASS (ff_application_parent_class)->startup (application);

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (guint i = 0; i < G_N_ELEMENTS (ACCELERATORS); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), ACCELERATORS[i].action,
                                           ACCELERATORS[i].keys);
}

static void
ff_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  FfWindow *window = FF_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));

  if (window == NULL)
    {
      window = ff_window_new (GTK_APPLICATION (application));
      if (n_files == 0)
        ff_window_show_examples (window);
    }

  for (int i = 0; i < n_files; i++)
    ff_window_open (window, files[i]);
  gtk_window_present (GTK_WINDOW (window));
}

static void
ff_application_activate (GApplication *application)
{
  ff_application_open (application, NULL, 0, "");
}

static int
ff_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1; /* carry on */

  g_print ("fivefold %s\n", FF_VERSION);
  return EXIT_SUCCESS;
}

static void
ff_application_class_init (FfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = ff_application_startup;
  application_class->activate = ff_application_activate;
  application_class->open = ff_application_open;
  application_class->handle_local_options = ff_application_handle_local_options;
}

static void
ff_application_init (FfApplication *self)
{
  g_set_application_name (_ ("Fivefold"));
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

FfApplication *
ff_application_new (void)
{
  return g_object_new (FF_TYPE_APPLICATION, "application-id", FF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
