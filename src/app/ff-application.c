#include "app/ff-application.h"

#include "config.h"

#include "app/ff-contrast.h"
#include "app/ff-default-theme.h"
#include "app/ff-pages.h"
#include "app/ff-preloader.h"
#include "app/ff-window.h"
#include "base/ff-random.h"
#include "engine/ff-storage.h"
#include "sound/ff-sound.h"
#include "widgets/ff-accessible-names.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-settings.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define CONTINUE_STARTUP (-1)
#define EXIT_USAGE 2
#define ICON_PATH "/org/gtk/libgtk/icons/"

struct _FfApplication
{
  AdwApplication parent_instance;

  FfPreloader *preloader; /* NULL once the window has been shown */
};

G_DEFINE_FINAL_TYPE (FfApplication, ff_application, ADW_TYPE_APPLICATION)

static FfWindow *
ensure_window (gpointer application, const char *page)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  return window != NULL ? FF_WINDOW (window) : ff_window_new (application, page);
}

/* Closing the window, unlike g_application_quit(), first autosaves its games. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window != NULL)
    gtk_window_close (window);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ff_dialog_show_about (gtk_application_get_active_window (application));
}

static void
on_show_game (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  int position = ff_pages_find (g_variant_get_string (parameter, NULL));

  if (position >= 0)
    ff_window_show_nth_page (ensure_window (application, FF_PAGES[position].name), position);
}

static void
on_deal (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ff_window_deal (ensure_window (application, NULL), g_variant_get_uint32 (parameter));
}

/* As at logout. Shutting down waits until the games are written. */
static gboolean
on_termination_signal (gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window != NULL)
    ff_window_terminate (FF_WINDOW (window));
  g_application_quit (application);
  return G_SOURCE_REMOVE;
}

static void
apply_sound_settings (GSettings *settings)
{
  ff_sound_set_enabled (g_settings_get_boolean (settings, "music"),
                        g_settings_get_boolean (settings, "effects"));
}

/* The application has no resource base path, because GTK would add it to the icon theme. The theme
 * loads on a thread, and a new path makes the main thread wait for that and then start it again.
 * So the icons are under a path that the theme has from the start. */
static void
add_resources (void)
{
  GdkDisplay *display = gdk_display_get_default ();
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (display);
  g_auto (GStrv) paths = gtk_icon_theme_get_resource_path (icons);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  if (!g_strv_contains ((const char *const *) paths, ICON_PATH))
    gtk_icon_theme_add_resource_path (icons, ICON_PATH);

  gtk_css_provider_load_from_resource (style, FF_RESOURCE_PATH "/style.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
ff_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", on_quit },
    { "about", on_about },
    { "show-game", on_show_game, "s" },
    { "deal", on_deal, "u" },
  };
  GSettings *sound_settings = ff_settings_new ("sound");

  g_application_set_resource_base_path (application, NULL);
  ff_default_theme_hide ();
  G_APPLICATION_CLASS (ff_application_parent_class)->startup (application);
  ff_default_theme_restore ();
  add_resources ();
  FF_APPLICATION (application)->preloader = ff_preloader_start ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_window_set_default_icon_name ("ff-window");
  ff_contrast_follow_system ();
  ff_accessible_names_install ();

  g_object_set_data_full (G_OBJECT (application), "ff-sound", sound_settings, g_object_unref);
  g_signal_connect (sound_settings, "changed", G_CALLBACK (apply_sound_settings), NULL);
  apply_sound_settings (sound_settings);

  g_unix_signal_add (SIGTERM, on_termination_signal, application);
  g_unix_signal_add (SIGHUP, on_termination_signal, application);
  g_unix_signal_add (SIGINT, on_termination_signal, application);
}

static void
ff_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  FfWindow *window = ensure_window (application, NULL);

  for (int i = 0; i < n_files; i++)
    ff_window_open (window, files[i]);
  g_clear_pointer (&FF_APPLICATION (application)->preloader, ff_preloader_finish);
  gtk_window_present (GTK_WINDOW (window));
}

static void
ff_application_activate (GApplication *application)
{
  ff_application_open (application, NULL, 0, "");
}

static void
ff_application_shutdown (GApplication *application)
{
  g_clear_pointer (&FF_APPLICATION (application)->preloader, ff_preloader_finish);
  ff_storage_drain ();
  g_settings_sync ();
  ff_sound_shut_down ();

  G_APPLICATION_CLASS (ff_application_parent_class)->shutdown (application);
}

/* The command line */

static char *
list_games (void)
{
  GString *list = g_string_new (FF_PAGES[0].name);

  for (guint i = 1; i < FF_N_PAGES; i++)
    g_string_append_printf (list, "|%s", FF_PAGES[i].name);
  return g_string_free (list, FALSE);
}

static int
refuse_option (const char *option, const char *wanted)
{
  g_printerr (_ ("fivefold: %s takes %s\n"), option, wanted);
  return EXIT_USAGE;
}

/* The options become actions, which also reach a window that is already running. */
static int
ff_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree char *games = list_games ();
  const char *game = NULL, *number = NULL;
  guint32 seed = 0;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("fivefold %s\n", FF_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, "game", "&s", &game) && ff_pages_find (game) < 0)
    return refuse_option ("--game", games);
  if (g_variant_dict_lookup (options, "seed", "&s", &number) &&
      !ff_random_parse_seed (number, &seed))
    return refuse_option ("--seed", _ ("a whole number from 0 to 4294967295"));

  /* If this fails, the caller tries again and says why. */
  if (!g_application_register (application, NULL, NULL))
    return CONTINUE_STARTUP;

  if (game != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "show-game",
                                    g_variant_new_string (game));
  if (number != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "deal",
                                    g_variant_new_uint32 (seed));
  return CONTINUE_STARTUP;
}

static void
ff_application_class_init (FfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = ff_application_startup;
  application_class->shutdown = ff_application_shutdown;
  application_class->activate = ff_application_activate;
  application_class->open = ff_application_open;
  application_class->handle_local_options = ff_application_handle_local_options;
}

static void
ff_application_init (FfApplication *self)
{
  g_autofree char *games = list_games ();

  g_set_application_name (_ ("Fivefold"));
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "game", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_STRING, _ ("Show this game"), games);
  g_application_add_main_option (G_APPLICATION (self), "seed", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_STRING, _ ("Deal the game anew from this number"),
                                 _ ("N"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

FfApplication *
ff_application_new (void)
{
  return g_object_new (FF_TYPE_APPLICATION, "application-id", FF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
