/* FfBreakpointBin tells its descendants when it is small, so that a template can bind a layout for
 * phones to that. It does the job of AdwBreakpointBin, which libadwaita 1.2 lacks.
 *
 * Its parent owns it. Main thread only.
 *
 * Properties:
 *   min-wide-width, min-tall-height: the breakpoints, in pixels at the normal size of text. They
 *     grow with the text.
 *   narrow: it is narrower than its breakpoint, or than the wide layout can be.
 *   short: it is lower than its breakpoint.
 *   compact: it is narrow or short.
 *   orientation: vertical if it is narrow and upright, and otherwise horizontal.
 *
 * It has the style classes "narrow", "short" and "portrait" to match.
 */
#pragma once

#include <adwaita.h>

#define FF_TYPE_BREAKPOINT_BIN (ff_breakpoint_bin_get_type ())
G_DECLARE_FINAL_TYPE (FfBreakpointBin, ff_breakpoint_bin, FF, BREAKPOINT_BIN, AdwBin)

gboolean ff_breakpoint_bin_is_narrow (FfBreakpointBin *self);
gboolean ff_breakpoint_bin_is_short (FfBreakpointBin *self);
gboolean ff_breakpoint_bin_is_compact (FfBreakpointBin *self);
gboolean ff_breakpoint_bin_is_portrait (FfBreakpointBin *self);
