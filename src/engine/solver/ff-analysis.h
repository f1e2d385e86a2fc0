/* Runs ff_rules_analyse() on a worker thread, on a copy of the request. Main thread only. */
#pragma once

#include "engine/board/ff-rules.h"

/* The callback has no source object. */
void ff_analysis_run_async (const FfRules *rules,
                            const FfAnalysisRequest *request,
                            FfWork *work,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* Returns NULL if @work was cancelled, in which case the callback's data may have been freed. */
FfSolution *ff_analysis_run_finish (GAsyncResult *result);
