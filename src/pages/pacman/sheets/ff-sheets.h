/* The sheets that are handed to the people who walk a plan: for each pacman, a map of its route
 * with numbered stops, and its stop list. They read well in black and white. Call these on the main
 * thread. */
#pragma once

#include "base/ff-work.h"
#include "pages/pacman/map/ff-map.h"
#include "pages/pacman/sheets/ff-sheet-pages.h"

/* Writes the sheets as a PDF file, over the background of @map. The task returns a boolean. */
void ff_sheets_export_async (FfMap *map,
                             const FfSheetsOptions *options,
                             GFile *file,
                             FfWork *work,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Shows the print dialog, and prints them. The task returns a boolean, or G_IO_ERROR_CANCELLED if
 * the user declines. */
void ff_sheets_print_async (FfMap *map,
                            const FfSheetsOptions *options,
                            FfWork *work,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
