/* What the commands that search have in common: their options, progress, and Ctrl+C. For the main
 * thread. */
#pragma once

#include "base/ff-search.h"

/* As ff_cli_parse(), and reads --time, --steps, --threads and --seed into @options. @has_time,
 * which may be NULL, is set to whether --time was given. */
char *ff_cli_search_parse (GOptionContext *context,
                           char **arguments,
                           FfSearchLimits *options,
                           gboolean *has_time,
                           GError **error);

/* A callback that keeps its result in the GAsyncResult pointer that @user_data points to. */
void ff_cli_search_store_result (GObject *source, GAsyncResult *result, gpointer user_data);

/* A few words on the best result so far, or NULL if there is none yet. */
typedef char *(*FfCliDescribeBest) (gpointer user_data);

/* Waits until @result is stored, showing progress on a terminal. Ctrl+C cancels @work as soon as
 * there is a result. */
void ff_cli_search_wait (FfWork *work,
                         GAsyncResult **result,
                         FfCliDescribeBest describe,
                         gpointer user_data);

/* Calls @search on another thread, and waits in the same way. It must have a result at any time. */
void ff_cli_search_run (void (*search) (FfWork *work, gpointer data), gpointer data);
