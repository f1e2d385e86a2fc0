/* A button whose popover asks for one line of text.
 *
 * Properties, all write-only:
 *   icon-name, label: the button has one of them. With a label it is for a status strip, and opens
 * upwards. title: names the entry, and a button that has an icon. explanation: what to type. text:
 * what the entry has at first. verb: the label of the button that confirms.
 *
 * Signals:
 *   answered (text): the handler returns NULL, or else why the text is refused.
 */
#pragma once

#include <adwaita.h>

#define FF_TYPE_PROMPT (ff_prompt_get_type ())
G_DECLARE_FINAL_TYPE (FfPrompt, ff_prompt, FF, PROMPT, AdwBin)

void ff_prompt_pop_up (FfPrompt *self);
