#include "games/pacman/chase/ff-chase-recording.h"

struct _FfChaseRecording
{
  gatomicrefcount ref_count;
  FfChase *state;
  GPtrArray *frames; /* of Frame, one for each tick from 0 */
};

/* It is reference counted and never changes, so that copies of a recording share their past. */
typedef struct
{
  FfChaseSnapshot snapshot;
  FfMover movers[]; /* the pacmen, then the ghosts */
} Frame;

static void
add_frame (FfChaseRecording *self, FfChaseEvents events)
{
  const FfChase *state = self->state;
  const FfScene *scene = ff_arena_get_scene (state->arena);
  guint n_pacmen = ff_scene_count (scene, FF_KIND_PACMAN);
  guint n_movers = n_pacmen + ff_scene_count (scene, FF_KIND_GHOST);
  Frame *frame = g_atomic_rc_box_alloc (sizeof (Frame) + n_movers * sizeof (FfMover));

  for (guint i = 0; i < n_movers; i++)
    frame->movers[i] = i < n_pacmen ? state->pacmen[i] : state->ghosts[i - n_pacmen];
  frame->snapshot = (FfChaseSnapshot){ .player = state->player,
                                       .pacmen = frame->movers,
                                       .ghosts = frame->movers + n_pacmen,
                                       .events = events,
                                       .score = state->score,
                                       .n_fruit_left = state->n_fruit_left,
                                       .safe_until = state->safe_until };
  g_ptr_array_add (self->frames, frame);
}

/* Takes @state. */
static FfChaseRecording *
new_without_frames (FfChase *state)
{
  FfChaseRecording *self = g_new (FfChaseRecording, 1);

  g_atomic_ref_count_init (&self->ref_count);
  self->state = state;
  self->frames = g_ptr_array_new_with_free_func (g_atomic_rc_box_release);
  return self;
}

FfChaseRecording *
ff_chase_recording_new (FfArena *arena, FfGpsLocation start)
{
  FfChaseRecording *self;

  g_return_val_if_fail (ff_arena_is_open (arena, start), NULL);

  self = new_without_frames (ff_chase_new (arena, start));
  add_frame (self, 0);
  return self;
}

FfChaseRecording *
ff_chase_recording_copy (const FfChaseRecording *self)
{
  FfChaseRecording *copy = new_without_frames (ff_chase_copy (self->state));

  for (guint i = 0; i < self->frames->len; i++)
    g_ptr_array_add (copy->frames, g_atomic_rc_box_acquire (self->frames->pdata[i]));
  return copy;
}

FfChaseRecording *
ff_chase_recording_ref (FfChaseRecording *self)
{
  g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
ff_chase_recording_unref (FfChaseRecording *self)
{
  if (!g_atomic_ref_count_dec (&self->ref_count))
    return;

  ff_chase_free (self->state);
  g_ptr_array_unref (self->frames);
  g_free (self);
}

FfChaseEvents
ff_chase_recording_tick (FfChaseRecording *self, double heading)
{
  FfChaseEvents events;

  g_return_val_if_fail (!ff_chase_is_over (self->state), 0);

  events = ff_chase_tick (self->state, heading);
  add_frame (self, events);
  return events;
}

const FfChase *
ff_chase_recording_get_state (const FfChaseRecording *self)
{
  return self->state;
}

const FfChaseSnapshot *
ff_chase_recording_get_snapshot (const FfChaseRecording *self, int tick)
{
  g_return_val_if_fail (tick >= 0 && (guint) tick < self->frames->len, NULL);

  return &((const Frame *) self->frames->pdata[tick])->snapshot;
}
