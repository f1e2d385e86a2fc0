#include "pages/pacman/ff-descriptions.h"

#include "base/ff-text.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define FRACTION_PLURAL 2 /* gettext has plural forms only for whole numbers */
#define MAX_NAMES 5       /* of the items on one spot */
#define SECONDS_PER_HOUR 3600
#define SECONDS_PER_DAY 86400
#define MAX_CLOCK_SECONDS (1000 * SECONDS_PER_HOUR)

char *
ff_describe_duration (double seconds)
{
  double tenths = round (seconds * 10);
  int whole;

  if (seconds >= MAX_CLOCK_SECONDS)
    return g_strdup_printf (_ ("%.6g days"), seconds / SECONDS_PER_DAY);

  whole = (int) (tenths / 10);
  if (whole < SECONDS_PER_HOUR)
    return g_strdup_printf ("%d:%04.1f", whole / 60, fmod (tenths, 600) / 10);
  return g_strdup_printf ("%d:%02d:%02d", whole / SECONDS_PER_HOUR, whole / 60 % 60, whole % 60);
}

char *
ff_describe_time (const FfRouteRules *rules, double seconds)
{
  const gint64 start = rules->start + rules->utc_offset;
  const gint64 since_midnight = (start % SECONDS_PER_DAY + SECONDS_PER_DAY) % SECONDS_PER_DAY;
  GString *text;
  int whole;

  if (!rules->has_start || seconds >= MAX_CLOCK_SECONDS)
    return ff_describe_duration (seconds);

  whole = (int) (since_midnight + llround (seconds));
  text = g_string_new (NULL);
  g_string_printf (text, "%02d:%02d:%02d", whole / SECONDS_PER_HOUR % 24, whole / 60 % 60,
                   whole % 60);
  if (whole >= SECONDS_PER_DAY)
    g_string_append_printf (text, "+%d", whole / SECONDS_PER_DAY);
  return g_string_free (text, FALSE);
}

char *
ff_describe_distance (double metres)
{
  if (round (metres) < 1000)
    /* Translators: the space before each unit is a no-break space */
    return g_strdup_printf (_ ("%.0f m"), metres);
  if (metres < 1e5)
    return g_strdup_printf (_ ("%.3g km"), metres / 1000);
  return g_strdup_printf (_ ("%.0f km"), metres / 1000);
}

char *
ff_describe_latitude (double lat, int decimals)
{
  /* Translators: coordinates read from left to right in every language. Keep the Latin letters of
   * these four if yours are written from the right. */
  return g_strdup_printf (lat < 0 ? _ ("%.*f° S") : _ ("%.*f° N"), decimals, fabs (lat));
}

char *
ff_describe_longitude (double lon, int decimals)
{
  return g_strdup_printf (lon < 0 ? _ ("%.*f° W") : _ ("%.*f° E"), decimals, fabs (lon));
}

char *
ff_describe_position (FfGpsLocation location, int decimals)
{
  g_autofree char *lat = ff_describe_latitude (location.lat, decimals);
  g_autofree char *lon = ff_describe_longitude (location.lon, decimals);

  return g_strjoin ("  ", lat, lon, NULL);
}

char *
ff_describe_item (FfKind kind, const FfItem *item)
{
  g_autofree char *excerpt = ff_text_excerpt (item->id);
  g_autofree char *id = ff_name_isolate (excerpt);

  if (ff_item_has_name (item))
    return g_steal_pointer (&id);

  switch (kind)
    {
    case FF_KIND_PLAYER:
      return g_strdup_printf (_ ("Player %s"), id);
    case FF_KIND_PACMAN:
      return g_strdup_printf (_ ("Pacman %s"), id);
    case FF_KIND_GHOST:
      return g_strdup_printf (_ ("Ghost %s"), id);
    case FF_KIND_FRUIT:
      return g_strdup_printf (_ ("Fruit %s"), id);
    default:
      return g_strdup_printf (_ ("Box %s"), id);
    }
}

