/* The value network of the SameGame solver: a multilayer perceptron with two hidden layers of
 * rectified linear units, in fixed point. Its inputs are counts of patterns on the board
 * (ff-same-kernel-network.c). Its output is the points still to come, beyond those that the
 * commonest colour would score in one move. A network is a plain value that any thread may read. */
#pragma once

#include "engine/board/ff-position.h"

#define FF_SAME_N_INPUTS 144
#define FF_SAME_N_FIRST 64 /* units of the first hidden layer */
#define FF_SAME_N_SECOND 16

/* The binary places of a weight and of a unit's value. A bias has those of the products that are
 * added to it. */
#define FF_SAME_WEIGHT_BITS 12
#define FF_SAME_UNIT_BITS 8

/* The points for an output of 1. */
#define FF_SAME_OUTPUT_POINTS 256

/* Weights are in the order that SIMD multiplies them: by pair of inputs, then by unit. */
typedef struct
{
  gint16 first_weights[FF_SAME_N_INPUTS * FF_SAME_N_FIRST];
  gint16 second_weights[FF_SAME_N_FIRST * FF_SAME_N_SECOND];
  gint16 output_weights[FF_SAME_N_SECOND];
  gint32 first_biases[FF_SAME_N_FIRST], second_biases[FF_SAME_N_SECOND], output_bias;
} __attribute__ ((aligned (32))) FfSameNetwork;

/* As trained by build-aux/fit-samegame.c. */
extern const FfSameNetwork FF_SAME_NETWORK;

/* Whether the rules are those that the network was trained on. */
gboolean ff_same_network_suits (const FfOptions *options);

static inline int
ff_same_network_get_weight_index (int input, int unit, int n_units)
{
  return (input / 2 * n_units + unit) * 2 + input % 2;
}

/* The points that the output leaves out. The first input is the count of the commonest colour. */
static inline int
ff_same_network_get_baseline (const gint16 *inputs)
{
  return (inputs[0] - 2) * (inputs[0] - 2);
}
