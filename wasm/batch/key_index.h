// Numbers the distinct keys of a batch, so that each is decoded and multiplied once.
//
// Signers choose the keys, so the table's hash is secret: a random linear form of the key's words
// (Dietzfelbinger's multiply-shift). Two different keys share a chain with probability one over the
// number of chains, whatever they are.
#pragma once

#include "batch/item.h"
#include "support/arena.h"

enum {
  // One for a constant term, one for the length, and one for each 4 bytes of the longest key.
  KEY_HASH_COEFFICIENTS = KEY_SEED_BYTES / sizeof(uint64_t),
  KEY_HASH_MAX_BYTES = 4 * (KEY_HASH_COEFFICIENTS - 2),
};

FUNCTION uint32_t key_hash(span key, const uint64_t *coefficients) {
  uint64_t sum = coefficients[0] + coefficients[1] * (uint32_t)key.length;
  size_t whole = key.length / 4;
  for (size_t i = 0; i < whole; i++) {
    uint32_t word;
    copy_bytes(&word, key.bytes + 4 * i, sizeof(word));
    sum += coefficients[2 + i] * word;
  }
  for (size_t i = 4 * whole; i < key.length; i++) {
    sum += coefficients[2 + whole] * ((uint32_t)key.bytes[i] << (8 * (i % 4)));
  }
  return (uint32_t)(sum >> 32);
}

// Sets key_of[i] to the number of item i's key, and keys[n] to the key with number n. Returns how
// many numbers it gave. `seed` is KEY_SEED_BYTES of secret random bytes.
FUNCTION uint32_t index_keys(uint32_t *key_of, span *keys, const item *items, size_t count,
                             const uint8_t *seed, arena *memory) {
  const uint32_t none = UINT32_MAX;
  uint64_t coefficients[KEY_HASH_COEFFICIENTS];
  copy_bytes(coefficients, seed, sizeof(coefficients));

  size_t mark = memory->used;
  size_t chain_count = (size_t)2 << (31 - __builtin_clz((uint32_t)count | 1));
  uint32_t *chains =
      fill_bytes(ARENA_NEW(memory, uint32_t, chain_count), 0xff, chain_count * sizeof(uint32_t));
  uint32_t *next = ARENA_NEW(memory, uint32_t, count);

  uint32_t key_count = 0;
  for (size_t i = 0; i < count; i++) {
    span key = items[i].key;
    // A key too long to hash is too long for any scheme, and is not merged.
    uint32_t alone = none;
    uint32_t *link = key.length > KEY_HASH_MAX_BYTES
                         ? &alone
                         : &chains[key_hash(key, coefficients) & (chain_count - 1)];
    while (*link != none && !span_equal(keys[*link], key)) {
      link = &next[*link];
    }
    if (*link == none) {
      keys[key_count] = key;
      next[key_count] = none;
      *link = key_count++;
    }
    key_of[i] = *link;
  }
  arena_release(memory, mark);
  return key_count;
}
