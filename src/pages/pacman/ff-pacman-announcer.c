#include "pages/pacman/ff-pacman-announcer.h"

#include "pages/pacman/chase/ff-chase-descriptions.h"
#include "pages/pacman/chase/ff-round-announcer.h"
#include "pages/pacman/ff-descriptions.h"
#include "widgets/ff-announce.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

/* What the editor was like when it last changed. */
typedef struct
{
  gconstpointer game; /* only compared */
  FfKind tool;
  guint n_items, n_selected;
  FfSlot primary;
  char *selection; /* its description, which outlasts a removed item */
} EditorState;

typedef struct
{
  FfPage *page; /* the owner */
  FfEditor *editor;
  FfPlanController *plan_controller;
  FfChaseRound *round;
  EditorState state;
  gboolean has_searched; /* since a plan was last announced */
} Announcer;

static EditorState
get_editor_state (FfEditor *editor)
{
  const FfScene *scene = ff_editor_get_scene (editor);
  const FfSelection *selection = ff_editor_get_selection (editor);
  EditorState state = { ff_editor_get_game (editor), ff_editor_get_tool (editor),
                        .n_selected = selection->slots->len, .primary = selection->primary,
                        .selection = ff_describe_selection (selection, scene) };

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    state.n_items += ff_scene_count (scene, kind);
  return state;
}

/* Names @count items, by the selection of @state if that is what they are. */
static char *
describe_items (const EditorState *state, guint count)
{
  return state->n_selected == count
             ? g_strdup (state->selection)
             : g_strdup_printf (ngettext ("%'u item", "%'u items", count), count);
}

static gboolean
was_selection_removed (Announcer *self, const EditorState *old)
{
  const GArray *slots;

  return ff_pacman_game_get_last_change (ff_editor_get_game (self->editor), &slots) ==
             FF_CHANGE_REMOVAL &&
         g_array_binary_search ((GArray *) slots, &old->primary, ff_slot_compare, NULL);
}

static char *
describe_edit (Announcer *self, const EditorState *old)
{
  const EditorState *now = &self->state;
  g_autofree char *items = NULL;

  if (now->n_items > old->n_items)
    {
      items = describe_items (now, now->n_items - old->n_items);
      /* Translators: %s is a name such as "Fruit 12", or a count such as "3 items" */
      return g_strdup_printf (_ ("Added %s."), items);
    }
  if (now->n_items < old->n_items)
    {
      items = describe_items (was_selection_removed (self, old) ? old : now,
                              old->n_items - now->n_items);
      /* Translators: %s is a name such as "Fruit 12", or a count such as "3 items" */
      return g_strdup_printf (_ ("Removed %s."), items);
    }
  if (now->tool != old->tool && now->tool != FF_TOOL_SELECT)
    return ff_describe_editing (self->editor);
  if (now->n_selected > 0 &&
      (now->n_selected != old->n_selected || ff_slot_compare (&now->primary, &old->primary) != 0))
    /* Translators: %s is a name such as "Fruit 12", or a count such as "3 items" */
    return g_strdup_printf (_ ("Selected %s."), now->selection);
  return NULL;
}

static void
on_editor_changed (Announcer *self)
{
  const EditorState old = self->state;
  g_autofree char *text = NULL;

  self->state = get_editor_state (self->editor);
  if (self->state.game == old.game)
    text = describe_edit (self, &old);
  if (text != NULL)
    ff_announce (self->page, text);
  g_free (old.selection);
}

static char *
describe_plan (FfPacmanGame *game)
{
  const FfPlan *plan = ff_pacman_game_get_plan (game);
  const char *missing = ff_describe_missing_items (ff_pacman_game_get_scene (game));
  g_autofree char *time = NULL;

  if (missing != NULL)
    return g_strdup (missing);
  if (plan == NULL)
    return g_strdup (ff_pacman_game_has_outdated_plan (game) ? ff_describe_outdated_plan (game)
                                                             : _ ("No routes are planned."));

  time = ff_describe_duration (ff_plan_get_time (plan));
  /* Translators: %s is a duration, such as 5:11.9 */
  return g_strdup_printf (_ ("The routes are ready, and take %s."), time);
}

static void
on_search_changed (Announcer *self)
{
  self->has_searched = TRUE;
}

/* Resuming a run also makes its plan ready, which is no news. */
static void
on_plan_ready (Announcer *self)
{
  g_autofree char *text = describe_plan (ff_editor_get_game (self->editor));

  if (self->has_searched && ff_chase_round_get_phase (self->round) == FF_ROUND_CLOSED)
    ff_announce (self->page, text);
  self->has_searched = FALSE;
}

static char *
describe_editor (Announcer *self)
{
  g_autofree char *counts = ff_describe_counts (ff_editor_get_scene (self->editor));
  g_autofree char *plan = ff_plan_controller_get_search (self->plan_controller) != NULL
                              ? g_strdup (_ ("Planning the routes…"))
                              : describe_plan (ff_editor_get_game (self->editor));
  g_autofree char *editing = ff_describe_editing (self->editor);
  GString *text = g_string_new (NULL);

  if (*counts != '\0')
    g_string_printf (text, "%s.", counts);
  ff_sentences_append (text, plan);
  ff_sentences_append (text, editing);
  return g_string_free (text, FALSE);
}

static void
on_read_state (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Announcer *self = data;
  g_autofree char *text = ff_chase_round_get_phase (self->round) != FF_ROUND_CLOSED
                              ? ff_describe_round (self->round)
                              : describe_editor (self);

  ff_announce (self->page, text);
}

static const GActionEntry ACTIONS[] = {
  { "read-state", on_read_state },
};

/* While one item is selected, F2 renames it. */
static const FfKey KEYS[] = {
  { "F2", "page.read-state", N_ ("Read Out the State") },
  { "<Shift>F2", "page.read-state" },
  { NULL },
};

static void
announcer_free (gpointer data)
{
  Announcer *self = data;

  g_signal_handlers_disconnect_by_data (self->editor, self);
  g_signal_handlers_disconnect_by_data (self->plan_controller, self);
  g_object_unref (self->editor);
  g_object_unref (self->plan_controller);
  g_object_unref (self->round);
  g_free (self->state.selection);
  g_free (self);
}

void
ff_pacman_announcer_add (FfPage *page,
                         FfEditor *editor,
                         FfPlanController *plan_controller,
                         FfChaseRound *round)
{
  Announcer *self = g_new (Announcer, 1);

  *self = (Announcer){ page, g_object_ref (editor), g_object_ref (plan_controller),
                       g_object_ref (round), get_editor_state (editor) };
  g_object_set_data_full (G_OBJECT (page), "ff-pacman-announcer", self, announcer_free);
  g_action_map_add_action_entries (ff_page_get_actions (page), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  ff_keys_add (page, N_ ("Pacman"), FF_KEYS_WHILE_SHOWN, KEYS);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_editor_changed), self);
  g_signal_connect_swapped (plan_controller, "changed", G_CALLBACK (on_search_changed), self);
  g_signal_connect_swapped (plan_controller, "ready", G_CALLBACK (on_plan_ready), self);
  ff_round_announcer_add (GTK_WIDGET (page), round);
}
