// The small-exponent test of Bellare, Garay and Rabin: the sum of a range's equations, each times
// a secret randomiser. With a false equation in it, at most one value of that equation's
// randomiser gives a sum of small order.
#pragma once

#include "batch/batch.h"
#include "msm/pippenger.h"
#include "msm/straus.h"

_Static_assert(8 * RANDOMISER_BYTES < SCALAR_BITS, "randomisers differ modulo the order");

typedef struct {
  const batch *items;
  scalar *randomisers;
  equation *weighted;
  // For each key, one more than the place of its term in the sum being built. Zero between sums.
  uint32_t *term_of_key;
} combination;

// `random` is RANDOMISER_BYTES for each item, drawn after the items were fixed.
OUTLINE void combination_new(combination *self, const batch *items, const uint8_t *random,
                             arena *memory) {
  self->items = items;
  self->randomisers = ARENA_NEW(memory, scalar, items->count);
  self->weighted = ARENA_NEW(memory, equation, items->count);
  self->term_of_key = fill_bytes(ARENA_NEW(memory, uint32_t, items->key_count), 0,
                                 items->key_count * sizeof(uint32_t));
  for (size_t i = 0; i < items->count; i++) {
    if (items->statuses[i] != STATUS_PENDING) {
      continue;
    }
    scalar *randomiser = &self->randomisers[i];
    scalar_factor factor;
    words_from_bytes(randomiser->w, SCALAR_WORDS, random + RANDOMISER_BYTES * i, RANDOMISER_BYTES,
                     BYTES_LITTLE_ENDIAN);
    scalar_to_factor(&factor, randomiser);
    scalar_mul_factor(&self->weighted[i].key_scalar, &items->equations[i].key_scalar, &factor);
    scalar_mul_factor(&self->weighted[i].generator_scalar, &items->equations[i].generator_scalar,
                      &factor);
  }
}

// Writes one term for each distinct key of the pending items in [start, end), then one for each of
// their commitments. Returns how many.
FUNCTION size_t combination_terms(combination *self, term *terms, scalar *generator_scalar,
                                  size_t start, size_t end) {
  const batch *items = self->items;
  uint32_t count = 0;
  *generator_scalar = SCALAR_ZERO;
  for (size_t i = start; i < end; i++) {
    if (items->statuses[i] != STATUS_PENDING) {
      continue;
    }
    const equation *weighted = &self->weighted[i];
    uint32_t *place = &self->term_of_key[items->key_of[i]];
    if (*place == 0) {
      terms[count] = (term){&items->keys[items->key_of[i]], weighted->key_scalar};
      *place = ++count;
    } else {
      scalar_add(&terms[*place - 1].k, &terms[*place - 1].k, &weighted->key_scalar);
    }
    scalar_add(generator_scalar, generator_scalar, &weighted->generator_scalar);
  }
  for (size_t i = start; i < end; i++) {
    if (items->statuses[i] == STATUS_PENDING) {
      self->term_of_key[items->key_of[i]] = 0;
      terms[count++] = (term){&items->commitments[i], self->randomisers[i]};
    }
  }
  return count;
}

// The weighted sum over the pending items in [start, end). Returns the algorithm that made it.
OUTLINE algorithm combination_sum(combination *self, point *sum, size_t start, size_t end,
                                  algorithm choice, arena *memory) {
  REQUIRE(start <= end && end <= self->items->count);
  size_t mark = memory->used;
  term *terms = ARENA_NEW(memory, term, 2 * (end - start));
  scalar generator_scalar;
  size_t count = combination_terms(self, terms, &generator_scalar, start, end);
  if (choice == ALGORITHM_AUTO) {
    choice = count < CURVE_BUCKETS_FROM ? ALGORITHM_STRAUS : ALGORITHM_PIPPENGER;
  }
  if (choice == ALGORITHM_STRAUS) {
    msm_straus_vartime(sum, &generator_scalar, terms, count, memory);
  } else {
    msm_pippenger_vartime(sum, &generator_scalar, terms, count, memory);
  }
  arena_release(memory, mark);
  return choice;
}