/* FF_N_KINDS stands for items of several kinds. */
static char *
describe_count (FfKind kind, guint count)
{
  if (kind == FF_KIND_PLAYER)
    return g_strdup_printf (ngettext ("%'u player", "%'u players", count), count);
  if (kind == FF_KIND_GHOST)
    return g_strdup_printf (ngettext ("%'u ghost", "%'u ghosts", count), count);
  if (kind == FF_KIND_BOX)
    return g_strdup_printf (ngettext ("%'u box", "%'u boxes", count), count);
  if (kind == FF_KIND_PACMAN)
    return g_strdup_printf (ngettext ("%'u pacman", "%'u pacmen", count), count);
  if (kind == FF_KIND_FRUIT)
    return g_strdup_printf (ngettext ("%'u fruit", "%'u fruit", count), count);
  return g_strdup_printf (ngettext ("%'u item", "%'u items", count), count);
}

/* The slots are in file order, so they are of one kind if the first and the last are. */
static char *
describe_group (const FfSlot *slots, guint count)
{
  return describe_count (slots[0].kind == slots[count - 1].kind ? slots[0].kind : FF_N_KINDS,
                         count);
}

char *
ff_describe_counts (const FfScene *scene)
{
  GString *text = g_string_new (NULL);

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    if (ff_scene_count (scene, kind) > 0)
      {
        g_autofree char *count = describe_count (kind, ff_scene_count (scene, kind));

        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", count);
      }

  return g_string_free (text, FALSE);
}

char *
ff_describe_selection (const FfSelection *selection, const FfScene *scene)
{
  const guint count = selection->slots->len;
  const FfSlot slot = selection->primary;

  if (count > 1)
    return describe_group ((const FfSlot *) selection->slots->data, count);
  return count == 1 ? ff_describe_item (slot.kind, ff_scene_get (scene, slot.kind, slot.index))
                    : g_strdup ("");
}

/* "Anna at 09:41:07" */
static char *
describe_meal (const FfPlan *plan, guint fruit)
{
  const FfScene *scene = ff_plan_get_scene (plan);
  const FfRouteRules *rules = ff_scene_get_rules (scene);
  const FfItem *eater = ff_scene_get (scene, FF_KIND_PACMAN, ff_plan_get_eater (plan, fruit));
  g_autofree char *name = ff_describe_item (FF_KIND_PACMAN, eater);
  g_autofree char *time = ff_describe_time (rules, ff_plan_get_meal_time (plan, fruit));

  /* Translators: who gets to a fruit, and the time on the clock or since the start */
  return g_strdup_printf (rules->has_start ? _ ("%s at %s") : _ ("%s after %s"), name, time);
}

char *
ff_describe_items (const GArray *slots, const FfScene *scene, const FfPlan *plan)
{
  const guint n_named = slots->len <= MAX_NAMES + 1 ? slots->len : MAX_NAMES;
  const guint n_more = slots->len - n_named;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_named; i++)
    {
      const FfSlot slot = g_array_index (slots, FfSlot, i);
      g_autofree char *name =
          ff_describe_item (slot.kind, ff_scene_get (scene, slot.kind, slot.index));
      g_autofree char *meal =
          plan != NULL && slot.kind == FF_KIND_FRUIT ? describe_meal (plan, slot.index) : NULL;

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", name);
      if (meal != NULL)
        g_string_append_printf (text, " · %s", meal);
    }

  if (n_more > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("and %'u more", "and %'u more", n_more), n_more);
  return g_string_free (text, FALSE);
}

char *
ff_describe_box_size (const FfItem *box)
{
  g_autofree char *width = ff_describe_distance (ff_box_get_width (box));
  g_autofree char *height = ff_describe_distance (ff_box_get_height (box));

  return g_strdup_printf ("%s × %s", width, height);
}

static char *
describe_adding_box (FfEditor *editor)
{
  const FfGpsLocation *first_corner = ff_editor_get_first_corner (editor);
  const FfGpsLocation *marker = ff_editor_get_marker (editor);
  g_autofree char *size = NULL;

  if (marker == NULL)
    return g_strdup (
        _ ("Drag out a box, or click two corners, or use the arrow keys. Esc ends adding."));
  if (first_corner == NULL)
    return g_strdup (_ ("Press Enter to put the first corner here. Esc ends adding."));

  size = ff_describe_box_size (&(FfItem){ .location = *first_corner, .corner = *marker });
  /* Translators: %s is a size, such as "120 m × 30 m" */
  return g_strdup_printf (_ ("%s. Choose the opposite corner: click or press Enter. Esc cancels."),
                          size);
}

