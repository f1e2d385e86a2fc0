#include "games/pacman/chase/ff-arena-generator.h"

#include "games/pacman/chase/ff-arena-layout.h"
#include "games/pacman/chase/ff-arena.h"
#include "geo/ff-mercator.h"

/* In metres. */
#define DEFAULT_WIDTH 380
#define DEFAULT_HEIGHT 280
#define MIN_FIELD_MARGIN 12

/* The map ends a little beyond this latitude. */
#define MAX_LAT 85.0

static double
get_metres_per_degree_east (double lat)
{
  return FF_METRES_PER_DEGREE * cos (lat * FF_RADIANS_PER_DEGREE);
}

/* The middle of the screen, which in a wide view is not the mean latitude. */
static FfGpsLocation
find_centre (const FfBounds *view)
{
  const FfPoint south = ff_mercator_project ((FfGpsLocation){ .lat = view->lat.min });
  const FfPoint north = ff_mercator_project ((FfGpsLocation){ .lat = view->lat.max });
  const double lat = ff_mercator_unproject ((FfPoint){ 0, (south.y + north.y) / 2 }).lat;

  return (FfGpsLocation){ ff_degrees_round (CLAMP (lat, -MAX_LAT, MAX_LAT)),
                          ff_degrees_round (ff_bounds_get_centre (view).lon), 0 };
}

/* Keeps what it can of the view's shape, unless the view is nowhere near a playable size. */
static FfOffset
choose_size (const FfBounds *view, FfGpsLocation centre)
{
  const FfRange lon = ff_bounds_get_longitudes (view);
  double width = (lon.max - lon.min) * get_metres_per_degree_east (centre.lat);
  double height = (view->lat.max - view->lat.min) * FF_METRES_PER_DEGREE;
  const double scale = fmin (1, FF_LAYOUT_MAX_SIDES / fmax (1, width + height));

  if (scale < 0.25 || fmax (width, height) < FF_LAYOUT_MIN_SIDE)
    return (FfOffset){ DEFAULT_WIDTH, DEFAULT_HEIGHT };

  width = CLAMP (width * scale, FF_LAYOUT_MIN_SIDE, FF_LAYOUT_MAX_SIDES - FF_LAYOUT_MIN_SIDE);
  height = CLAMP (height * scale, FF_LAYOUT_MIN_SIDE, FF_LAYOUT_MAX_SIDES - FF_LAYOUT_MIN_SIDE);
  return (FfOffset){ (int) lround (width), (int) lround (height) };
}

static FfGpsLocation
locate (FfGpsLocation centre, FfOffset offset)
{
  const double lon = centre.lon + offset.x / get_metres_per_degree_east (centre.lat);

  return (FfGpsLocation){ ff_degrees_round (centre.lat + offset.y / FF_METRES_PER_DEGREE),
                          ff_degrees_round (ff_longitude_wrap (lon)), 0 };
}

static FfScene *
build_scene (const GArray *layout, FfGpsLocation centre)
{
  FfScene *scene = ff_scene_new ();

  for (guint i = 0; i < layout->len; i++)
    {
      const FfLayoutItem *planned = &g_array_index (layout, FfLayoutItem, i);
      g_autofree char *id = g_strdup_printf ("%u", ff_scene_count (scene, planned->kind) + 1);
      g_auto (FfItem) item = FF_ITEM_INIT;

      item.id = g_ref_string_new (id);
      item.location = locate (centre, planned->at);
      if (planned->kind == FF_KIND_BOX)
        item.corner = locate (centre, planned->corner);
      else if (planned->kind == FF_KIND_FRUIT)
        item.weight = planned->weight;
      else
        {
          item.speed = planned->kind == FF_KIND_PLAYER ? FF_PLAYER_SPEED : planned->speed;
          item.radius = planned->radius;
        }
      ff_scene_append (scene, planned->kind, &item);
    }
  return scene;
}

/* The field is normally well clear of the items. On the course's map it is that map, whose edge may
 * be anywhere. */
static gboolean
has_room_in_field (FfScene *scene, FfGpsLocation centre)
{
  g_autoptr (FfArena) arena = ff_arena_new (scene, NULL);
  const FfGeoRect field = ff_arena_get_field (arena);
  const FfBounds bounds = ff_scene_get_bounds (scene);
  const FfRange lon = ff_bounds_get_longitudes (&bounds);
  const double north = fmin (bounds.lat.min - field.lat.min, field.lat.max - bounds.lat.max);
  const double east = fmin (ff_longitude_wrap (lon.min - field.lon.min),
                            ff_longitude_wrap (field.lon.max - lon.max));

  return north * FF_METRES_PER_DEGREE >= MIN_FIELD_MARGIN &&
         east * get_metres_per_degree_east (centre.lat) >= MIN_FIELD_MARGIN;
}

FfPacmanGame *
ff_arena_generate (const FfBounds *view, guint32 number)
{
  g_return_val_if_fail (view != NULL && !ff_bounds_is_empty (view), NULL);

  FfGpsLocation centre = find_centre (view);
  g_autoptr (GArray) layout = ff_arena_layout_generate (choose_size (view, centre), number);
  g_autoptr (FfScene) scene = build_scene (layout, centre);
  FfPacmanGame *game;

  /* A few steps take the arena either clear of that edge or across it. */
  while (!has_room_in_field (scene, centre))
    {
      centre = locate (centre, (FfOffset){ MIN_FIELD_MARGIN, MIN_FIELD_MARGIN });
      ff_scene_unref (scene);
      scene = build_scene (layout, centre);
    }

  game = ff_pacman_game_new_for_scene (scene);
  ff_game_set_file_state (FF_GAME (game), (FfFileState){ .modified = TRUE });
  return game;
}
