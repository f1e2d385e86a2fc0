/* Writes and reads the rows of a Pacman CSV file that hold its FfRouteRules, such as
 * "Rule,stay,60". docs/pacman-files.md lists them. Any thread may call these. */
#pragma once

#include "games/pacman/ff-scene.h"
#include "games/pacman/formats/ff-scene-columns.h"

/* Appends a row for each rule that is on, and one for the start if that is set. */
void ff_rule_rows_write (GString *csv, const FfRouteRules *rules);

/* Whether the type of @row is that of a rule, even if the rest of it is invalid. */
gboolean ff_rule_rows_recognise (const FfColumns *columns, const FfCsvRow *row);

/* Sets the rule of such a row in @scene, which must be writable. */
gboolean ff_rule_rows_read (const FfColumns *columns,
                            const FfCsvRow *row,
                            FfSource *source,
                            FfScene *scene,
                            GError **error);

/* The short form, for an undo history: the values of all rules, as consecutive fields. */
void ff_rule_values_write (GString *csv, const FfRouteRules *rules);
gboolean ff_rule_values_read (const FfCsvRow *row, guint first_column, FfRouteRules *rules);
