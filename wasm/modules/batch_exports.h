// The exports of every module that verifies signatures. The including file defines MODULE_SCHEME.
#pragma once

#include "batch/combination.h"
#include "batch/exact.h"
#include "modules/host.h"

static batch current_batch;
static combination current_combination;
static point *current_sums;

// The input is `count` items. Checks each alone, and returns their statuses.
const uint8_t *EXPORT(verify_each)(uint32_t flags, size_t count) {
  uint8_t *statuses = ARENA_NEW(&host_memory, uint8_t, count);
  for (size_t i = 0; i < count; i++) {
    statuses[i] = (uint8_t)verify_one(&MODULE_SCHEME, flags, &host_input, &host_memory);
  }
  return statuses;
}

// The input is `count` items, then KEY_SEED_BYTES and count * RANDOMISER_BYTES of secret random
// bytes. Returns the statuses, which check_each updates in place.
const uint8_t *EXPORT(load_batch)(uint32_t flags, size_t count) {
  uint64_t random_length = KEY_SEED_BYTES + (uint64_t)count * RANDOMISER_BYTES;
  REQUIRE(random_length <= host_input.length);
  span packed = {host_input.bytes, host_input.length - (size_t)random_length};
  const uint8_t *random = packed.bytes + packed.length;
  batch_decode(&current_batch, &MODULE_SCHEME, flags, &packed, count, random, &host_memory);
  REQUIRE(packed.length == 0);
  combination_new(&current_combination, &current_batch, random + KEY_SEED_BYTES, &host_memory);
  current_sums = ARENA_NEW(&host_memory, point, SUM_SLOTS);
  return current_batch.statuses;
}

INLINE point *sum_in(size_t slot) {
  REQUIRE(slot < SUM_SLOTS);
  return &current_sums[slot];
}

// Puts the weighted sum of [start, end) in a slot, and returns the algorithm that ran.
algorithm EXPORT(sum_range)(size_t slot, size_t start, size_t end, algorithm choice) {
  return combination_sum(&current_combination, sum_in(slot), start, end, choice, &host_memory);
}

void EXPORT(subtract_sum)(size_t slot, size_t part_slot) {
  point negated = *sum_in(part_slot);
  point_negate(&negated);
  point_add_vartime(sum_in(slot), sum_in(slot), &negated);
}

bool EXPORT(sum_passes)(size_t slot) {
  return point_is_small_vartime(sum_in(slot));
}

void EXPORT(check_each)(size_t start, size_t end) {
  batch_check_each(&current_batch, start, end, &host_memory);
}
