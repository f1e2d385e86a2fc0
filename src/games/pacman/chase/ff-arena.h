/* An arena is a scene as the chase sees it: the field, the boxes, and who starts where. It is
 * reference counted and immutable, so any thread may read it. The rules are in docs/chase.md. */
#pragma once

#include "games/pacman/chase/ff-fruit-index.h"
#include "games/pacman/ff-scene.h"
#include "geo/ff-geo-rect.h"

typedef struct _FfArena FfArena;

/* Keeps a reference to @scene. Fails if that has no fruit, or no open place to start on. */
FfArena *ff_arena_new (FfScene *scene, GError **error);
FfArena *ff_arena_ref (FfArena *self);
void ff_arena_unref (FfArena *self);

FfScene *ff_arena_get_scene (const FfArena *self);
const FfFruitIndex *ff_arena_get_fruit_index (const FfArena *self);
FfGeoRect ff_arena_get_field (const FfArena *self);
FfGeoRect ff_arena_get_box (const FfArena *self, guint index);

/* The same place, with the longitude that is nearest to the field's, as the boxes have it. */
FfGpsLocation ff_arena_unwrap (const FfArena *self, FfGpsLocation location);

gboolean ff_arena_is_on_field (const FfArena *self, FfGpsLocation location);

/* Whether @location is in the field and in no box. */
gboolean ff_arena_is_open (const FfArena *self, FfGpsLocation location);

/* The player eats whatever is nearer than this, in metres. */
double ff_arena_get_reach (const FfArena *self);

/* The first player's place if that is open, or else an open place near fruit, away from ghosts. */
FfGpsLocation ff_arena_get_offered_start (const FfArena *self);

/* A translated sentence about the fruit that is too high for the player, or NULL if none is. */
char *ff_arena_describe_high_fruit (const FfArena *self);

/* A hash, in hexadecimal, of all that can affect a score. Ids and the offered start do not. */
const char *ff_arena_get_id (const FfArena *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfArena, ff_arena_unref)
