#include "games/pacman/ff-pacman-game.h"

#include "base/ff-number.h"
#include "games/pacman/ff-edit-history.h"
#include "games/pacman/ff-plan-history.h"
#include "games/pacman/formats/ff-scene-reader.h"
#include "games/pacman/formats/ff-scene-writer.h"

#include <math.h>

/* A deletion is large from this many items on, or from half of the game. */
#define LARGE_DELETION 100

#define GHOST_SPEED 10

struct _FfPacmanGame
{
  FfGame parent_instance;

  FfScene *scene;
  FfPlan *plan; /* the last that "plan-changed" announced */
  FfPlanHistory *plans;
  FfChaseRecording *recording;
  gboolean axes_ambiguous;
  FfChange last_change;
  const GArray *last_slots; /* the history has them */
  guint drafted_revision;   /* up to which large deletions have their drafts */
};

G_DEFINE_FINAL_TYPE (FfPacmanGame, ff_pacman_game, FF_TYPE_GAME)

enum
{
  PROP_PLAN = 1,
};

static GParamSpec *plan_property;
static guint plan_changed_signal;

/* Takes @plan, which may be NULL. */
static void
announce_plan (FfPacmanGame *self, FfPlan *plan)
{
  g_autoptr (FfPlan) old_plan = self->plan;

  self->plan = plan;
  if (plan == old_plan)
    return;

  g_signal_emit (self, plan_changed_signal, 0);
  g_object_notify_by_pspec (G_OBJECT (self), plan_property);
}

static void
restore_plan (FfPacmanGame *self)
{
  if (self->plan == NULL || ff_plan_get_scene (self->plan) != self->scene)
    announce_plan (self, ff_plan_history_restore_plan (self->plans, self->scene));
}

/* Runs before the other handlers of "changed", so that they meet no plan of the old scene. */
static void
carry_plan_over (FfPacmanGame *self)
{
  if (self->plan != NULL)
    restore_plan (self);
}

static void
change_scene (FfPacmanGame *self, const FfEdit *edit, gboolean is_undo)
{
  /* A handler of "plan-changed" may hold slots, which it only updates on "changed". So the plan is
   * withdrawn before items are removed, and comes back after that signal. */
  if (!ff_edit_keeps_routes (edit, self->scene) || ff_edit_get_growth (edit) < 0)
    announce_plan (self, NULL);
  ff_plan_history_follow_edit (self->plans, edit, self->scene, is_undo);

  g_clear_pointer (&self->recording, ff_chase_recording_unref);
  self->scene = ff_scene_make_writable (self->scene);
  self->last_slots = edit->slots;
  if (edit->type == FF_EDIT_RULES)
    self->last_change = FF_CHANGE_RULES;
  else if (edit->type == FF_EDIT_SWAP_AXES)
    self->last_change = FF_CHANGE_ALL;
  else
    self->last_change = edit->after != NULL ? FF_CHANGE_ITEMS : FF_CHANGE_REMOVAL;
  ff_edit_apply (edit, self->scene);
}

static void
apply_edit (gpointer game, gconstpointer edit)
{
  change_scene (game, edit, FALSE);
}

static void
revert_edit (gpointer game, gconstpointer edit)
{
  const FfEdit reverse = ff_edit_reverse (edit);

  change_scene (game, &reverse, TRUE);
}

static const FfCommandType EDIT_COMMAND = { apply_edit, revert_edit,
                                            (GDestroyNotify) ff_edit_unref };

/* Takes @scene. */
static FfPacmanGame *
new_with_scene (FfScene *scene)
{
  FfPacmanGame *self = g_object_new (FF_TYPE_PACMAN_GAME, NULL);

  ff_scene_unref (self->scene);
  self->scene = scene;
  return self;
}

/* Returns a game with the same scene and plans, and no undo history. */
static FfPacmanGame *
copy_present (FfPacmanGame *self)
{
  FfPacmanGame *copy = new_with_scene (ff_scene_ref (self->scene));

  ff_plan_history_free (copy->plans);
  copy->plans = ff_plan_history_copy (self->plans);
  copy->plan = self->plan != NULL ? ff_plan_ref (self->plan) : NULL;
  return copy;
}

