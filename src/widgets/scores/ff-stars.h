/* FfStars: a row of stars, of which the earned ones are filled. Screen readers and its tooltip say
 * "2 stars of 3". The style classes "small" and "large" change its size. Main thread only. */
#pragma once

#include <gtk/gtk.h>

#define FF_TYPE_STARS (ff_stars_get_type ())
G_DECLARE_FINAL_TYPE (FfStars, ff_stars, FF, STARS, GtkBox)

/* The row is empty until this is called. */
void ff_stars_set (FfStars *self, int n_earned, int n_stars);

/* Returns the translated "2 stars of 3". */
char *ff_stars_describe (int n_earned, int n_stars);

/* As ff_stars_set(), and announces them if they are new. */
void ff_stars_award (FfStars *self, int n_earned, int n_stars);
