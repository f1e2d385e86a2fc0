/* The open set of an A* search over the corners of boxes: a binary heap of labels, with the lowest
 * estimate on top. All zeros is an empty set. It belongs to one thread. */
#pragma once

#include <glib.h>

#define FF_NO_CORNER (-1)

/* A way to @corner, from @parent or else straight from the start. */
typedef struct
{
  float estimate, distance;
  gint16 corner, parent;
} FfLabel;

typedef struct
{
  FfLabel *heap;
  int size, capacity;
} FfOpenSet;

static inline void
ff_open_set_clear (FfOpenSet *self)
{
  g_free (self->heap);
}

static inline void
ff_open_set_push (FfOpenSet *self, FfLabel label)
{
  int i;

  if (self->size == self->capacity)
    {
      self->capacity = 2 * self->capacity + 64;
      self->heap = g_renew (FfLabel, self->heap, self->capacity);
    }

  for (i = self->size++; i > 0 && self->heap[(i - 1) / 2].estimate > label.estimate;
       i = (i - 1) / 2)
    self->heap[i] = self->heap[(i - 1) / 2];
  self->heap[i] = label;
}

/* The set must not be empty. */
static inline FfLabel
ff_open_set_pop (FfOpenSet *self)
{
  FfLabel *heap = self->heap;
  const FfLabel top = heap[0], last = heap[--self->size];
  int i = 0;

  for (int child = 1; child < self->size; i = child, child = 2 * i + 1)
    {
      child += child + 1 < self->size && heap[child + 1].estimate < heap[child].estimate;
      if (heap[child].estimate >= last.estimate)
        break;
      heap[i] = heap[child];
    }
  heap[i] = last;
  return top;
}