static FfGame *
ff_pacman_game_copy (FfGame *game)
{
  FfGame *copy = FF_GAME (copy_present (FF_PACMAN_GAME (game)));
  const FfHistory *history = ff_game_get_history (game);
  const guint end = ff_edit_history_find_end (history);

  for (guint i = ff_edit_history_find_start (history); i < end; i++)
    {
      const FfHistoryEntry *command = ff_history_get_entry (history, i);

      ff_edit_ref (command->data);
      ff_history_restore (ff_game_get_history (copy), *command,
                          i < ff_history_get_position (history));
    }

  if (FF_PACMAN_GAME (game)->recording != NULL)
    FF_PACMAN_GAME (copy)->recording = ff_chase_recording_ref (FF_PACMAN_GAME (game)->recording);
  return copy;
}

static char *
ff_pacman_game_write_history (FfGame *game)
{
  return ff_edit_history_write (ff_game_get_history (game));
}

static gboolean
ff_pacman_game_read_history (FfGame *game, const FfSource *source)
{
  return ff_edit_history_read (ff_game_get_history (game), &EDIT_COMMAND, source,
                               FF_PACMAN_GAME (game)->scene);
}

static char *
ff_pacman_game_write_plans (FfGame *game)
{
  return ff_plan_history_write (FF_PACMAN_GAME (game)->plans);
}

static void
ff_pacman_game_read_plans (FfGame *game, const char *text)
{
  FfPacmanGame *self = FF_PACMAN_GAME (game);

  ff_pacman_game_drop_plan (self);
  ff_plan_history_read (self->plans, text);
  restore_plan (self);
}

/* Returns the game as it was before the command at @index. */
static FfGame *
rewind_to (FfPacmanGame *self, guint index)
{
  const FfHistory *history = ff_game_get_history (FF_GAME (self));
  FfPacmanGame *earlier = copy_present (self);

  for (guint i = ff_history_get_position (history); i-- > index;)
    revert_edit (earlier, ff_history_get_entry (history, i)->data);
  restore_plan (earlier);
  earlier->last_change = FF_CHANGE_ALL;
  earlier->last_slots = NULL;
  return FF_GAME (earlier);
}

/* Only the latest edits are autosaved. When a large deletion drops out of those, it could not be
 * undone after a restart, so this asks for a draft of the game from before it. */
static void
draft_large_deletions (FfPacmanGame *self)
{
  const FfHistory *history = ff_game_get_history (FF_GAME (self));
  const guint start = ff_edit_history_find_start (history), drafted = self->drafted_revision;
  int n_items = 0;

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    n_items += (int) ff_scene_count (self->scene, kind);

  for (guint i = ff_history_get_position (history); start > 0 && i-- > 0;)
    {
      const FfHistoryEntry *command = ff_history_get_entry (history, i);
      const int n_deleted = -ff_edit_get_growth (command->data);
      g_autoptr (FfGame) earlier = NULL;

      n_items += n_deleted;
      if (command->revision <= drafted)
        break;
      if (i >= start)
        continue;

      self->drafted_revision = MAX (self->drafted_revision, command->revision);
      if (n_deleted <= 0 || (n_deleted < LARGE_DELETION && 2 * n_deleted < n_items))
        continue;

      earlier = rewind_to (self, i);
      ff_game_request_draft (FF_GAME (self), earlier);
    }
}

static GBytes *
ff_pacman_game_write (FfGame *game, FfWork *work, GError **error)
{
  return ff_scene_write (FF_PACMAN_GAME (game)->scene, work, error);
}

static void
ff_pacman_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAN)
    g_value_set_pointer (value, FF_PACMAN_GAME (object)->plan);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_pacman_game_finalize (GObject *object)
{
  FfPacmanGame *self = FF_PACMAN_GAME (object);

  g_clear_pointer (&self->plan, ff_plan_unref);
  g_clear_pointer (&self->recording, ff_chase_recording_unref);
  ff_plan_history_free (self->plans);
  ff_scene_unref (self->scene);

  G_OBJECT_CLASS (ff_pacman_game_parent_class)->finalize (object);
}

