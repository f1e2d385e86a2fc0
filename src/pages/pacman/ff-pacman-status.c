#include "pages/pacman/ff-pacman-status.h"

#include "pages/pacman/chase/ff-chase-descriptions.h"
#include "pages/pacman/ff-descriptions.h"

#include <glib/gi18n.h>

static char *
describe_game (const FfScene *scene, FfPlayback *playback)
{
  guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  const char *missing = ff_describe_missing_items (scene);
  g_autofree char *time = NULL;

  if (missing != NULL)
    return g_strdup (missing);
  if (ff_playback_is_playing (playback))
    return g_strdup (_ ("Space pauses, Home restarts."));
  if (ff_playback_is_paused (playback))
    return g_strdup (_ ("Paused. Space resumes, Home restarts."));
  if (!ff_playback_has_ended (playback) && ff_playback_get_plan (playback) != NULL)
    return g_strdup (
        _ ("The routes are ready. Click a pacman for its stops, or press Ctrl+P to print."));
  if (!ff_playback_has_ended (playback))
    return g_strdup_printf (ngettext ("%'u fruit to eat. Click an item or press N to select one.",
                                      "%'u fruit to eat. Click an item or press N to select one.",
                                      n_fruit),
                            n_fruit);

  time = ff_describe_duration (ff_playback_get_duration (playback));
  return g_strdup_printf (_ ("All fruit eaten in %s."), time);
}

char *
ff_pacman_status_describe (const FfPacmanStatus *self)
{
  char *status = ff_chase_round_get_phase (self->round) != FF_ROUND_CLOSED
                     ? g_strdup (ff_describe_round_keys (self->round))
                     : ff_describe_editing (self->editor);

  if (status == NULL && ff_plan_controller_get_search (self->plan_controller) != NULL)
    status = g_strdup (ff_playback_get_plan (self->playback) != NULL
                           ? _ ("Looking for faster routes. Space runs these now.")
                           : _ ("Planning the routes…"));
  if (status == NULL && ff_describe_missing_items (ff_editor_get_scene (self->editor)) == NULL)
    status = g_strdup (ff_describe_outdated_plan (ff_editor_get_game (self->editor)));
  if (status == NULL)
    status = describe_game (ff_editor_get_scene (self->editor), self->playback);
  return status;
}

char *
ff_pacman_status_describe_briefly (const FfPacmanStatus *self)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  char *editing;

  if (ff_chase_round_get_phase (self->round) != FF_ROUND_CLOSED)
    return ff_chase_round_get_phase (self->round) != FF_ROUND_OVER &&
                   ff_chase_round_get_autopilot (self->round) != FF_AUTOPILOT_OFF
               ? g_strdup (_ ("The bot steers, so this game earns nothing."))
               : NULL;

  editing = ff_describe_editing_by_touch (self->editor, ff_playback_get_plan (self->playback));
  if (editing != NULL)
    return editing;
  if (ff_describe_missing_items (scene) != NULL || ff_playback_has_ended (self->playback))
    return describe_game (scene, self->playback);
  return g_strdup (ff_describe_outdated_plan (ff_editor_get_game (self->editor)));
}
