/* The sheets that are handed to the people who walk a plan: for each pacman, a map of its route
 * with numbered stops, and its stop list. They read well in black and white. Call these on the main
 * thread. */
#pragma once

#include "base/ff-work.h"
#include "games/pacman/ff-plan.h"
#include "pages/pacman/map/ff-map.h"

typedef struct
{
  FfPlan *plan;
  int pacman;        /* or -1 for all that have a stop */
  const char *title; /* the game's */
} FfSheetsOptions;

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