static void
ff_pacman_game_class_init (FfPacmanGameClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ff_pacman_game_get_property;
  G_OBJECT_CLASS (klass)->finalize = ff_pacman_game_finalize;
  FF_GAME_CLASS (klass)->copy = ff_pacman_game_copy;
  FF_GAME_CLASS (klass)->write = ff_pacman_game_write;
  FF_GAME_CLASS (klass)->write_history = ff_pacman_game_write_history;
  FF_GAME_CLASS (klass)->read_history = ff_pacman_game_read_history;
  FF_GAME_CLASS (klass)->write_plans = ff_pacman_game_write_plans;
  FF_GAME_CLASS (klass)->read_plans = ff_pacman_game_read_plans;

  plan_property =
      g_param_spec_pointer ("plan", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_PLAN, plan_property);

  plan_changed_signal = g_signal_new ("plan-changed", FF_TYPE_PACMAN_GAME, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ff_pacman_game_init (FfPacmanGame *self)
{
  self->scene = ff_scene_new ();
  self->last_change = FF_CHANGE_ALL;
  self->plans = ff_plan_history_new ();
  g_signal_connect (self, "changed", G_CALLBACK (carry_plan_over), NULL);
  g_signal_connect (self, "changed", G_CALLBACK (draft_large_deletions), NULL);
  g_signal_connect_after (self, "changed", G_CALLBACK (restore_plan), NULL);
}

FfPacmanGame *
ff_pacman_game_new_for_plan (FfPlan *plan)
{
  FfPacmanGame *self = new_with_scene (ff_scene_ref (ff_plan_get_scene (plan)));

  ff_pacman_game_offer_plan (self, plan);
  return self;
}

FfPacmanGame *
ff_pacman_game_new_for_recording (FfChaseRecording *recording)
{
  FfScene *scene = ff_arena_get_scene (ff_chase_recording_get_state (recording)->arena);
  FfPacmanGame *self = new_with_scene (ff_scene_ref (scene));

  self->recording = ff_chase_recording_copy (recording);
  return self;
}

FfChaseRecording *
ff_pacman_game_get_recording (FfPacmanGame *self)
{
  g_return_val_if_fail (FF_IS_PACMAN_GAME (self), NULL);

  return self->recording;
}

FfPacmanGame *
ff_pacman_game_new (void)
{
  return g_object_new (FF_TYPE_PACMAN_GAME, NULL);
}

FfPacmanGame *
ff_pacman_game_new_for_scene (FfScene *scene)
{
  return new_with_scene (ff_scene_ref (scene));
}

FfGame *
ff_pacman_game_read (FfSource *source, FfWork *work, GError **error)
{
  gboolean axes_ambiguous;
  FfScene *scene = ff_scene_read (source, work, &axes_ambiguous, error);
  FfPacmanGame *self;

  if (scene == NULL)
    return NULL;

  self = new_with_scene (scene);
  self->axes_ambiguous = axes_ambiguous;
  return FF_GAME (self);
}

FfScene *
ff_pacman_game_get_scene (FfPacmanGame *self)
{
  g_return_val_if_fail (FF_IS_PACMAN_GAME (self), NULL);

  return self->scene;
}

gboolean
ff_pacman_game_get_axes_ambiguous (FfPacmanGame *self)
{
  g_return_val_if_fail (FF_IS_PACMAN_GAME (self), FALSE);

  return self->axes_ambiguous;
}

FfChange
ff_pacman_game_get_last_change (FfPacmanGame *self, const GArray **slots)
{
  *slots = self->last_slots;
  return self->last_change;
}

FfPlan *
ff_pacman_game_get_plan (FfPacmanGame *self)
{
  g_return_val_if_fail (FF_IS_PACMAN_GAME (self), NULL);

  return self->plan;
}

gboolean
ff_pacman_game_offer_plan (FfPacmanGame *self, FfPlan *plan)
{
  g_return_val_if_fail (FF_IS_PACMAN_GAME (self), FALSE);

  /* The plan's reference made any edit since then work on a copy. */
  if (ff_plan_get_scene (plan) != self->scene)
    return FALSE;

  if (self->plan != plan)
    {
      ff_plan_history_set_plan (self->plans, plan);
      announce_plan (self, ff_plan_ref (plan));
    }
  return TRUE;
}

void
ff_pacman_game_drop_plan (FfPacmanGame *self)
{
  g_return_if_fail (FF_IS_PACMAN_GAME (self));

  ff_plan_history_clear (self->plans);
  if (self->plan != NULL)
    announce_plan (self, NULL);
  else /* the autosave may have outdated plans */
    g_object_notify_by_pspec (G_OBJECT (self), plan_property);
}

/* Takes @edit. */
static void
perform_edit (FfPacmanGame *self, FfEdit *edit)
{
  if (!ff_edit_changes_anything (edit))
    {
      ff_edit_unref (edit);
      return;
    }

  ff_plan_history_clear_redo (self->plans);
  ff_game_perform (FF_GAME (self), &EDIT_COMMAND, edit);
}

/* A whole number above those in use, since the course's programs expect one. */
static guint
find_next_id (const FfScene *scene, FfKind kind, guint lowest)
{
  double next = lowest;
  double number;

  for (guint i = 0; i < ff_scene_count (scene, kind); i++)
    if (ff_number_parse (ff_scene_get (scene, kind, i)->id, &number) && number < G_MAXINT)
      next = MAX (next, floor (number) + 1);

  return (guint) next;
}

/* Returns what a new item of @kind has, apart from its id and its place. */
static FfItem
get_defaults (const FfScene *scene, FfKind kind)
{
  const guint count = ff_scene_count (scene, kind);
  const double last_speed = count > 0 ? ff_scene_get (scene, kind, count - 1)->speed : 0;
  FfItem item = FF_ITEM_INIT;

  /* At the default speed, a new pacman among fast ones would never get a meal. */
  if (kind == FF_KIND_PACMAN)
    item.speed = MAX (item.speed, last_speed);
  else if (kind == FF_KIND_GHOST)
    item.speed = count > 0 ? last_speed : GHOST_SPEED;
  else if (kind == FF_KIND_PLAYER)
    item.speed = FF_PLAYER_SPEED;
  return item;
}

/* Items without an id are numbered from @lowest_id, or from above the numbers in use. */
static gboolean
add_items (FfPacmanGame *self, FfKind kind, const FfItem *items, guint n_items, guint lowest_id)
{
  const guint n_old = ff_scene_count (self->scene, kind);
  guint next_id = find_next_id (self->scene, kind, lowest_id);
  g_autofree FfSlot *slots = NULL;
  GArray *copies;

  if (n_items > ff_kind_get_limit (kind) - n_old)
    return FALSE;

  slots = g_new (FfSlot, n_items);
  copies = ff_items_new (n_items);
  for (guint i = 0; i < n_items; i++)
    {
      g_autofree char *number = items[i].id == NULL ? g_strdup_printf ("%u", next_id++) : NULL;
      FfItem copy = items[i];

      copy.id = number != NULL ? g_ref_string_new (number) : g_ref_string_acquire (copy.id);
      g_array_append_val (copies, copy);
      slots[i] = (FfSlot){ kind, n_old + i };
    }

  perform_edit (self, ff_edit_new (self->scene, slots, n_items, copies));
  return TRUE;
}

gboolean
ff_pacman_game_add_items (FfPacmanGame *self, FfKind kind, const FfItem *items, guint n_items)
{
  return add_items (self, kind, items, n_items, 0);
}

/* Adds a copy of @item at each of @locations. */
static gboolean
add_copies (
    FfPacmanGame *self, FfKind kind, FfItem item, const FfGpsLocation *locations, guint n_locations)
{
  g_autofree FfItem *items = g_new (FfItem, n_locations);

  for (guint i = 0; i < n_locations; i++)
    {
      items[i] = item;
      items[i].location = locations[i];
    }

  return ff_pacman_game_add_items (self, kind, items, n_locations);
}

gboolean
ff_pacman_game_add_team (
    FfPacmanGame *self, guint n_pacmen, FfGpsLocation start, double speed, guint first_id)
{
  g_autofree FfItem *items = g_new (FfItem, n_pacmen);

  for (guint i = 0; i < n_pacmen; i++)
    items[i] = (FfItem){ .location = start, .speed = speed };

  return add_items (self, FF_KIND_PACMAN, items, n_pacmen, first_id);
}

static int
compare_speeds (gconstpointer a, gconstpointer b)
{
  const double one = ((const FfItem *) a)->speed, other = ((const FfItem *) b)->speed;

  return (one > other) - (one < other);
}

gboolean
ff_pacman_game_extend_team (FfPacmanGame *self)
{
  const guint count = ff_scene_count (self->scene, FF_KIND_PACMAN);
  g_autoptr (GArray) team = g_array_new (FALSE, FALSE, sizeof (FfItem));
  gboolean has_names = FALSE;
  FfItem item;

  g_return_val_if_fail (count > 0, FALSE);

  for (guint i = 0; i < count; i++)
    {
      g_array_append_vals (team, ff_scene_get (self->scene, FF_KIND_PACMAN, i), 1);
      has_names |= ff_item_has_name (ff_scene_get (self->scene, FF_KIND_PACMAN, i));
    }

  g_array_sort (team, compare_speeds);
  item = g_array_index (team, FfItem, count / 2);
  item.id = NULL;
  return add_items (self, FF_KIND_PACMAN, &item, 1, has_names ? count + 1 : 0);
}

gboolean
ff_pacman_game_add (FfPacmanGame *self,
                    FfKind kind,
                    const FfGpsLocation *locations,
                    guint n_locations)
{
  return add_copies (self, kind, get_defaults (self->scene, kind), locations, n_locations);
}

gboolean
ff_pacman_game_add_box (FfPacmanGame *self, FfGpsLocation location, FfGpsLocation corner)
{
  FfItem box = get_defaults (self->scene, FF_KIND_BOX);

  box.corner = corner;
  return add_copies (self, FF_KIND_BOX, box, &location, 1);
}

void
ff_pacman_game_replace (FfPacmanGame *self, const FfSlot *slots, const FfItem *items, guint n_slots)
{
  GArray *copies = ff_items_new (n_slots);

  for (guint i = 0; i < n_slots; i++)
    {
      const FfItem copy = ff_item_copy (&items[i]);

      g_array_append_val (copies, copy);
    }

  perform_edit (self, ff_edit_new (self->scene, slots, n_slots, copies));
}

void
ff_pacman_game_remove (FfPacmanGame *self, const FfSlot *slots, guint n_slots)
{
  g_return_if_fail (n_slots > 0 && slots->index < ff_scene_count (self->scene, slots->kind));

  perform_edit (self, ff_edit_new (self->scene, slots, n_slots, NULL));
}

void
ff_pacman_game_swap_axes (FfPacmanGame *self)
{
  g_return_if_fail (ff_scene_can_swap_axes (self->scene));

  perform_edit (self, ff_edit_new_take ((FfEdit){ FF_EDIT_SWAP_AXES }));
}

void
ff_pacman_game_set_rules (FfPacmanGame *self, const FfRouteRules *rules)
{
  perform_edit (self, ff_edit_new_for_rules (self->scene, rules));
}

gboolean
ff_pacman_game_has_outdated_plan (FfPacmanGame *self)
{
  g_return_val_if_fail (FF_IS_PACMAN_GAME (self), FALSE);

  return self->plan == NULL && ff_plan_history_has_earlier_visits (self->plans);
}

GArray *
ff_pacman_game_list_earlier_visits (FfPacmanGame *self)
{
  g_return_val_if_fail (FF_IS_PACMAN_GAME (self), NULL);

  return ff_plan_history_list_earlier_visits (self->plans, self->scene);
}
