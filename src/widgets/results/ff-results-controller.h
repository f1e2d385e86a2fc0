/* Adds to a board game's page what is built on its results: the daily deal, the puzzles, the review
 * and the statistics. It enters each game in an FfResultStore, keeps the page's FfGoal up to date,
 * and provides the actions.
 *
 * The board page owns it. Main thread only.
 *
 * Actions: page.daily, page.puzzles, page.review and page.statistics open a window. page.play-daily
 * (u), page.play-puzzle (u), page.next-puzzle and page.try-from (u) start a game.
 */
#pragma once

#include "widgets/ff-page.h"
#include "widgets/results/ff-goal.h"

#define FF_TYPE_RESULTS_CONTROLLER (ff_results_controller_get_type ())
G_DECLARE_FINAL_TYPE (FfResultsController, ff_results_controller, FF, RESULTS_CONTROLLER, GObject)

/* @page and @goal must outlive the controller. */
FfResultsController *ff_results_controller_new (FfPage *page, FfGoal *goal);

/* Call the first whenever the page's game has changed or been replaced, and the second if it is the
 * player's own play that should be entered in the results. */
void ff_results_controller_update (FfResultsController *self);
void ff_results_controller_submit (FfResultsController *self);
