/* fivefold-cli: the table of commands, and the exit status. */

#include "base/ff-locale.h"
#include "cli/ff-cli.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#define PROGRAM "fivefold-cli"
#define EXIT_USAGE 2

typedef struct
{
  const char *name;
  const char *parameters;
  const char *summary;
  FfCliCommandFunc run;
} Command;

static const Command COMMANDS[] = {
  { "tidy", N_ ("FILE"), N_ ("Print a game file in its clean form"), ff_cli_tidy },
  { "route", N_ ("GAME"), N_ ("Plan the routes of a Pacman game or a file of points"),
    ff_cli_route },
  { "chase", N_ ("GAME"), N_ ("Let the bot play a chase, or replay given moves"), ff_cli_chase },
  { "samegame", N_ ("BOARD"), N_ ("Play a SameGame position for a high score"), ff_cli_samegame },
  { "pipes", N_ ("MAP"), N_ ("Find the fewest pipes that solve each level"), ff_cli_pipes },
  { "encode", N_ ("KEY IN [OUT]"), N_ ("Shift text by a number or by a keyword"), ff_cli_encode },
  { "decode", N_ ("KEY IN [OUT]"), N_ ("Undo what encode did with the same key"), ff_cli_decode },
};

static char *
list_commands (void)
{
  GString *list = g_string_new (_ ("Commands:"));

  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    g_string_append_printf (list, "\n  %-8s %s", COMMANDS[i].name, _ (COMMANDS[i].summary));
  g_string_append_printf (
      list, "\n\n%s",
      _ ("Each command has its own --help. The file name - stands for standard input or output."));

  return g_string_free (list, FALSE);
}

/* Ends the process for --help and --version; anything else is a mistake. */
static gboolean
run_without_command (char **arguments, GError **error)
{
  g_autofree char *commands = list_commands ();
  g_autoptr (GOptionContext) context = ff_cli_new_context (_ ("COMMAND"), commands);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autofree char *name = NULL;

  g_option_context_set_strict_posix (context, TRUE);
  if (!g_option_context_parse_strv (context, &rest, error))
    return FALSE;
  if (rest[1] == NULL)
    return ff_cli_usage_error (error, _ ("A command is needed."));

  name = ff_cli_get_display_name (rest[1]);
  return ff_cli_usage_error (error, _ ("“%s” is not a command."), name);
}

static gboolean
run (char **arguments, GError **error)
{
  for (const Command *command = COMMANDS; command < COMMANDS + G_N_ELEMENTS (COMMANDS); command++)
    if (g_strcmp0 (arguments[1], command->name) == 0)
      {
        g_autofree char *name = g_strconcat (PROGRAM " ", command->name, NULL);
        g_autoptr (GOptionContext) context =
            ff_cli_new_context (_ (command->parameters), _ (command->summary));

        g_set_prgname (name);
        return command->run (context, arguments + 1, error);
      }

  g_set_prgname (PROGRAM);
  return run_without_command (arguments, error);
}

/* GIO's messages quote paths, which may hold characters that a terminal would obey. */
static void
print_lines (const char *message)
{
  g_auto (GStrv) lines = g_strsplit (message, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *printable = ff_cli_get_display_name (*line);

      ff_cli_printerr ("%s", printable);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  ff_locale_init ();
  setlocale (LC_NUMERIC, "C"); /* GOption reads "--time 0.5" by the locale */
  signal (SIGXFSZ, SIG_IGN);   /* a file size limit is a failed write, like a full disk */

  if (run (argv, &error))
    return EXIT_SUCCESS;

  if (error->domain != G_OPTION_ERROR)
    {
      print_lines (error->message);
      return EXIT_FAILURE;
    }

  ff_cli_printerr ("%s: %s", g_get_prgname (), error->message);
  ff_cli_printerr (_ ("Try “%s --help”."), g_get_prgname ());
  return EXIT_USAGE;
}
