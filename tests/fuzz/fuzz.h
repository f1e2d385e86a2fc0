/* What the fuzz targets share. Each gives a reader any bytes, and aborts if it breaks a promise. */
#pragma once

#include "engine/ff-game.h"

#include <stdint.h>

/* libFuzzer calls it, or else replay.c does. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Reads @source, and gives what writing the result does. Or fails, as the reader did. */
typedef GBytes *(*FfRewrite) (FfSource *source, GError **error);

/* Bytes are refused with a file, a line and a cause. Or else what is written for them can be read
 * again, and is then written the same. */
void ff_fuzz_round_trip (const uint8_t *data, size_t size, FfRewrite rewrite);

/* The same for the save of @game, which the catalogue must know. */
void ff_fuzz_check_save (FfGame *game);

/* Bytes are refused likewise by the format of points with that @id, or give a game that can be
 * saved. */
void ff_fuzz_read_points (const uint8_t *data, size_t size, const char *id);

/* NULL for what is not text. */
FfSource *ff_fuzz_decode (const uint8_t *data, size_t size);

void ff_fuzz_check_refusal (const GError *error);
