/* What the C tests share. */
#pragma once

#include "engine/ff-format.h"
#include "games/pacman/ff-pacman-game.h"

#define FF_HEADER "Type,id,Lat,Lon,Alt,Speed/Weight,Radius"

#define ff_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_assert_cmpstr ((text), ==, (part));                                                        \
  }                                                                                                \
  G_STMT_END

/* Calls the file "t.csv". A negative @length reads to the NUL. */
FfSource *ff_test_source (const char *bytes, gssize length, GError **error);
FfGame *ff_test_try_load (const char *text, GError **error);
FfPacmanGame *ff_test_load (const char *text);
char *ff_test_write (gpointer game);

/* A game of @rows and @n_fruit more fruit, scattered from 0 to 0.01 degrees in a fixed pattern. */
FfPacmanGame *ff_test_scatter_fruit (const char *rows, int n_fruit);

/* ff_format_save_async() in the format that Save uses for @game. */
void ff_test_save_async (FfGame *game,
                         GFile *file,
                         const char *etag,
                         FfWork *work,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/* A callback that keeps its result in the pointer that @user_data points to, and the wait for it.
 */
void ff_test_store_result (GObject *source, GAsyncResult *result, gpointer user_data);
void ff_test_wait (GAsyncResult **result);

/* In a folder that the test has to itself, and that is also the user's data and state folder. */
GFile *ff_test_file (const char *name);
void ff_test_write_file (GFile *file, const char *text);
char *ff_test_read_file (GFile *file);
char *ff_test_read_fixture (const char *name);

void ff_test_init (int *argc, char ***argv);

/* Adds the function test_NAME. */
#define ff_test_add(name) g_test_add_func ("/" #name, test_##name)
