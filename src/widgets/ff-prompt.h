/* FfPrompt is a button whose popover asks for one line of text. Its parent widget owns it. Main
 * thread only.
 *
 * Properties, all write-only:
 *   icon-name, label: the button's content; set only one. With a label, the popover opens
 *     upwards, to suit a status bar.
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

void ff_prompt_popup (FfPrompt *self);
