// What is known of recent keys: their decoded coordinates, and the multiples that speed up their
// next verification. It is bounded, and the least recently used key goes first.
#pragma once

#include "batch/key_hash.h"
#include "msm/cached_powers.h"

// Entries are numbered from 1. Number 0 is no entry, and in the list by age it is both ends.
typedef struct {
  coordinates key;
  uint32_t next_in_chain;
  uint32_t newer;
  uint32_t older;
} key_cache_entry;

typedef struct {
  uint32_t capacity; // 0 turns the cache off
  uint32_t count;
  key_hasher hasher;
  uint32_t *chains;
  key_cache_entry *entries;
  cached_powers *powers; // of entry i + 1
} key_cache;

// An empty cache that takes at most `size` bytes of the arena. `seed` is as for key_hasher_new.
FUNCTION void key_cache_new(key_cache *self, size_t size, const uint8_t *seed, arena *memory) {
  size_t each =
      sizeof(cached_powers) + 2 * (sizeof(key_cache_entry) + sizeof(uint32_t) + ARENA_ALIGNMENT);
  self->capacity = (uint32_t)(size / each);
  self->count = 0;
  if (self->capacity > 0) {
    self->hasher = key_hasher_new(seed, self->capacity);
    self->chains = ARENA_NEW_ZEROED(memory, uint32_t, self->hasher.chain_count);
    self->entries = ARENA_NEW_ZEROED(memory, key_cache_entry, self->capacity + 1);
    self->powers = ARENA_NEW(memory, cached_powers, self->capacity);
  }
}

// The link that holds the number of the key's entry, or the zero that ends its chain.
FUNCTION uint32_t *key_cache_link(const key_cache *self, const compressed_point *key) {
  span known = {(const uint8_t *)&key->known, sizeof(key->known)};
  uint32_t *link = &self->chains[key_hasher_chain(&self->hasher, known)];
  while (*link != 0 && !coordinates_compress_to(&self->entries[*link].key, key)) {
    link = &self->entries[*link].next_in_chain;
  }
  return link;
}

FUNCTION uint32_t key_cache_number(const key_cache *self, const compressed_point *key) {
  return self->count == 0 ? 0 : *key_cache_link(self, key);
}

FUNCTION bool key_cache_has_powers(const key_cache *self, const compressed_point *key) {
  uint32_t number = key_cache_number(self, key);
  return number != 0 && self->powers[number - 1].uses > 0;
}

// The point that decompressing would give, if the cache has it.
FUNCTION const coordinates *key_cache_find(const key_cache *self, const compressed_point *key) {
  uint32_t number = key_cache_number(self, key);
  return number == 0 ? NULL : &self->entries[number].key;
}

FUNCTION void key_cache_unlist(key_cache *self, uint32_t number) {
  const key_cache_entry *entry = &self->entries[number];
  self->entries[entry->newer].older = entry->older;
  self->entries[entry->older].newer = entry->newer;
}

// Empties an entry for a new key, and returns its number.
FUNCTION uint32_t key_cache_make_room(key_cache *self) {
  if (self->count < self->capacity) {
    return ++self->count;
  }
  uint32_t oldest = self->entries[0].newer;
  compressed_point evicted = coordinates_compress(&self->entries[oldest].key);
  *key_cache_link(self, &evicted) = self->entries[oldest].next_in_chain;
  key_cache_unlist(self, oldest);
  return oldest;
}

// The powers of a point of the curve, which becomes the newest key. The cache is not off.
FUNCTION cached_powers *key_cache_use(key_cache *self, const coordinates *key) {
  compressed_point compressed = coordinates_compress(key);
  uint32_t number = *key_cache_link(self, &compressed);
  if (number == 0) {
    number = key_cache_make_room(self);
    self->entries[number] = (key_cache_entry){.key = *key};
    self->powers[number - 1].uses = 0;
    *key_cache_link(self, &compressed) = number;
  } else {
    key_cache_unlist(self, number);
  }
  uint32_t newest = self->entries[0].older;
  self->entries[number].newer = 0;
  self->entries[number].older = newest;
  self->entries[newest].newer = number;
  self->entries[0].older = number;
  return &self->powers[number - 1];
}
