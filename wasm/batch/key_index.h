// Numbers the distinct keys of a batch, so that each is decoded and multiplied once.
#pragma once

#include "batch/item.h"
#include "batch/key_hash.h"
#include "support/arena.h"

// Sets key_of[i] to the number of item i's key, and keys[n] to the key with number n. Returns how
// many numbers it gave. `seed` is as for key_hasher_new.
FUNCTION uint32_t index_keys(uint32_t *key_of, span *keys, const item *items, size_t count,
                             const uint8_t *seed, arena *memory) {
  const uint32_t none = UINT32_MAX;
  const key_hasher hasher = key_hasher_new(seed, count);
  size_t mark = memory->used;
  uint32_t *chains = ARENA_NEW(memory, uint32_t, hasher.chain_count);
  uint32_t *next = ARENA_NEW(memory, uint32_t, count);
  fill_bytes(chains, 0xff, hasher.chain_count * sizeof(uint32_t));

  uint32_t key_count = 0;
  for (size_t i = 0; i < count; i++) {
    span key = items[i].key;
    // A key too long to hash is too long for any scheme, and is not merged.
    uint32_t alone = none;
    uint32_t *link =
        key.length > KEY_HASH_MAX_BYTES ? &alone : &chains[key_hasher_chain(&hasher, key)];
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
