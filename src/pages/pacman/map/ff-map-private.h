#pragma once

#include "pages/pacman/map/ff-map.h"

struct _FfMap
{
  FfCanvas parent_instance;

  FfEditor *editor;
  FfPlayback *playback;
  FfMapCache *cache;

  FfBackground *background;
  cairo_surface_t *still; /* its image of that view, or NULL */
  FfView still_view;

  FfPoint grip; /* from the pointer to the item that it drags */
  gboolean has_band;
  FfPoint band_start; /* in the world */
  FfRect band;

  guint tick;
  gint64 frame_time;
};

/* ff-map-keys.c */
void ff_map_class_add_actions (GtkWidgetClass *klass);
void ff_map_add_keys (FfMap *self);

/* ff-map-pointer.c */
void ff_map_class_add_pointer (FfCanvasClass *klass);

void ff_map_select_within (FfMap *self, FfRect rect);

/* What is on show, for finding things in it. It has nothing to draw with. */
FfMapPicture ff_map_get_picture (FfMap *self);

/* The pixel of the marker, or else of the selection. Failing both, the centre and FALSE. */
gboolean ff_map_get_focus (FfMap *self, FfPoint *point);
