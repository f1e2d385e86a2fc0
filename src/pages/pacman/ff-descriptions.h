/* The page's figures and names, in words for the user's locale. All plain text. */
#pragma once

#include "pages/pacman/state/ff-editor.h"

/* "5:11.9", or "2:48:35" from an hour on. */
char *ff_describe_duration (double seconds);
char *ff_describe_distance (double metres);

/* "32.1045° N" */
char *ff_describe_latitude (double lat, int decimals);
char *ff_describe_longitude (double lon, int decimals);

/* "Fruit 12" */
char *ff_describe_item (FfKind kind, const FfItem *item);

/* The same for what is selected, or "12 items", or nothing. */
char *ff_describe_selection (FfEditor *editor);

/* "3 fruit · 7 points · 120 m" */
char *ff_describe_totals (const FfMoment *moment);

/* Why there is nothing to run, or NULL. */
const char *ff_describe_missing_items (const FfScene *scene);
