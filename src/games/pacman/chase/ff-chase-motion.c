#include "games/pacman/chase/ff-chase-motion.h"

#include <math.h>

/* Between two ticks a mover already has the heading of the step that it is taking. */
static FfMover
interpolate (FfMover from, FfMover to, double time)
{
  const double fraction = time - floor (time);

  if (fraction == 0)
    return from;

  to.location.lat = from.location.lat + fraction * (to.location.lat - from.location.lat);
  to.location.lon = from.location.lon + fraction * (to.location.lon - from.location.lon);
  return to;
}

static FfMover
get_mover (const FfChaseSnapshot *snapshot, FfSlot slot)
{
  if (slot.kind == FF_KIND_PLAYER)
    return snapshot->player;
  return (slot.kind == FF_KIND_PACMAN ? snapshot->pacmen : snapshot->ghosts)[slot.index];
}

FfMover
ff_chase_recording_get_mover (const FfChaseRecording *self, FfSlot slot, double time)
{
  return interpolate (get_mover (ff_chase_recording_get_snapshot_at (self, time), slot),
                      get_mover (ff_chase_recording_get_snapshot_at (self, time + 1), slot), time);
}

const FfChaseSnapshot *
ff_chase_recording_get_snapshot_at (const FfChaseRecording *self, double time)
{
  const int last = ff_chase_recording_get_state (self)->tick;

  return ff_chase_recording_get_snapshot (self, (int) CLAMP (time, 0, last));
}

GArray *
ff_chase_recording_get_path (const FfChaseRecording *self)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (FfMover));

  for (int tick = 0; tick <= ff_chase_recording_get_state (self)->tick; tick++)
    g_array_append_vals (path, &ff_chase_recording_get_snapshot (self, tick)->player, 1);
  return path;
}

FfMover
ff_chase_path_get_mover (const GArray *path, double time)
{
  const guint last = path->len - 1, tick = (guint) time;

  return interpolate (g_array_index (path, FfMover, MIN (tick, last)),
                      g_array_index (path, FfMover, MIN (tick + 1, last)), time);
}
