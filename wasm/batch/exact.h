// The exact check of one item's equation.
#pragma once

#include "batch/batch.h"
#include "msm/straus.h"

// Settles each pending item in [start, end) as valid or not.
OUTLINE void batch_check_each(batch *self, size_t start, size_t end, arena *memory) {
  REQUIRE(start <= end && end <= self->count);
  for (size_t i = start; i < end; i++) {
    if (self->statuses[i] != STATUS_PENDING) {
      continue;
    }
    const term key = {&self->keys[self->key_of[i]], self->equations[i].key_scalar};
    point sum;
    point commitment;
    msm_straus_vartime(&sum, &self->equations[i].generator_scalar, &key, 1, memory);
    point_from_coordinates(&commitment, &self->commitments[i]);
    point_add_vartime(&sum, &sum, &commitment);
    self->statuses[i] = point_is_small_vartime(&sum) ? STATUS_VALID : STATUS_MISMATCH;
  }
}

// Decodes and checks the item at the front of `packed`, sharing nothing with any other.
FUNCTION status verify_one(const scheme *rules, uint32_t flags, span *packed, arena *memory) {
  // One key collides with nothing.
  static const uint8_t no_seed[KEY_SEED_BYTES];
  size_t mark = memory->used;
  batch alone;
  batch_decode(&alone, rules, flags, packed, 1, no_seed, memory);
  batch_check_each(&alone, 0, 1, memory);
  status verdict = alone.statuses[0];
  arena_release(memory, mark);
  return verdict;
}