static const char *
describe_adding (FfEditor *editor)
{
  if (ff_editor_get_marker (editor) == NULL)
    return _ ("Click or use the arrow keys to place the marker. Esc ends adding.");
  if (ff_editor_get_tool (editor) == FF_KIND_PLAYER &&
      ff_scene_count (ff_editor_get_scene (editor), FF_KIND_PLAYER) > 0)
    return _ ("Double-click or press Enter to move the player here. Esc ends adding.");
  return _ ("Double-click or press Enter to add it here. Esc ends adding.");
}

char *
ff_describe_editing (FfEditor *editor)
{
  const FfSelection *selection = ff_editor_get_selection (editor);
  g_autofree char *name = NULL;

  if (ff_editor_get_tool (editor) == FF_TOOL_RUBBER_BAND)
    return g_strdup (_ ("Drag over the items to select. Esc ends selecting."));
  if (ff_editor_get_tool (editor) == FF_KIND_BOX)
    return describe_adding_box (editor);
  if (ff_editor_is_adding (editor))
    return g_strdup (describe_adding (editor));
  if (ff_editor_count_selected (editor) == 0)
    return NULL;

  name = ff_describe_selection (selection, ff_editor_get_scene (editor));
  if (ff_selection_is_one_box (selection))
    return g_strdup_printf (
        _ ("%s: drag or arrows move, handles or Ctrl+arrows resize, Delete removes."), name);
  return g_strdup_printf (_ ("%s: drag or arrows move, Enter edits, Delete removes."), name);
}

char *
ff_describe_editing_by_touch (FfEditor *editor, const FfPlan *plan)
{
  const FfSelection *selection = ff_editor_get_selection (editor);
  const FfScene *scene = ff_editor_get_scene (editor);
  g_autofree char *name = NULL;

  if (ff_editor_get_tool (editor) == FF_TOOL_RUBBER_BAND)
    return g_strdup (_ ("Drag over the items to select, or tap each."));
  if (ff_editor_get_tool (editor) == FF_KIND_BOX)
    return g_strdup (_ ("Drag out a box, or tap two corners."));
  if (ff_editor_is_adding (editor))
    return g_strdup (_ ("Double-tap to put it on the map."));
  if (selection->slots->len == 0)
    return NULL;

  if (plan != NULL && ff_plan_get_scene (plan) != scene)
    plan = NULL;
  name = selection->slots->len == 1 ? ff_describe_items (selection->slots, scene, plan)
                                    : ff_describe_selection (selection, scene);
  return g_strjoin ("\n", name, _ ("Touch and hold for more."), NULL);
}

char *
ff_describe_totals (const FfPacmanState *state)
{
  double score = fabs (state->score);
  gulong plural = score == trunc (score) && score < G_MAXUINT ? (gulong) score : FRACTION_PLURAL;
  g_autofree char *fruit =
      g_strdup_printf (ngettext ("%u fruit", "%u fruit", state->n_meals), state->n_meals);
  g_autofree char *points =
      /* Translators: a fraction, such as 2.5, takes the form of 2, so keep the number in it. */
      g_strdup_printf (ngettext ("%.9g point", "%.9g points", plural), state->score);
  g_autofree char *distance = ff_describe_distance (state->metres);

  return g_strjoin (" · ", fruit, points, distance, NULL);
}

const char *
ff_describe_missing_items (const FfScene *scene)
{
  gboolean has_fruit = ff_scene_count (scene, FF_KIND_FRUIT) > 0;

  if (ff_scene_count (scene, FF_KIND_PACMAN) == 0)
    return has_fruit ? _ ("Say who sets off, or press Play for the chase.")
                     : _ ("Add a pacman and some fruit first.");
  return has_fruit ? NULL : _ ("There is no fruit to eat, so the time is 0.");
}

const char *
ff_describe_outdated_plan (FfPacmanGame *game)
{
  return ff_pacman_game_has_outdated_plan (game)
             ? _ ("The game has changed. Run updates the routes.")
             : NULL;
}

void
ff_sentences_append (GString *text, const char *sentence)
{
  if (sentence != NULL && *sentence != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
}
