#include "ff-test-tiles.h"

#include <stdio.h>

static cairo_status_t
append (gpointer bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ff_test_make_png (int width, int height, int blue)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  GByteArray *bytes = g_byte_array_new ();

  for (int i = 0; i < width * height; i++)
    pixels[i] = (i % width & 0xff) << 16 | (i / width & 0xff) << 8 | blue;
  cairo_surface_mark_dirty (image);
  cairo_surface_write_to_png_stream (image, append, bytes);
  return g_byte_array_free_to_bytes (bytes);
}

int
ff_test_get_blue (FfTile tile)
{
  return (tile.zoom * 101 + tile.x * 7 + tile.y * 29) & 0xff;
}

static gboolean
read_request (FfTestServer *self, GIOStream *connection, FfTile *tile, gboolean *has_tag)
{
  g_autoptr (GDataInputStream) input =
      g_data_input_stream_new (g_io_stream_get_input_stream (connection));
  g_autofree char *head = NULL;
  g_auto (GStrv) parts = NULL;
  GString *text = g_string_new (NULL);
  char *line;

  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (input), FALSE);
  while ((line = g_data_input_stream_read_line (input, NULL, NULL, NULL)) != NULL &&
         strlen (line) > 1)
    {
      g_string_append (text, line);
      g_free (line);
    }
  g_free (line);

  head = g_string_free (text, FALSE);
  parts = g_strsplit (head, "/", 5);
  if (g_strv_length (parts) < 5)
    return FALSE;

  *tile = (FfTile){ (int) g_ascii_strtoll (parts[1], NULL, 10),
                    (int) g_ascii_strtoll (parts[2], NULL, 10),
                    (int) g_ascii_strtoll (parts[3], NULL, 10) };
  *has_tag = strstr (head, "If-None-Match: \"one\"") != NULL;
  g_atomic_int_add (&self->n_without_user_agent, strstr (head, "User-Agent: Fivefold/") == NULL);
  g_atomic_int_inc (&self->n_requests);
  return TRUE;
}

static GBytes *
make_body (FfServeMode serving, FfTile tile)
{
  const int side = serving == FF_SERVE_HUGE_PICTURE ? 1100 : FF_TILE_SIDE;
  g_autoptr (GBytes) png = ff_test_make_png (side, side, ff_test_get_blue (tile));

  if (serving == FF_SERVE_A_WEB_PAGE)
    return g_bytes_new_static ("<html>Log in</html>", 19);
  return g_bytes_new_from_bytes (
      png, 0, g_bytes_get_size (png) / (serving == FF_SERVE_HALF_A_PICTURE ? 2 : 1));
}

static void
answer (GOutputStream *output, FfTestServerConfig config, FfTile tile)
{
  static const char zeros[1 << 16];
  g_autoptr (GBytes) body = make_body (config.serving, tile);
  const gsize size = config.status == 200 ? g_bytes_get_size (body) : 0;

  g_output_stream_printf (output, NULL, NULL, NULL,
                          "HTTP/1.1 %d X\r\nConnection: close\r\nETag: \"one\"\r\n%s",
                          config.status, config.headers != NULL ? config.headers : "");
  if (config.serving != FF_SERVE_ENDLESS)
    g_output_stream_printf (output, NULL, NULL, NULL, "Content-Length: %zu\r\n",
                            size * (config.serving == FF_SERVE_TRUNCATED ? 2 : 1));
  g_output_stream_printf (output, NULL, NULL, NULL, "\r\n");
  g_output_stream_write_all (output, g_bytes_get_data (body, NULL), size, NULL, NULL, NULL);
  while (config.serving == FF_SERVE_ENDLESS &&
         g_output_stream_write_all (output, zeros, sizeof zeros, NULL, NULL, NULL))
    continue;
}

static gboolean
serve (GSocketService *service, GIOStream *connection, GObject *source, FfTestServer *self)
{
  gboolean has_tag;
  FfTestServerConfig config;
  FfTile tile;

  if (!read_request (self, connection, &tile, &has_tag))
    return TRUE;

  g_mutex_lock (&self->lock);
  config = tile.zoom >= self->config.first_zoom ? self->config : (FfTestServerConfig){ 0 };
  self->max_open = MAX (self->max_open, g_atomic_int_get (&self->n_open) + 1);
  g_atomic_int_inc (&self->n_open);
  g_mutex_unlock (&self->lock);

  if (config.last_zoom > 0 && tile.zoom > config.last_zoom)
    config.status = 404;
  else if (config.status == 0)
    config.status = has_tag ? 304 : 200;
  g_atomic_int_add (&self->n_revalidated, has_tag);

  if (config.serving == FF_SERVE_NEVER)
    {
      g_input_stream_skip (g_io_stream_get_input_stream (connection), 1, NULL, NULL);
      g_atomic_int_inc (&self->n_hung_up);
    }

  g_atomic_int_add (&self->n_open, -1);
  answer (g_io_stream_get_output_stream (connection), config, tile);
  g_main_context_wakeup (NULL);
  return TRUE;
}

FfTestServer *
ff_test_server_new (FfTestServerConfig config)
{
  static GSList *servers;
  g_autoptr (GSocketAddress) loopback = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) address = NULL;
  FfTestServer *self = g_new0 (FfTestServer, 1);

  self->config = config;
  self->service = g_threaded_socket_service_new (-1);
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (self->service), loopback,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &address, NULL));
  g_signal_connect (self->service, "run", G_CALLBACK (serve), self);

  /* A port may be used again, and must not find the last server's tiles in the cache. */
  self->pattern = g_strdup_printf ("http://127.0.0.1:%u/{z}/{x}/{y}.png?%u",
                                   g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)),
                                   g_slist_length (servers));
  servers = g_slist_prepend (servers, self);
  return self;
}

void
ff_test_server_set_config (FfTestServer *self, FfTestServerConfig config)
{
  g_mutex_lock (&self->lock);
  self->config = config;
  g_mutex_unlock (&self->lock);
}

void
ff_test_server_stop (FfTestServer *self)
{
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
}
