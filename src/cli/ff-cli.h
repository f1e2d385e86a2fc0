/* The commands of fivefold-cli, one to a file, and the parsing, reading and writing that they
 * share. For the main thread. */
#pragma once

#include "engine/ff-game.h"

/* Errors of G_OPTION_ERROR are wrong usage; all others are bad input or a failed read or write. */
typedef gboolean (*FfCliCommandFunc) (GOptionContext *context, char **arguments, GError **error);

gboolean ff_cli_chase (GOptionContext *context, char **arguments, GError **error);
gboolean ff_cli_decode (GOptionContext *context, char **arguments, GError **error);
gboolean ff_cli_encode (GOptionContext *context, char **arguments, GError **error);
gboolean ff_cli_pipes (GOptionContext *context, char **arguments, GError **error);
gboolean ff_cli_route (GOptionContext *context, char **arguments, GError **error);
gboolean ff_cli_samegame (GOptionContext *context, char **arguments, GError **error);
gboolean ff_cli_tidy (GOptionContext *context, char **arguments, GError **error);

/* A context that knows --help and --version. */
GOptionContext *ff_cli_new_context (const char *parameters, const char *summary);

/* Parses the options, and returns what is left. */
GStrv ff_cli_parse_operands (GOptionContext *context, char **arguments, GError **error);

/* The same for a command that reads one text file, whose name must be left. It adds --encoding,
 * which ff_cli_read() and ff_cli_load() obey. */
char *ff_cli_parse (GOptionContext *context, char **arguments, GError **error);

/* Both always return FALSE. The second is for a file that is of the wrong kind. */
gboolean ff_cli_usage_error (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ff_cli_refuse (GError **error, const char *path, const char *cause);

/* Prints a line on standard error. */
void ff_cli_printerr (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Show and clear a percentage on standard error, if that is a terminal. @note may be NULL. */
#define FF_CLI_PROGRESS_INTERVAL_MS 200
void ff_cli_progress_show (double fraction, const char *note);
void ff_cli_progress_clear (void);

/* Prints the reader's warnings about a file. */
void ff_cli_warn (const FfSource *source);

/* The file that the shell means by @path. */
GFile *ff_cli_new_file (const char *path);

/* In all of these, the path "-" is standard input or output. */
gboolean ff_cli_is_standard (const char *path);
char *ff_cli_get_display_name (const char *path);
GInputStream *ff_cli_open (const char *path, GError **error);
FfSource *ff_cli_read (const char *path, GError **error);
FfGame *ff_cli_load (const char *path, GError **error);
gboolean ff_cli_write (const char *path, GBytes *bytes, GError **error);
