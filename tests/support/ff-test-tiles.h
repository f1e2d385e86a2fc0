/* A tile server on the loopback interface, which can be told to misbehave. It accepts
 * connections in the main loop, and serves each on its own thread. */

#pragma once

#include "imagery/ff-image.h"
#include "imagery/ff-tile.h"

typedef enum
{
  FF_SERVE_NORMALLY,
  FF_SERVE_NEVER,     /* waits until the client hangs up */
  FF_SERVE_TRUNCATED, /* half of what it announces */
  FF_SERVE_HALF_A_PICTURE,
  FF_SERVE_ENDLESS,
  FF_SERVE_HUGE_PICTURE,
  FF_SERVE_A_WEB_PAGE,
} FfServeMode;

typedef struct
{
  FfServeMode serving;
  int status;          /* or 0 for 200, and 304 if the client has the tag */
  const char *headers; /* may be NULL */
  int last_zoom;       /* or 0 for no limit */
  int first_zoom;      /* the first zoom level to which the mode applies */
} FfTestServerConfig;

typedef struct
{
  char *pattern;

  /* Atomic. */
  int n_requests, n_revalidated, n_without_user_agent, n_hung_up, n_open, max_open;

  GSocketService *service;
  GMutex lock;
  FfTestServerConfig config;
} FfTestServer;

/* It is never freed, since its threads may outlast a test. */
FfTestServer *ff_test_server_new (FfTestServerConfig config);
void ff_test_server_set_config (FfTestServer *self, FfTestServerConfig config);
void ff_test_server_stop (FfTestServer *self);

/* A picture in which red is a pixel's x and green its y, both wrapping at 256. */
GBytes *ff_test_make_png (int width, int height, int blue);

/* The blue of that tile. */
int ff_test_get_blue (FfTile tile);
