#include "imagery/ff-tile-server.h"

#include "config.h"

#include "base/io/ff-file.h"
#include "imagery/ff-tile-cache.h"

#include <libsoup/soup.h>

#define USER_AGENT "Fivefold/" FF_VERSION " (" FF_APP_ID ")"
#define TIMEOUT_SECONDS 20
#define CACHE_BYTES (100 << 20)
#define MAX_TILE_BYTES (2 << 20)
#define MAX_TILE_PIXELS (1024 * 1024)
#define DEFAULT_LIFETIME (7 * 24 * 3600) /* seconds, if the server does not say */
#define STATUS_TOO_MANY_REQUESTS 429

struct _FfTileServer
{
  GObject parent_instance;

  char *url_template;
  FfTileCache *cache;

  /* A SoupSession for each connection, used by one thread at a time. Threads that share a session
   * also share its GNetworkAddress, which is not thread-safe. */
  GAsyncQueue *idle_sessions;
};

G_DEFINE_FINAL_TYPE (FfTileServer, ff_tile_server, G_TYPE_OBJECT)

static gint64
get_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

static cairo_surface_t *
decode (GBytes *body)
{
  FfImage image;

  ff_image_decode (&image, body, MAX_TILE_PIXELS, NULL, NULL);
  return image.surface;
}

FfTileResult
ff_tile_server_read_cached (FfTileServer *self, FfTile tile)
{
  g_autofree char *url = NULL;
  g_auto (FfCachedTile) cached = { 0 };
  FfTileResult result = { FF_TILE_NEEDS_FETCH };

  g_return_val_if_fail (FF_IS_TILE_SERVER (self), result);

  url = ff_tile_get_url (tile, self->url_template);

  if (!ff_tile_cache_read (self->cache, url, &cached))
    return result;

  result.image = decode (cached.body);
  if (result.image == NULL)
    ff_tile_cache_remove (self->cache, url);
  else if (cached.expiry > get_now ())
    result.status = FF_TILE_OK;
  return result;
}

/* Headers */

static gboolean
parse_seconds (const char *text, gint64 *seconds)
{
  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXUINT32, seconds, NULL);
}

static gint64
parse_date (const char *text, gint64 fallback)
{
  g_autoptr (GDateTime) date = text != NULL ? soup_date_time_new_from_http_string (text) : NULL;

  return date != NULL ? g_date_time_to_unix (date) : fallback;
}

/* Measures by the server's clock, which may differ from ours. An invalid date counts as past. */
static gint64
count_seconds_until (SoupMessageHeaders *headers, const char *date)
{
  return parse_date (date, 0) -
         parse_date (soup_message_headers_get_one (headers, "Date"), get_now ());
}

/* Returns the seconds for which the response stays fresh (RFC 9111, section 4.2). */
static gint64
get_freshness_lifetime (SoupMessageHeaders *headers)
{
  const char *control = soup_message_headers_get_list (headers, "Cache-Control");
  const char *expires = soup_message_headers_get_one (headers, "Expires");
  g_autoptr (GHashTable) directives = soup_header_parse_param_list (control != NULL ? control : "");
  gint64 lifetime, age = 0;

  if (g_hash_table_contains (directives, "no-cache"))
    return 0;
  if (!parse_seconds (g_hash_table_lookup (directives, "max-age"), &lifetime))
    lifetime = expires != NULL ? count_seconds_until (headers, expires) : DEFAULT_LIFETIME;

  parse_seconds (soup_message_headers_get_one (headers, "Age"), &age);
  return lifetime - age;
}

/* Copies a validator (ETag or Last-Modified) from the response. A 304 may omit it, and the
 * stored one then stays. */
static void
store_validator (char **stored, SoupMessage *message, const char *name)
{
  const char *value =
      soup_message_headers_get_one (soup_message_get_response_headers (message), name);

  if (value == NULL && soup_message_get_status (message) == SOUP_STATUS_NOT_MODIFIED)
    return;

  g_free (*stored);
  *stored = g_strdup (value != NULL && g_str_is_ascii (value) ? value : "");
}

static void
send_validator (const char *stored, SoupMessage *message, const char *name)
{
  if (stored != NULL && *stored != '\0' && strpbrk (stored, "\r\n") == NULL)
    soup_message_headers_append (soup_message_get_request_headers (message), name, stored);
}

/* Fetching */

static FfTileResult
accept_body (FfTileServer *self, const char *url, SoupMessage *message, FfCachedTile *cached)
{
  SoupMessageHeaders *headers = soup_message_get_response_headers (message);
  const gboolean is_usable =
      cached->body != NULL && g_bytes_get_size (cached->body) <= MAX_TILE_BYTES;
  cairo_surface_t *image = is_usable ? decode (cached->body) : NULL;

  if (image == NULL)
    return (FfTileResult){ FF_TILE_BROKEN };

  cached->expiry = get_now () + get_freshness_lifetime (headers);
  store_validator (&cached->etag, message, "ETag");
  store_validator (&cached->last_modified, message, "Last-Modified");
  if (soup_message_headers_header_contains (headers, "Cache-Control", "no-store"))
    ff_tile_cache_remove (self->cache, url);
  else
    ff_tile_cache_write (self->cache, url, cached);
  return (FfTileResult){ FF_TILE_OK, image };
}

