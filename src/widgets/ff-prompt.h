/* FfPrompt is a button whose popover asks for one line of text. The popover is built when it is
 * first opened. Its parent widget owns it. Main thread only.
 *
 * Properties, all write-only, for a template:
 *   icon-name: the button's icon.
 *   title: the button's tooltip, and the accessible name of the button and the entry.
 *   explanation: tells the user what to type.
 *   text: the entry's initial text.
 *   confirm-label: the label of the confirming button.
 *
 * Signals:
 *   submitted (text): the handler returns NULL to accept the text, or a new string that says why
 *     it is invalid.
 */

#pragma once

#include <adwaita.h>

#define FF_TYPE_PROMPT (ff_prompt_get_type ())
G_DECLARE_FINAL_TYPE (FfPrompt, ff_prompt, FF, PROMPT, AdwBin)

/* Puts @text in the entry, and has the button's tooltip and name say @description. */
void ff_prompt_set_value (FfPrompt *self, const char *text, const char *description);

void ff_prompt_popup (FfPrompt *self);
