/* Pacman's quantities and items as plain text in the user's language. Any thread may call these.
 * The caller frees each result that is not const. */
#pragma once

#include "games/pacman/ff-plan.h"
#include "pages/pacman/state/ff-editor.h"

/* "5:11.9", or "2:48:35" from an hour on. */
char *ff_describe_duration (double seconds);
char *ff_describe_distance (double metres);

/* A moment @seconds into a run: the clock time if @rules have a start, such as "09:41:07", with
 * "+1" on the next day; or else the duration. */
char *ff_describe_time (const FfRouteRules *rules, double seconds);

/* "32.1045° N" */
char *ff_describe_latitude (double lat, int decimals);
char *ff_describe_longitude (double lon, int decimals);
char *ff_describe_position (FfGpsLocation location, int decimals);

/* "Old Oak", or "Fruit 12" if the name is a bare number. It is one short line of plain text, which
 * may stand in a sentence of either writing direction. */
char *ff_describe_item (FfKind kind, const FfItem *item);

/* "Fruit 12" for one selected item, "4 pacmen" or "12 items" for several, and "" for none. */
char *ff_describe_selection (const FfSelection *selection, const FfScene *scene);

/* A line for each of the first few FfSlots, and a count of the rest. With a @plan, a fruit's line
 * says who gets there and when: "Old Oak · Anna at 09:41:07". */
char *ff_describe_items (const GArray *slots, const FfScene *scene, const FfPlan *plan);

/* "120 m × 30 m": from west to east, and from south to north. */
char *ff_describe_box_size (const FfItem *box);

/* What can be done with the tool or the selection, or NULL if there is neither. Main thread only.
 */
char *ff_describe_editing (FfEditor *editor);

/* The same for a phone: shorter, without keys, and with what the selection's tooltip would say. */
char *ff_describe_editing_by_touch (FfEditor *editor, const FfPlan *plan);

/* "3 fruit · 7 points · 120 m" */
char *ff_describe_totals (const FfPacmanState *state);

/* Why the scene cannot be run, and whether it can still be played, or NULL if it has both a
 * pacman and fruit. */
const char *ff_describe_missing_items (const FfScene *scene);

/* What became of the routes, if an edit has outdated them; or else NULL. */
const char *ff_describe_outdated_plan (FfPacmanGame *game);

/* "2 pacmen, 12 fruit, 1 box", or "" if @scene is empty. */
char *ff_describe_counts (const FfScene *scene);

/* Appends @sentence, unless that is NULL or empty, with a space after any earlier one. */
void ff_sentences_append (GString *text, const char *sentence);