/* libsoup reports no error if the server closes the connection before the end of the body. */
static gboolean
is_truncated (SoupMessage *message, GBytes *body)
{
  SoupMessageHeaders *headers = soup_message_get_response_headers (message);

  return body == NULL ||
         (soup_message_headers_get_list (headers, "Content-Encoding") == NULL &&
          (goffset) g_bytes_get_size (body) < soup_message_headers_get_content_length (headers));
}

static FfTileResult
get_refusal (SoupMessageHeaders *headers)
{
  const char *text = soup_message_headers_get_one (headers, "Retry-After");
  gint64 seconds;

  if (!parse_seconds (text, &seconds))
    seconds = count_seconds_until (headers, text);
  return (FfTileResult){ FF_TILE_REFUSED, .retry_after = (double) seconds };
}

static FfTileResult
classify_failure (SoupMessage *message)
{
  switch ((guint) soup_message_get_status (message))
    {
    case SOUP_STATUS_NO_CONTENT:
    case SOUP_STATUS_BAD_REQUEST: /* as OpenStreetMap answers past its last zoom */
    case SOUP_STATUS_NOT_FOUND:
    case SOUP_STATUS_GONE:
      return (FfTileResult){ FF_TILE_NOT_FOUND };
    case SOUP_STATUS_UNAUTHORIZED:
    case SOUP_STATUS_FORBIDDEN:
    case STATUS_TOO_MANY_REQUESTS:
    case SOUP_STATUS_SERVICE_UNAVAILABLE:
      return get_refusal (soup_message_get_response_headers (message));
    default:
      return (FfTileResult){ FF_TILE_BROKEN };
    }
}

/* Reads at most one byte over the limit. Closing the stream would read the rest of the body, so
 * after a failed or oversized read the close is cancelled. */
static GBytes *
read_body (GInputStream *stream, GCancellable *cancellable)
{
  GBytes *body = ff_file_read_at_most (stream, MAX_TILE_BYTES + 1, cancellable, NULL);
  g_autoptr (GCancellable) close_cancellable = g_cancellable_new ();

  if (body == NULL || g_bytes_get_size (body) > MAX_TILE_BYTES)
    g_cancellable_cancel (close_cancellable);
  g_input_stream_close (stream, close_cancellable, NULL);
  return body;
}

FfTileResult
ff_tile_server_fetch (FfTileServer *self, FfTile tile, GCancellable *cancellable)
{
  g_autofree char *url = NULL;
  g_autoptr (SoupMessage) message = NULL;
  g_auto (FfCachedTile) cached = { 0 };
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GBytes) body = NULL;
  SoupSession *session;

  g_return_val_if_fail (FF_IS_TILE_SERVER (self), (FfTileResult){ FF_TILE_BROKEN });

  url = ff_tile_get_url (tile, self->url_template);
  message = soup_message_new (SOUP_METHOD_GET, url);
  if (message == NULL)
    return (FfTileResult){ FF_TILE_BROKEN };

  ff_tile_cache_read (self->cache, url, &cached);
  send_validator (cached.etag, message, "If-None-Match");
  send_validator (cached.last_modified, message, "If-Modified-Since");
  session = g_async_queue_pop (self->idle_sessions);
  stream = soup_session_send (session, message, cancellable, NULL);
  body = stream != NULL ? read_body (stream, cancellable) : NULL;
  g_async_queue_push_front (self->idle_sessions, session);
  if (stream == NULL)
    return (FfTileResult){ FF_TILE_UNREACHABLE };

  /* OpenStreetMap blocks a client with the status 200, an "Access blocked" image and this header.
   */
  if (soup_message_headers_get_one (soup_message_get_response_headers (message), "X-Blocked"))
    return get_refusal (soup_message_get_response_headers (message));
  if (soup_message_get_status (message) == SOUP_STATUS_OK)
    {
      ff_cached_tile_clear (&cached);
      cached.body = is_truncated (message, body) ? NULL : g_steal_pointer (&body);
    }
  else if (soup_message_get_status (message) != SOUP_STATUS_NOT_MODIFIED)
    return classify_failure (message);

  return accept_body (self, url, message, &cached);
}

/* The object */

static void
ff_tile_server_finalize (GObject *object)
{
  FfTileServer *self = FF_TILE_SERVER (object);

  g_free (self->url_template);
  ff_tile_cache_free (self->cache);
  g_async_queue_unref (self->idle_sessions);

  G_OBJECT_CLASS (ff_tile_server_parent_class)->finalize (object);
}

static void
ff_tile_server_class_init (FfTileServerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_tile_server_finalize;
}

static void
ff_tile_server_init (FfTileServer *self)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "fivefold", "tiles", NULL);

  self->cache = ff_tile_cache_new (folder, CACHE_BYTES);
  self->idle_sessions = g_async_queue_new_full (g_object_unref);
  for (int i = 0; i < FF_TILE_CONNECTIONS; i++)
    g_async_queue_push (
        self->idle_sessions,
        soup_session_new_with_options ("user-agent", USER_AGENT, "timeout", TIMEOUT_SECONDS, NULL));
}

FfTileServer *
ff_tile_server_new (const char *url_template)
{
  FfTileServer *self = g_object_new (FF_TYPE_TILE_SERVER, NULL);

  self->url_template = g_strdup (url_template);
  return self;
}
