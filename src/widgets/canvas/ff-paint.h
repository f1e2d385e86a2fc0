/* Cairo shapes that all the games draw with. They keep no state, and any thread may call them. */

#pragma once

#include "base/ff-color.h"
#include "base/ff-point.h"

#include <cairo.h>

void ff_paint_set_color (cairo_t *cr, FfColor color, double alpha);

/* Adds a circle to the path. */
void ff_paint_circle (cairo_t *cr, FfPoint centre, double radius);

/* Adds a rectangle to the path, with a radius for each corner, clockwise from the top left. */
void ff_paint_rounded_corners (cairo_t *cr, FfRect rect, const double radii[4]);
void ff_paint_rounded (cairo_t *cr, FfRect rect, double radius);

/* Adds a star round the origin to an empty path, with a point at the top. */
void ff_paint_star (cairo_t *cr, int n_points, double outer_radius, double inner_radius);

/* Adds an arrowhead to the path, with its tip at the current point, pointing along @angle. */
void ff_paint_arrowhead (cairo_t *cr, double angle, double length);

/* Fills the path as a ball lit from the upper left, and outlines it. */
void ff_paint_shaded (cairo_t *cr, FfPoint centre, double radius, FfColor color);
