/* Everything on the map, as a plain value. A scene with more than one owner never changes, so
 * threads and plans share it for the price of a reference. */
#pragma once

#include "games/pacman/ff-item.h"
#include "geo/ff-bounds.h"

typedef struct _FfScene FfScene;

typedef struct
{
  FfKind kind;
  guint index; /* among its kind, in file order */
} FfSlot;

/* Below 0 if the first FfSlot is the earlier in a file. */
int ff_slot_compare (gconstpointer a, gconstpointer b);

FfScene *ff_scene_new (void);
FfScene *ff_scene_ref (FfScene *self);
void ff_scene_unref (FfScene *self);

/* Trades a reference for one to a scene that the caller alone owns, copying if it must. */
FfScene *ff_scene_make_writable (FfScene *self);

guint ff_scene_count (const FfScene *self, FfKind kind);
const FfItem *ff_scene_get (const FfScene *self, FfKind kind, guint index);
FfBounds ff_scene_get_bounds (const FfScene *self);

/* Whether every longitude would also do as a latitude. */
gboolean ff_scene_can_swap_axes (const FfScene *self);

/* These need a writable scene. Items are copied in, and come to be in their slots, which are in
 * file order. */
void ff_scene_insert (FfScene *self, const FfSlot *slots, const FfItem *items, guint n_slots);
void ff_scene_append (FfScene *self, FfKind kind, const FfItem *item);
void ff_scene_remove (FfScene *self, const FfSlot *slots, guint n_slots);
void ff_scene_swap_axes (FfScene *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FfScene, ff_scene_unref)
