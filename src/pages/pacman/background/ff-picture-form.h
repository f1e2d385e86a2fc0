/* The rows that choose the user's own picture, and say where it lies. */
#pragma once

#include "pages/pacman/background/ff-backdrop.h"

#include <adwaita.h>

#define FF_TYPE_PICTURE_FORM (ff_picture_form_get_type ())
G_DECLARE_FINAL_TYPE (FfPictureForm, ff_picture_form, FF, PICTURE_FORM, AdwPreferencesGroup)

void ff_picture_form_bind (FfPictureForm *self, FfBackdrop *backdrop);
