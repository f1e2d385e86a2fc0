/* Quickselect: finds the least few of many keys in linear time. */
#pragma once

typedef struct
{
  double key;
  int index;
} FfKeyed;

/* Reorders @items so that none of the first @n_least has a greater key than any of the rest. */
void ff_select_least (FfKeyed *items, int n_items, int n_least);
