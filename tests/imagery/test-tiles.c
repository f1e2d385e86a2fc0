#include "ff-test-tiles.h"
#include "ff-test.h"

#include "geo/ff-mercator.h"
#include "imagery/ff-image-paint.h"
#include "imagery/ff-street-map.h"
#include "imagery/ff-tile-cache.h"

#define LAST_ZOOM 19
#define N_IN_VIEW 4

/* On the corner of four tiles, at their own size. */
static FfView
view_at (int zoom, double x)
{
  return (FfView){ { x, 0.25 }, ldexp (FF_TILE_SIDE, zoom), 300, 300 };
}

#define USUAL_VIEW view_at (10, 0.25)

static void
wait_until_idle (FfTileLoader *tiles)
{
  while (ff_tile_loader_is_busy (tiles))
    g_main_context_iteration (NULL, TRUE);
}

static FfTileLoader *
load_view (const FfTestServer *server, FfView view)
{
  FfTileLoader *tiles = ff_tile_loader_new (server->pattern);

  ff_tile_loader_set_visible (tiles, ff_street_map_list (&view, LAST_ZOOM));
  wait_until_idle (tiles);
  return tiles;
}

static guint32
get_pixel (FfTileLoader *tiles, FfView view, FfPoint at)
{
  g_autoptr (cairo_surface_t) image = ff_view_new_image (&view, CAIRO_FORMAT_ARGB32, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  ff_street_map_draw (tiles, &view, LAST_ZOOM, cr);
  cairo_surface_flush (image);
  return (
      (guint32 *) cairo_image_surface_get_data (image))[(int) at.y * (int) view.width + (int) at.x];
}

/* Whether that tile shows, just south-east of the middle of the view. */
static gboolean
shows (FfTileLoader *tiles, FfView view, int zoom)
{
  const FfTile tile = { zoom, (int) ldexp (view.centre.x, zoom),
                        (int) ldexp (view.centre.y, zoom) };
  const guint32 pixel = get_pixel (tiles, view, (FfPoint){ 200, 200 });

  return pixel >> 24 == 0xff && (int) (pixel & 0xff) == ff_test_get_blue (tile);
}

static void
wait_for_count (const int *counter, int count)
{
  while (g_atomic_int_get (counter) < count)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
}

/* The answers are by the formulas of OpenStreetMap's wiki, "Slippy map tilenames". */
static void
test_a_known_position_is_on_the_right_pixel_of_the_right_tile (void)
{
  static const struct
  {
    FfGpsLocation location;
    FfTile tile;
    FfPoint pixel;
  } cases[] = {
    { { 32.1038, 35.2074 }, { 17, 78354, 53182 }, { 159.5, 224.8 } },
    { { 32.1038, 35.2074 }, { 3, 4, 3 }, { 200.3, 63.0 } },
    { { -33.8568, 151.2153 }, { 12, 3768, 2457 }, { 126.5, 208.2 } },
    { { -33.8568, 151.2153 }, { 19, 482367, 314600 }, { 62.0, 30.7 } },
    { { -16.8, 179.9995 }, { 15, 32767, 17935 }, { 244.3, 145.5 } },
    { { -16.8, -179.9995 }, { 15, 0, 17935 }, { 11.7, 145.5 } },
    { { 40.6892, -74.0445 }, { 1, 0, 0 }, { 150.7, 192.5 } },
  };
  const FfTestServer *server = ff_test_server_new ((FfTestServerConfig){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int variant = 0; variant < 6; variant++)
      {
        /* Off to either side, which for two of them is across the 180th meridian. */
        const double scale = ldexp (FF_TILE_SIDE, cases[i].tile.zoom) * (0.8 + variant % 3 * 0.2);
        const FfPoint world = ff_mercator_project (cases[i].location),
                      off = { variant % 2 ? 90 : -90, 40 };
        const FfView view = {
          { fmod (world.x - off.x / scale + 1, 1), world.y - off.y / scale }, scale, 301, 201
        };
        g_autoptr (FfTileLoader) tiles = load_view (server, view);
        const guint32 pixel = get_pixel (tiles, view, (FfPoint){ 150 + off.x, 100 + off.y });

        g_assert_cmpint (pixel & 0xff, ==, ff_test_get_blue (cases[i].tile));
        g_assert_cmpfloat_with_epsilon ((pixel >> 16 & 0xff) + 0.5, cases[i].pixel.x, 1.1);
        g_assert_cmpfloat_with_epsilon ((pixel >> 8 & 0xff) + 0.5, cases[i].pixel.y, 1.1);
      }
}

static void
test_visible_tiles_are_requested_once_with_a_user_agent (void)
{
  const FfTestServer *server = ff_test_server_new ((FfTestServerConfig){ 0 });
  g_autoptr (FfTileLoader) first = load_view (server, USUAL_VIEW),
                           later = load_view (server, USUAL_VIEW);

  g_assert_true (shows (first, USUAL_VIEW, 10) && shows (later, USUAL_VIEW, 10));
  g_assert_cmpint (server->n_requests, ==, N_IN_VIEW);
  g_assert_cmpint (server->n_without_user_agent, ==, 0);
  g_assert_cmpint (ff_tile_loader_get_status (later), ==, FF_TILE_OK);
}

static void
test_the_cache_honours_the_headers (void)
{
  static const struct
  {
    const char *headers;
    gboolean asks_again, revalidates;
  } cases[] = {
    { "Cache-Control: max-age=600\r\nExpires: 0\r\n", FALSE, FALSE },
    { "Cache-Control: max-age=600\r\nAge: 601\r\n", TRUE, TRUE },
    { "Cache-Control: public, MAX-AGE=0\r\n", TRUE, TRUE },
    { "Cache-Control: no-cache\r\n", TRUE, TRUE },
    { "Cache-Control: no-store\r\n", TRUE, FALSE },
    { "Date: Mon, 01 Jan 2001 00:00:00 GMT\r\nExpires: Tue, 02 Jan 2001 00:00:00 GMT\r\n", FALSE,
      FALSE },
    { "Expires: Tue, 02 Jan 2001 00:00:00 GMT\r\n", TRUE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const FfTestServer *server =
          ff_test_server_new ((FfTestServerConfig){ .headers = cases[i].headers });
      g_autoptr (FfTileLoader) first = load_view (server, USUAL_VIEW),
                               later = load_view (server, USUAL_VIEW);

      g_assert_true (shows (first, USUAL_VIEW, 10) && shows (later, USUAL_VIEW, 10));
      g_assert_cmpint (server->n_requests, ==, N_IN_VIEW * (1 + cases[i].asks_again));
      g_assert_cmpint (server->n_revalidated, ==, N_IN_VIEW * cases[i].revalidates);
    }
}

static void
test_slow_requests_are_limited_have_fallbacks_and_are_cancelled (void)
{
  const FfTestServer *server =
      ff_test_server_new ((FfTestServerConfig){ FF_SERVE_NEVER, .first_zoom = 11 });
  g_autoptr (FfTileLoader) tiles = load_view (server, USUAL_VIEW);
  const FfView closer = view_at (12, 0.25), elsewhere = view_at (10, 0.5);

  ff_tile_loader_set_visible (tiles, ff_street_map_list (&closer, LAST_ZOOM));
  wait_for_count (&server->n_requests, N_IN_VIEW + FF_TILE_CONNECTIONS);
  g_assert_true (shows (tiles, closer, 10));
  g_assert_cmpint (server->max_open, <=, FF_TILE_CONNECTIONS);

  ff_tile_loader_set_visible (tiles, ff_street_map_list (&elsewhere, LAST_ZOOM));
  wait_for_count (&server->n_hung_up, FF_TILE_CONNECTIONS);
  wait_until_idle (tiles);
  g_assert_true (shows (tiles, elsewhere, 10));
  g_assert_cmpint (server->n_requests, ==, 2 * N_IN_VIEW + FF_TILE_CONNECTIONS);
  g_assert_cmpint (ff_tile_loader_get_status (tiles), ==, FF_TILE_OK);
}

static void
test_dropping_the_tiles_hangs_up (void)
{
  const FfTestServer *server = ff_test_server_new ((FfTestServerConfig){ FF_SERVE_NEVER });
  FfTileLoader *tiles = ff_tile_loader_new (server->pattern);
  const FfView view = USUAL_VIEW;

  ff_tile_loader_set_visible (tiles, ff_street_map_list (&view, LAST_ZOOM));
  wait_for_count (&server->n_requests, FF_TILE_CONNECTIONS);
  g_assert_finalize_object (tiles);
  wait_for_count (&server->n_hung_up, FF_TILE_CONNECTIONS);
}

static void
test_past_the_last_zoom_a_coarser_tile_shows (void)
{
  const FfTestServer *known = ff_test_server_new ((FfTestServerConfig){ 0 });
  const FfTestServer *unknown = ff_test_server_new ((FfTestServerConfig){ .last_zoom = 7 });
  g_autoptr (FfTileLoader) enlarged = load_view (known, view_at (23, 0.25)),
                           found = load_view (unknown, USUAL_VIEW);

  g_assert_true (shows (enlarged, view_at (23, 0.25), LAST_ZOOM));
  g_assert_cmpint (known->n_requests, ==, N_IN_VIEW);
  g_assert_true (shows (found, USUAL_VIEW, 7));
  g_assert_cmpint (ff_tile_loader_get_status (found), ==, FF_TILE_OK);
}

static void
test_a_bad_answer_is_neither_shown_nor_kept_nor_asked_for_again (void)
{
  static const FfTestServerConfig cases[] = {
    { FF_SERVE_TRUNCATED },    { FF_SERVE_HALF_A_PICTURE }, { FF_SERVE_ENDLESS },
    { FF_SERVE_HUGE_PICTURE }, { FF_SERVE_A_WEB_PAGE },     { .status = 500 },
    { .status = 304 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      FfTestServer *server = ff_test_server_new (cases[i]);
      g_autoptr (FfTileLoader) tiles = load_view (server, USUAL_VIEW), later = NULL;

      g_assert_cmpuint (get_pixel (tiles, USUAL_VIEW, (FfPoint){ 200, 200 }), ==, 0);
      g_assert_cmpint (ff_tile_loader_get_status (tiles), ==, FF_TILE_BROKEN);
      g_assert_cmpint (server->n_requests, ==, N_IN_VIEW);

      ff_test_server_set_config (server, (FfTestServerConfig){ 0 });
      later = load_view (server, USUAL_VIEW);
      g_assert_true (shows (later, USUAL_VIEW, 10));
      g_assert_cmpint (server->n_revalidated, ==, 0);
    }
}

static void
test_it_backs_off_wherever_the_view_goes (void)
{
  for (int status = 429; status <= 503; status += 503 - 429)
    {
      const FfTestServer *server = ff_test_server_new (
          (FfTestServerConfig){ .status = status, .headers = "Retry-After: 3600\r\n" });
      g_autoptr (FfTileLoader) tiles = load_view (server, USUAL_VIEW);
      const FfView elsewhere = view_at (10, 0.5);

      ff_tile_loader_set_visible (tiles, ff_street_map_list (&elsewhere, LAST_ZOOM));
      while (g_main_context_iteration (NULL, FALSE) || ff_tile_loader_is_busy (tiles))
        continue;
      g_assert_cmpint (server->n_requests, <=, FF_TILE_CONNECTIONS);
      g_assert_cmpint (ff_tile_loader_get_status (tiles), ==, FF_TILE_REFUSED);
    }
}

static void
test_a_blocked_tile_is_a_refusal_and_replaces_nothing (void)
{
  FfTestServer *server =
      ff_test_server_new ((FfTestServerConfig){ .headers = "Cache-Control: max-age=0\r\n" });
  g_autoptr (FfTileLoader) before = load_view (server, USUAL_VIEW), blocked = NULL, unseen = NULL,
                           after = NULL;
  const FfView elsewhere = view_at (10, 0.5);

  g_assert_true (shows (before, USUAL_VIEW, 10));
  ff_test_server_set_config (
      server, (FfTestServerConfig){
                  .status = 200, .headers = "x-blocked: Access denied\r\nRetry-After: 3600\r\n" });
  blocked = load_view (server, USUAL_VIEW);
  unseen = load_view (server, elsewhere);
  g_assert_cmpint (ff_tile_loader_get_status (blocked), ==, FF_TILE_REFUSED);
  g_assert_true (shows (blocked, USUAL_VIEW, 10));
  g_assert_cmpuint (get_pixel (unseen, elsewhere, (FfPoint){ 200, 200 }), ==, 0);

  /* Had the answer been stored, it would be fresh for a week, and nothing would be asked. */
  ff_test_server_set_config (server, (FfTestServerConfig){ 0 });
  g_atomic_int_set (&server->n_revalidated, 0);
  after = load_view (server, USUAL_VIEW);
  g_assert_true (shows (after, USUAL_VIEW, 10));
  g_assert_cmpint (server->n_revalidated, ==, N_IN_VIEW);
}

static void
test_it_retries_after_the_backoff (void)
{
  FfTestServer *server = ff_test_server_new ((FfTestServerConfig){ .status = 503 });
  g_autoptr (FfTileLoader) tiles = load_view (server, USUAL_VIEW);

  ff_test_server_set_config (server, (FfTestServerConfig){ 0 });
  while (ff_tile_loader_get_status (tiles) != FF_TILE_OK)
    g_main_context_iteration (NULL, TRUE);
  wait_until_idle (tiles);
  g_assert_true (shows (tiles, USUAL_VIEW, 10));
}

static void
test_offline_even_stale_and_coarser_tiles_show (void)
{
  FfTestServer *server =
      ff_test_server_new ((FfTestServerConfig){ .headers = "Cache-Control: max-age=0\r\n" });
  g_autoptr (FfTileLoader) online = load_view (server, USUAL_VIEW), same = NULL, closer = NULL,
                           other = NULL;

  g_assert_true (shows (online, USUAL_VIEW, 10));
  ff_test_server_stop (server);
  same = load_view (server, USUAL_VIEW);
  closer = load_view (server, view_at (13, 0.25));
  other = load_view (server, view_at (10, 0.5));
  g_assert_true (shows (same, USUAL_VIEW, 10) && shows (closer, view_at (13, 0.25), 10));
  g_assert_cmpuint (get_pixel (other, view_at (10, 0.5), (FfPoint){ 200, 200 }), ==, 0);
  g_assert_cmpint (ff_tile_loader_get_status (other), ==, FF_TILE_UNREACHABLE);
}

static gboolean
is_cached (FfTileCache *cache, const char *address)
{
  g_auto (FfCachedTile) tile = { 0 };

  return ff_tile_cache_read (cache, address, &tile) && g_bytes_get_size (tile.body) == 1000;
}

static void
test_the_cache_evicts_the_least_recently_used (void)
{
  g_autoptr (GFile) folder = ff_test_file ("small-cache");
  g_autoptr (FfTileCache) cache = ff_tile_cache_new (g_file_peek_path (folder), 20000);
  g_autoptr (GBytes) body = g_bytes_new_take (g_malloc0 (1000), 1000);
  const FfCachedTile tile = { 0, (char *) "", (char *) "", body };
  guint64 n_files;

  ff_tile_cache_write (cache, "favourite", &tile);
  for (int i = 0; i < 60; i++)
    {
      g_autofree char *address = g_strdup_printf ("%d", i);

      g_usleep (2000); /* files have coarse times */
      ff_tile_cache_write (cache, address, &tile);
      g_assert_true (is_cached (cache, "favourite"));
      g_file_measure_disk_usage (folder, G_FILE_MEASURE_APPARENT_SIZE, NULL, NULL, NULL, NULL, NULL,
                                 &n_files, NULL);
      g_assert_cmpuint (n_files, <=, 19);
    }

  g_assert_true (is_cached (cache, "59") && !is_cached (cache, "0"));
}

static void
test_addresses (void)
{
  static const char *const wrong[] = { "", "https://a.example/{z}/{x}.png", "file:///{z}/{x}/{y}",
                                       "a.example/{z}/{x}/{y}", "http:///{z}/{x}/{y}" };
  g_autofree char *address =
      ff_tile_get_url ((FfTile){ 3, 4, 5 }, "https://{s}.example/{y}-{x}?z={z}");
  g_autofree char *host = ff_tile_get_host ("https://{s}.example/{y}-{x}?z={z}");

  g_assert_cmpstr (address, ==, "https://a.example/5-4?z=3");
  g_assert_cmpstr (host, ==, "a.example");
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_null (ff_tile_get_host (wrong[i]));
}

int
main (int argc, char **argv)
{
  ff_test_init (&argc, &argv);
  ff_test_add (a_known_position_is_on_the_right_pixel_of_the_right_tile);
  ff_test_add (visible_tiles_are_requested_once_with_a_user_agent);
  ff_test_add (the_cache_honours_the_headers);
  ff_test_add (slow_requests_are_limited_have_fallbacks_and_are_cancelled);
  ff_test_add (dropping_the_tiles_hangs_up);
  ff_test_add (past_the_last_zoom_a_coarser_tile_shows);
  ff_test_add (a_bad_answer_is_neither_shown_nor_kept_nor_asked_for_again);
  ff_test_add (it_backs_off_wherever_the_view_goes);
  ff_test_add (a_blocked_tile_is_a_refusal_and_replaces_nothing);
  ff_test_add (it_retries_after_the_backoff);
  ff_test_add (offline_even_stale_and_coarser_tiles_show);
  ff_test_add (the_cache_evicts_the_least_recently_used);
  ff_test_add (addresses);
  return g_test_run ();
}
