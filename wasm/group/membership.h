// Are points of the curve in the group of prime order? The sums here must keep every part of small
// order, so they stay off the affine adder.
#pragma once

#include "group/element.h"
#include "msm/interleave.h"

enum {
  MEMBERSHIP_WIDTH = 5,
  // The random bits that each point needs, one for each subset.
  MEMBERSHIP_RANDOM_BYTES = CURVE_COFACTOR == 1 ? 0 : RANDOMISER_BYTES,
  // The subsets cost 128 single tests, and their buckets about half as much again.
  MEMBERSHIP_TOGETHER_FROM = 256,
};

// Is n * a the identity?
OUTLINE bool point_is_member_vartime(const point *a, arena *memory) {
  size_t mark = memory->used;
  addend *table = ARENA_NEW(memory, addend, SCALAR_PARTS * NAF_TABLE_SIZE(MEMBERSHIP_WIDTH));
  naf_fill_tables(table, a, 1, MEMBERSHIP_WIDTH, memory);
  multiplier order;
  multiplier_set(&order, &SCALAR_MODULUS, false);
  naf_row row = naf_recode(table, &order, MEMBERSHIP_WIDTH, memory);
  point product;
  coordinates result;
  point_set_identity(&product);
  interleave_vartime(&product, &row, 1, row.length, 0);
  element_from_point(&result, &product);
  arena_release(memory, mark);
  return element_equal(&result, &ELEMENT_IDENTITY);
}

// Tests eight random subset sums. If a point is no member, each fails at least half the time. Point
// i goes to the bucket random[i], and subset j is the buckets whose index has bit j.
FUNCTION bool subsets_are_members_vartime(const coordinates *const *points, const uint8_t *random,
                                          size_t count, arena *memory) {
  enum { BUCKETS = 256 };
  size_t mark = memory->used;
  point *sums = ARENA_NEW(memory, point, BUCKETS);
  for (size_t i = 0; i < BUCKETS; i++) {
    point_set_identity(&sums[i]);
  }
  for (size_t i = 0; i < count; i++) {
    point next;
    point_from_coordinates(&next, points[i]);
    point_add_vartime(&sums[random[i]], &sums[random[i]], &next);
  }
  bool passed = true;
  for (size_t half = BUCKETS / 2; passed && half > 0; half /= 2) {
    point subset;
    point_set_identity(&subset);
    for (size_t i = 0; i < half; i++) {
      point_add_vartime(&subset, &subset, &sums[half + i]);
      point_add_vartime(&sums[i], &sums[i], &sums[half + i]);
    }
    passed = point_is_member_vartime(&subset, memory);
  }
  arena_release(memory, mark);
  return passed;
}

// True only if all are members, but for a chance of 2^-128. False says nothing. `random` has
// MEMBERSHIP_RANDOM_BYTES of secret bytes for each point, and is not read for a short list.
FUNCTION bool points_are_all_members_vartime(const coordinates *const *points,
                                             const uint8_t *random, size_t count, arena *memory) {
  if (CURVE_COFACTOR == 1) {
    return true;
  }
  bool passed = count >= MEMBERSHIP_TOGETHER_FROM;
  for (int round = 0; passed && round < MEMBERSHIP_RANDOM_BYTES; round++, random += count) {
    passed = subsets_are_members_vartime(points, random, count, memory);
  }
  return passed;
}
