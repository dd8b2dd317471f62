// A batch of a user's own equations. An item is valid if each of its equations, a sum of multiples
// of elements, is the identity. A weighted sum gives every equation a randomiser of its own.
//
// An item is packed as a field for each term, and then an empty one. A term is its scalar's words,
// a byte that is 1 if it starts an equation, a byte that is 1 if its point is an element that was
// validated before, and that element or the encoding.
#pragma once

#include "batch/combination.h"
#include "group/decode.h"
#include "group/sum.h"

enum { CLAIM_STARTS_EQUATION = sizeof(scalar), CLAIM_IS_ELEMENT, CLAIM_POINT };

typedef struct {
  scalar k;
  scalar weighted;
  bool starts_equation;
} claim_term;

typedef struct {
  size_t count;
  uint32_t *counters;
  const uint8_t *key_seed; // as for key_hasher_new
  uint8_t *statuses;
  size_t *first_term; // of each item, and then the number of terms
  size_t equation_count;
  claim_term *terms;
  uint32_t *point_of; // for each term
  uint32_t point_count;
  span *packed_points;
  coordinates *points;
  // For each point, one more than the place of its term in the sum being built. Zero between sums.
  uint32_t *term_of_point;
} claim_batch;

// Reads self->count items; the caller has set the members up to key_seed. The batch lives in the
// arena.
FUNCTION void claims_parse(claim_batch *self, span packed, arena *memory) {
  size_t total = 0;
  self->first_term = ARENA_NEW_ZEROED(memory, size_t, self->count + 1);
  span rest = packed;
  for (size_t i = 0; i < self->count; i++) {
    while (take_field(&rest).length > 0) {
      total++;
    }
    self->first_term[i + 1] = total;
  }
  REQUIRE(rest.length == 0);

  self->terms = ARENA_NEW(memory, claim_term, total);
  self->point_of = ARENA_NEW(memory, uint32_t, total);
  self->packed_points = ARENA_NEW(memory, span, total);
  size_t mark = memory->used;
  item *keys = ARENA_NEW(memory, item, total);
  for (size_t i = 0; i < total;) {
    span field = take_field(&packed);
    if (field.length > 0) {
      REQUIRE(field.length >= CLAIM_POINT);
      copy_bytes(&self->terms[i].k, field.bytes, sizeof(scalar));
      self->terms[i].starts_equation = field.bytes[CLAIM_STARTS_EQUATION];
      self->equation_count += self->terms[i].starts_equation;
      keys[i++].key = (span){field.bytes + CLAIM_IS_ELEMENT, field.length - CLAIM_IS_ELEMENT};
    }
  }
  self->point_count =
      index_keys(self->point_of, self->packed_points, keys, total, self->key_seed, memory);
  arena_release(memory, mark);
}

// Gives one number to the points that are equal, and came in different forms.
FUNCTION void claims_merge_points(claim_batch *self, arena *memory) {
  size_t count = self->point_count;
  size_t mark = memory->used;
  item *keys = ARENA_NEW(memory, item, count);
  uint32_t *number_of = ARENA_NEW(memory, uint32_t, count);
  span *distinct = ARENA_NEW(memory, span, count);
  for (size_t i = 0; i < count; i++) {
    keys[i].key = (span){(const uint8_t *)&self->points[i], sizeof(coordinates)};
  }
  index_keys(number_of, distinct, keys, count, self->key_seed, memory);
  for (size_t i = 0; i < self->first_term[self->count]; i++) {
    const coordinates *first = (const coordinates *)distinct[number_of[self->point_of[i]]].bytes;
    self->point_of[i] = (uint32_t)(first - self->points);
  }
  arena_release(memory, mark);
}

