/* The tabs of the window's notebook, one for each of FF_PAGES. Main thread only. */
#pragma once

#include "widgets/ff-breakpoint-bin.h"

/* Appends an empty AdwBin for each page. The tabs shrink to their icons while @breakpoint is
 * compact, and move to the side where height is what is short. @on_click is called with the window
 * after a click on one. */
void ff_tabs_add (GtkNotebook *notebook,
                  FfBreakpointBin *breakpoint,
                  void (*on_click) (GtkWidget *window));
