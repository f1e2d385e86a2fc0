/* FfBackgroundImageForm: the rows that choose the background image and give its corners, typed or
 * from a world file. The background window's template owns it. Main thread only. */
#pragma once

#include "pages/pacman/background/ff-background.h"

#include <adwaita.h>

#define FF_TYPE_BACKGROUND_IMAGE_FORM (ff_background_image_form_get_type ())
G_DECLARE_FINAL_TYPE (
    FfBackgroundImageForm, ff_background_image_form, FF, BACKGROUND_IMAGE_FORM, AdwPreferencesGroup)

void ff_background_image_form_bind (FfBackgroundImageForm *self, FfBackground *background);
