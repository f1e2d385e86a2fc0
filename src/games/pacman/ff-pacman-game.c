#include "games/pacman/ff-pacman-game.h"

#include "base/ff-number.h"
#include "games/pacman/ff-scene-reader.h"
#include "games/pacman/ff-scene-writer.h"

#include <math.h>

struct _FfPacmanGame
{
  FfGame parent_instance;

  FfScene *scene;
  FfPlan *plan;
  gboolean axes_in_doubt;
  FfChange last_change;
  FfSlot last_slot;
};

G_DEFINE_FINAL_TYPE (FfPacmanGame, ff_pacman_game, FF_TYPE_GAME)

static guint plan_changed_signal;

/* Takes @scene. */
static FfPacmanGame *
new_with_scene (FfScene *scene)
{
  FfPacmanGame *self = g_object_new (FF_TYPE_PACMAN_GAME, NULL);

  ff_scene_unref (self->scene);
  self->scene = scene;
  return self;
}

static FfGame *
ff_pacman_game_copy (FfGame *game)
{
  return FF_GAME (new_with_scene (ff_scene_ref (FF_PACMAN_GAME (game)->scene)));
}

static GBytes *
ff_pacman_game_write (FfGame *game, FfWork *work, GError **error)
{
  return ff_scene_write (FF_PACMAN_GAME (game)->scene, work, error);
}

static void
ff_pacman_game_finalize (GObject *object)
{
  FfPacmanGame *self = FF_PACMAN_GAME (object);

  g_clear_pointer (&self->plan, ff_plan_unref);
  ff_scene_unref (self->scene);

  G_OBJECT_CLASS (ff_pacman_game_parent_class)->finalize (object);
}

