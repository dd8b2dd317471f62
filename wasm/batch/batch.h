// A batch of signatures, decoded once. Each item that decodes becomes the equation
//
//   commitment + key_scalar * key + generator_scalar * G = a point of small order,
//
// and is valid exactly if that holds. One item and many are decoded by this same code.
#pragma once

#include "batch/key_index.h"
#include "curve/decompress.h"

typedef struct {
  scalar key_scalar;
  scalar generator_scalar;
} equation;

// All that a scheme has to say. The parsers return STATUS_PENDING for a good encoding.
typedef struct {
  status (*parse_key)(compressed_point *key, span bytes, uint32_t flags);
  status (*parse_signature)(compressed_point *commitment, equation *partial, span bytes,
                            uint32_t flags);
  // Completes the equations of the items that `chosen` lists.
  void (*complete)(equation *equations, const item *items, const uint32_t *chosen, size_t count,
                   arena *memory);
} scheme;

typedef struct {
  size_t count;
  uint8_t *statuses;
  equation *equations;
  coordinates *commitments;
  uint32_t *key_of;
  coordinates *keys;
  uint32_t key_count;
} batch;

// Decodes the keys and the commitments together, so that a single item's roots overlap too. A
// fault in the key is reported ahead of one in the signature.
FUNCTION void batch_decode_points(batch *self, const scheme *rules, uint32_t flags,
                                  const item *items, const span *keys, arena *memory) {
  size_t mark = memory->used;
  size_t total = self->key_count + self->count;
  compressed_point *compressed =
      fill_bytes(ARENA_NEW(memory, compressed_point, total), 0, total * sizeof(compressed_point));
  bool *exists = ARENA_NEW(memory, bool, total);
  uint8_t *key_statuses = ARENA_NEW(memory, uint8_t, self->key_count);

  for (uint32_t key = 0; key < self->key_count; key++) {
    key_statuses[key] = (uint8_t)rules->parse_key(&compressed[key], keys[key], flags);
  }
  for (size_t i = 0; i < self->count; i++) {
    self->statuses[i] = (uint8_t)rules->parse_signature(
        &compressed[self->key_count + i], &self->equations[i], items[i].signature, flags);
  }
  points_decompress_vartime(self->keys, exists, compressed, total);

  for (size_t i = 0; i < self->count; i++) {
    uint32_t key = self->key_of[i];
    if (key_statuses[key] != STATUS_PENDING) {
      self->statuses[i] = key_statuses[key];
    } else if (!exists[key]) {
      self->statuses[i] = STATUS_KEY_OFF_CURVE;
    } else if (self->statuses[i] == STATUS_PENDING && !exists[self->key_count + i]) {
      self->statuses[i] = STATUS_COMMITMENT_OFF_CURVE;
    }
  }
  arena_release(memory, mark);
}

// Takes `count` items from the front of `packed`. Each status becomes STATUS_PENDING or a fault.
// `key_seed` is as for index_keys. The batch lives in the arena.
OUTLINE void batch_decode(batch *self, const scheme *rules, uint32_t flags, span *packed,
                          size_t count, const uint8_t *key_seed, arena *memory) {
  item *items = ARENA_NEW(memory, item, count);
  for (size_t i = 0; i < count; i++) {
    items[i] = take_item(packed);
  }
  span *keys = ARENA_NEW(memory, span, count);
  self->count = count;
  self->statuses = ARENA_NEW(memory, uint8_t, count);
  self->equations = ARENA_NEW(memory, equation, count);
  self->key_of = ARENA_NEW(memory, uint32_t, count);
  self->key_count = index_keys(self->key_of, keys, items, count, key_seed, memory);
  self->keys = ARENA_NEW(memory, coordinates, self->key_count + count);
  self->commitments = self->keys + self->key_count;
  batch_decode_points(self, rules, flags, items, keys, memory);

  size_t mark = memory->used;
  uint32_t *pending = ARENA_NEW(memory, uint32_t, count);
  size_t pending_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    pending[pending_count] = i;
    pending_count += self->statuses[i] == STATUS_PENDING;
  }
  rules->complete(self->equations, items, pending, pending_count, memory);
  arena_release(memory, mark);
}
