/* A scene holds all the items on the map, and the rules for their routes. It is reference counted
 * and copied on write: a scene with more than one owner never changes, so threads and plans share
 * it without locks. */
#pragma once

#include "games/pacman/ff-item.h"
#include "games/pacman/ff-route-rules.h"
#include "geo/ff-bounds.h"

typedef struct _FfScene FfScene;

typedef struct
{
  FfKind kind;
  guint index; /* among its kind, in file order */
} FfSlot;

/* Compares two FfSlots by their order in a file. */
int ff_slot_compare (gconstpointer a, gconstpointer b);

FfScene *ff_scene_new (void);
FfScene *ff_scene_ref (FfScene *self);
void ff_scene_unref (FfScene *self);

/* Takes the caller's reference and returns a scene that only the caller owns. It copies the
 * scene if that is shared. */
FfScene *ff_scene_make_writable (FfScene *self);

guint ff_scene_count (const FfScene *self, FfKind kind);
const FfItem *ff_scene_get (const FfScene *self, FfKind kind, guint index);
FfBounds ff_scene_get_bounds (const FfScene *self);
const FfRouteRules *ff_scene_get_rules (const FfScene *self);

/* Whether the scene has items, and every longitude is also a valid latitude. */
gboolean ff_scene_can_swap_axes (const FfScene *self);

/* These need a writable scene. Items are copied in. @slots are in file order, and for an
 * insertion they say where the items end up. */
void ff_scene_insert (FfScene *self, const FfSlot *slots, const FfItem *items, guint n_slots);
void ff_scene_append (FfScene *self, FfKind kind, const FfItem *item);
void ff_scene_remove (FfScene *self, const FfSlot *slots, guint n_slots);
void ff_scene_swap_axes (FfScene *self);
void ff_scene_set_rules (FfScene *self, const FfRouteRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScene, ff_scene_unref)