static void
ff_pacman_game_class_init (FfPacmanGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_pacman_game_finalize;
  FF_GAME_CLASS (klass)->copy = ff_pacman_game_copy;
  FF_GAME_CLASS (klass)->write = ff_pacman_game_write;

  plan_changed_signal = g_signal_new ("plan-changed", FF_TYPE_PACMAN_GAME, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ff_pacman_game_init (FfPacmanGame *self)
{
  self->scene = ff_scene_new ();
  self->last_change = FF_CHANGE_ALL;
}

FfPacmanGame *
ff_pacman_game_new (void)
{
  return g_object_new (FF_TYPE_PACMAN_GAME, NULL);
}

FfGame *
ff_pacman_game_read (FfSource *source, FfWork *work, GError **error)
{
  gboolean axes_in_doubt;
  FfScene *scene = ff_scene_read (source, work, &axes_in_doubt, error);
  FfPacmanGame *self;

  if (scene == NULL)
    return NULL;

  self = new_with_scene (scene);
  self->axes_in_doubt = axes_in_doubt;
  return FF_GAME (self);
}

FfScene *
ff_pacman_game_get_scene (FfPacmanGame *self)
{
  return self->scene;
}

gboolean
ff_pacman_game_get_axes_in_doubt (FfPacmanGame *self)
{
  return self->axes_in_doubt;
}

FfChange
ff_pacman_game_get_last_change (FfPacmanGame *self, FfSlot *slot)
{
  *slot = self->last_slot;
  return self->last_change;
}

FfPlan *
ff_pacman_game_get_plan (FfPacmanGame *self)
{
  return self->plan;
}

gboolean
ff_pacman_game_offer_plan (FfPacmanGame *self, FfPlan *plan)
{
  /* The plan's reference made any edit since then work on a copy. */
  if (ff_plan_get_scene (plan) != self->scene)
    return FALSE;

  if (self->plan == NULL)
    {
      self->plan = ff_plan_ref (plan);
      g_signal_emit (self, plan_changed_signal, 0);
    }
  return TRUE;
}

static void
begin_change (FfPacmanGame *self, FfChange change)
{
  if (self->plan != NULL)
    {
      g_clear_pointer (&self->plan, ff_plan_unref);
      g_signal_emit (self, plan_changed_signal, 0);
    }

  self->scene = ff_scene_make_writable (self->scene);
  self->last_change = change;
}

/* Adding, altering and removing are one command. An item without an id stands for none. */
typedef struct
{
  FfSlot slot;
  FfItem before, after;
} Exchange;

static void
exchange_items (FfPacmanGame *self, FfSlot slot, const FfItem *old, const FfItem *new)
{
  begin_change (self, new->id != NULL ? FF_CHANGE_ITEM : FF_CHANGE_REMOVAL);
  self->last_slot = slot;

  if (old->id != NULL)
    ff_scene_remove (self->scene, slot);
  if (new->id != NULL)
    ff_scene_insert (self->scene, slot, new);
}

static void
exchange_apply (gpointer game, gconstpointer data)
{
  const Exchange *exchange = data;

  exchange_items (game, exchange->slot, &exchange->before, &exchange->after);
}

static void
exchange_revert (gpointer game, gconstpointer data)
{
  const Exchange *exchange = data;

  exchange_items (game, exchange->slot, &exchange->after, &exchange->before);
}

static void
exchange_free (gpointer data)
{
  Exchange *exchange = data;

  ff_item_clear (&exchange->before);
  ff_item_clear (&exchange->after);
  g_free (exchange);
}

static void
perform_exchange (FfPacmanGame *self, FfSlot slot, const FfItem *after)
{
  static const FfCommandType type = { exchange_apply, exchange_revert, exchange_free };
  Exchange *exchange = g_new0 (Exchange, 1);

  exchange->slot = slot;
  if (slot.index < ff_scene_count (self->scene, slot.kind))
    exchange->before = ff_item_copy (ff_scene_get (self->scene, slot.kind, slot.index));
  if (after != NULL)
    exchange->after = ff_item_copy (after);

  ff_game_perform (FF_GAME (self), &type, exchange);
}

/* A whole number above those in use, since the course's programs expect one. */
static char *
make_id (const FfScene *scene, FfKind kind)
{
  g_autofree char *id = NULL;
  double next = 0;
  double number;

  for (guint i = 0; i < ff_scene_count (scene, kind); i++)
    if (ff_number_parse (ff_scene_get (scene, kind, i)->id, &number) && number < G_MAXINT)
      next = MAX (next, floor (number) + 1);

  id = ff_number_to_string (next);
  return g_ref_string_new (id);
}

gboolean
ff_pacman_game_add (FfPacmanGame *self, FfKind kind, FfPlace place)
{
  FfSlot slot = { kind, ff_scene_count (self->scene, kind) };
  g_auto (FfItem) item = FF_ITEM_INIT;

  if (slot.index == ff_kind_get_limit (kind))
    return FALSE;

  /* At the default speed, a new pacman among fast ones would never get a meal. */
  if (kind == FF_KIND_PACMAN && slot.index > 0)
    item.speed = MAX (item.speed, ff_scene_get (self->scene, kind, slot.index - 1)->speed);

  item.id = make_id (self->scene, kind);
  item.place = place;
  perform_exchange (self, slot, &item);
  return TRUE;
}

void
ff_pacman_game_replace (FfPacmanGame *self, FfSlot slot, const FfItem *item)
{
  const FfItem *old = ff_scene_get (self->scene, slot.kind, slot.index);
  gboolean differs = !g_str_equal (old->id, item->id);

  for (FfField field = 0; field < FF_N_FIELDS; field++)
    differs |= ff_item_get (old, field) != ff_item_get (item, field);

  if (differs)
    perform_exchange (self, slot, item);
}

void
ff_pacman_game_remove (FfPacmanGame *self, FfSlot slot)
{
  g_return_if_fail (slot.index < ff_scene_count (self->scene, slot.kind));

  perform_exchange (self, slot, NULL);
}

static void
swap_axes (gpointer game, gconstpointer data)
{
  FfPacmanGame *self = game;

  begin_change (self, FF_CHANGE_ALL);
  ff_scene_swap_axes (self->scene);
}

void
ff_pacman_game_swap_axes (FfPacmanGame *self)
{
  static const FfCommandType type = { swap_axes, swap_axes };

  g_return_if_fail (ff_scene_can_swap_axes (self->scene));

  ff_game_perform (FF_GAME (self), &type, NULL);
}
