/* The rows that choose the user's own picture, and say where it lies. */
#pragma once

#include "pages/pacman/background/ff-background.h"

#include <adwaita.h>

#define FF_TYPE_BACKGROUND_IMAGE_FORM (ff_background_image_form_get_type ())
G_DECLARE_FINAL_TYPE (
    FfBackgroundImageForm, ff_background_image_form, FF, BACKGROUND_IMAGE_FORM, AdwPreferencesGroup)

void ff_background_image_form_bind (FfBackgroundImageForm *self, FfBackground *background);
