// Working memory, taken and given back in stack order. The caller of the core supplies it.
#pragma once

#include "support/base.h"

// Test builds define these to show AddressSanitizer which bytes are in use.
#ifndef ARENA_SHOW
#define ARENA_SHOW(start, size) ((void)0)
#define ARENA_HIDE(start, size) ((void)0)
#define ARENA_GAP 0
#endif

enum { ARENA_ALIGNMENT = 16 };

typedef struct arena {
  uint8_t *start; // aligned to ARENA_ALIGNMENT
  size_t used;
  size_t capacity;
  // Raises the capacity to at least `size` without moving the memory, or returns false.
  bool (*grow)(struct arena *self, size_t size);
} arena;

// Uninitialised room for `count` values. Traps when memory is exhausted.
FUNCTION void *arena_take(arena *memory, size_t count, size_t size) {
  uint64_t length = (uint64_t)count * size;
  uint64_t end = memory->used + DIV_CEIL(length, ARENA_ALIGNMENT) * ARENA_ALIGNMENT + ARENA_GAP;
  REQUIRE(end <= INT32_MAX);
  REQUIRE(end <= memory->capacity || memory->grow(memory, (size_t)end));
  uint8_t *block = memory->start + memory->used;
  memory->used = (size_t)end;
  ARENA_SHOW(block, (size_t)length);
  return block;
}

// Gives back all that was taken since `used` was `mark`.
INLINE void arena_release(arena *memory, size_t mark) {
  ARENA_HIDE(memory->start + mark, memory->used - mark);
  memory->used = mark;
}

FUNCTION void *arena_take_zeroed(arena *memory, size_t count, size_t size) {
  return fill_bytes(arena_take(memory, count, size), 0, count * size);
}

#define ARENA_NEW_ZEROED(memory, type, count)                                                      \
  ((type *)arena_take_zeroed(memory, count, sizeof(type)))
#define ARENA_NEW(memory, type, count) ((type *)arena_take(memory, count, sizeof(type)))
