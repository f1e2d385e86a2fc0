/* An invisible child widget for each cell of a board. The children draw nothing and take no clicks,
 * but one of them holds the keyboard focus, and screen readers read them as a grid.
 *
 * The canvas that they are children of owns the grid. Main thread only. */
#pragma once

#include "engine/board/ff-position.h"
#include "widgets/canvas/ff-canvas.h"

typedef struct _FfAccessibleGrid FfAccessibleGrid;

/* One unit of the world coordinates of @canvas must be one cell. */
FfAccessibleGrid *ff_accessible_grid_new (FfCanvas *canvas);
void ff_accessible_grid_free (FfAccessibleGrid *self);

/* Sizes are in columns and rows. If the canvas has the focus, resizing moves it to @focus. */
FfCell ff_accessible_grid_get_size (FfAccessibleGrid *self);
void ff_accessible_grid_resize (FfAccessibleGrid *self, FfCell size, FfCell focus);

gboolean ff_accessible_grid_focus_cell (FfAccessibleGrid *self, FfCell cell);

/* A screen reader reads the row and the column, and then @contents. */
void ff_accessible_grid_label_cell (FfAccessibleGrid *self, FfCell cell, const char *contents);

/* Lays the children over their cells. Call it from the size_allocate() of the canvas. */
void ff_accessible_grid_allocate (FfAccessibleGrid *self);

/* If the view has moved, queues an allocation for when it has come to rest. Moving hundreds of
 * widgets in each frame of a zoom would make it stutter. */
void ff_accessible_grid_queue_allocate (FfAccessibleGrid *self);