// Each status becomes STATUS_PENDING, or the fault of the item's first bad point. `random` has
// MEMBERSHIP_RANDOM_BYTES for each of self->point_count.
FUNCTION void claims_decode(claim_batch *self, const uint8_t *random, arena *memory) {
  size_t count = self->point_count;
  self->statuses = ARENA_NEW(memory, uint8_t, self->count);
  self->points = ARENA_NEW_ZEROED(memory, coordinates, count);
  self->term_of_point = ARENA_NEW_ZEROED(memory, uint32_t, count);
  uint8_t *statuses = ARENA_NEW(memory, uint8_t, count);
  span *encodings = ARENA_NEW_ZEROED(memory, span, count);
  for (size_t i = 0; i < count; i++) {
    span packed = self->packed_points[i];
    if (packed.bytes[0]) {
      REQUIRE(packed.length == 1 + sizeof(coordinates));
      copy_bytes(&self->points[i], packed.bytes + 1, sizeof(coordinates));
    } else {
      encodings[i] = (span){packed.bytes + 1, packed.length - 1};
    }
  }
  elements_decode_vartime(self->points, statuses, encodings, count, random, memory);

  for (size_t i = 0; i < self->count; i++) {
    size_t first = self->first_term[i];
    size_t end = self->first_term[i + 1];
    REQUIRE(first == end || self->terms[first].starts_equation);
    self->statuses[i] = first == end ? STATUS_MISMATCH : STATUS_PENDING;
    for (size_t t = first; t < end && self->statuses[i] == STATUS_PENDING; t++) {
      uint8_t of_point = statuses[self->point_of[t]];
      self->statuses[i] = of_point == STATUS_VALID ? STATUS_PENDING : of_point;
    }
  }
  claims_merge_points(self, memory);
}

// `random` has a dense randomiser for each equation, drawn after the items were fixed.
FUNCTION void claims_weigh(claim_batch *self, const uint8_t *random) {
  scalar_factor factor;
  for (size_t i = 0; i < self->first_term[self->count]; i++) {
    if (self->terms[i].starts_equation) {
      scalar randomiser;
      randomiser_read(&randomiser, (span){random, RANDOMISER_BYTES}, false);
      random += RANDOMISER_BYTES;
      scalar_to_factor(&factor, &randomiser);
    }
    scalar_mul_factor(&self->terms[i].weighted, &self->terms[i].k, &factor);
  }
}

// A sum that is being built, with one term for each distinct point.
typedef struct {
  term *terms;
  uint32_t count;
} claim_sum;

OUTLINE void claims_add_term(claim_batch *self, claim_sum *sum, size_t index, const scalar *k) {
  uint32_t *place = &self->term_of_point[self->point_of[index]];
  if (*place == 0) {
    sum->terms[sum->count] = (term){&self->points[self->point_of[index]], *k, false};
    *place = ++sum->count;
  } else {
    scalar_add(&sum->terms[*place - 1].k, &sum->terms[*place - 1].k, k);
  }
}

OUTLINE counter claims_finish_sum(claim_batch *self, point *r, claim_sum sum, algorithm choice,
                                  arena *memory) {
  for (size_t i = 0; i < sum.count; i++) {
    self->term_of_point[sum.terms[i].base - self->points] = 0;
  }
  return elements_sum_vartime(r, sum.terms, sum.count, choice, memory);
}

// Room for the terms of the items in [start, end).
OUTLINE term *claims_take_room(const claim_batch *self, size_t start, size_t end, arena *memory) {
  REQUIRE(start <= end && end <= self->count);
  return ARENA_NEW(memory, term, self->first_term[end] - self->first_term[start]);
}

// The weighted sum over the pending items in [start, end).
FUNCTION void claims_sum(claim_batch *self, point *r, size_t start, size_t end, algorithm choice,
                         arena *memory) {
  size_t mark = memory->used;
  claim_sum sum = {claims_take_room(self, start, end, memory), 0};
  for (size_t i = start; i < end; i++) {
    if (self->statuses[i] != STATUS_PENDING) {
      continue;
    }
    for (size_t t = self->first_term[i]; t < self->first_term[i + 1]; t++) {
      claims_add_term(self, &sum, t, &self->terms[t].weighted);
    }
  }
  self->counters[claims_finish_sum(self, r, sum, choice, memory)]++;
  arena_release(memory, mark);
}

// Settles the pending items in [start, end) exactly, an equation at a time.
FUNCTION void claims_check_each(claim_batch *self, size_t start, size_t end, arena *memory) {
  size_t mark = memory->used;
  term *room = claims_take_room(self, start, end, memory);
  for (size_t i = start; i < end; i++) {
    if (self->statuses[i] != STATUS_PENDING) {
      continue;
    }
    bool holds = true;
    for (size_t t = self->first_term[i], stop = self->first_term[i + 1]; holds && t < stop;) {
      claim_sum sum = {room, 0};
      do {
        claims_add_term(self, &sum, t, &self->terms[t].k);
        t++;
      } while (t < stop && !self->terms[t].starts_equation);
      point total;
      claims_finish_sum(self, &total, sum, ALGORITHM_AUTO, memory);
      holds = point_is_small_vartime(&total);
    }
    self->statuses[i] = holds ? STATUS_VALID : STATUS_MISMATCH;
    self->counters[COUNTER_CHECKED_ALONE]++;
  }
  arena_release(memory, mark);
}
