/* What the commands that search have in common: three options, progress, and Ctrl+C. */
#pragma once

#include "base/ff-work.h"

typedef struct
{
  double seconds;
  int n_threads;
  gint64 seed;
} FfSearchOptions;

/* Adds --time, --threads and --seed, and gives @options their defaults. */
void ff_cli_search_add_options (GOptionContext *context, FfSearchOptions *options);
gboolean ff_cli_search_check_options (const FfSearchOptions *options, GError **error);

/* A callback that keeps its result in the GAsyncResult pointer that @user_data points to. */
void ff_cli_search_store_result (GObject *source, GAsyncResult *result, gpointer user_data);

/* Waits until @result is stored, showing the progress of @work on a terminal. */
void ff_cli_search_wait (FfWork *work, GAsyncResult **result);
