/* The set of deals of which the solver has shown moves, by ff_rules_get_fingerprint(). It is part
 * of a score file, whose scores own it. One thread at a time may use it. */
#pragma once

#include "engine/board/ff-rules.h"

typedef GTree FfShownDeals;

FfShownDeals *ff_shown_deals_new (void);
void ff_shown_deals_free (FfShownDeals *self);

/* Returns 1 if the deal is new, and otherwise 0, as an FfScoreFunc does. */
guint ff_shown_deals_add (FfShownDeals *self, int fingerprint);
gboolean ff_shown_deals_contain (FfShownDeals *self, int fingerprint);
gboolean ff_shown_deals_is_empty (FfShownDeals *self);

/* The "shown" rows of the file. */
void ff_shown_deals_read (FfShownDeals *self, FfSaveReader *reader);
void ff_shown_deals_write (FfShownDeals *self, GString *csv);
