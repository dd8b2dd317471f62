// Runs one scheme of the core natively. It answers each request on its standard input with one
// field, in the format of batch/item.h, on its standard output. driver.ts is the other end.
#include "hooks.h"

#include <stdio.h>
#include <stdlib.h>

// driver.ts names the scheme. These are for the linter.
#ifndef SCHEME
#define SCHEME_HEADER "scheme/ed25519.h"
#define SCHEME ED25519
#define SCHEME_PUBLIC_KEY ed25519_public_key
#define SCHEME_SIGN ed25519_sign
#endif

#include SCHEME_HEADER

#include "batch/combination.h"
#include "batch/exact.h"

enum { ARENA_CAPACITY = 64 << 20 };

typedef enum {
  PUBLIC_KEY,
  SIGN,
  VERIFY,
  BATCH,
  // Deliberate faults, which show that the checkers are watching.
  BRANCH_ON_SECRET,
  INDEX_BY_SECRET,
  READ_PAST_BLOCK,
  READ_RELEASED,
  READ_UNINITIALISED,
  OVERFLOW,
} operation;

// `length` bytes of input follow it.
typedef struct {
  uint32_t operation, flags, algorithm, count, length;
} request;

// The first field is a secret key. A message may follow, and whatever follows that is secret too.
static span with_secrets(span fields) {
  span rest = fields;
  for (int i = 0; rest.length > 0; i++) {
    span field = take_field(&rest);
    if (i != 1) {
      CLASSIFY(field.bytes, field.length);
    }
  }
  return fields;
}

static span verify(const request *asked, span packed, arena *memory) {
  uint8_t *verdict = ARENA_NEW(memory, uint8_t, 1);
  *verdict = (uint8_t)verify_one(&SCHEME, asked->flags, &packed, memory);
  return (span){verdict, 1};
}

// The input is the key seed, the randomisers and the items. The answer says whether the whole sum
// passes, whether its first half and the difference of the two do, and then each exact status.
static span check_batch(const request *asked, span input, arena *memory) {
  enum { SUM_COUNT = 3 };
  size_t count = asked->count;
  size_t random_length = KEY_SEED_BYTES + count * RANDOMISER_BYTES;
  span packed = {input.bytes + random_length, input.length - random_length};
  batch items;
  combination weighted;
  batch_decode(&items, &SCHEME, asked->flags, &packed, count, input.bytes, memory);
  combination_new(&weighted, &items, input.bytes + KEY_SEED_BYTES, memory);

  uint8_t *answer = ARENA_NEW(memory, uint8_t, SUM_COUNT + count);
  point whole;
  point half;
  combination_sum(&weighted, &whole, 0, count, (algorithm)asked->algorithm, memory);
  combination_sum(&weighted, &half, 0, count / 2, (algorithm)asked->algorithm, memory);
  answer[0] = point_is_small_vartime(&whole);
  answer[1] = point_is_small_vartime(&half);
  point_negate(&half);
  point_add_vartime(&whole, &whole, &half);
  answer[2] = point_is_small_vartime(&whole);

  batch_check_each(&items, 0, count, memory);
  copy_bytes(answer + SUM_COUNT, items.statuses, count);
  return (span){answer, SUM_COUNT + count};
}

// The leaks are of a signature's last byte, so they show only if secrecy is traced all the way.
OUTLINE void commit_fault(operation fault, span input, arena *memory) {
  static volatile int sink[256];
  span signature = SCHEME_SIGN(with_secrets(input), memory);
  const uint8_t *secret = &signature.bytes[signature.length - 1];
  size_t mark = memory->used;
  const uint8_t *block = ARENA_NEW(memory, uint8_t, ARENA_ALIGNMENT);
  const uint8_t *next_block = ARENA_NEW(memory, uint8_t, ARENA_ALIGNMENT);

  switch (fault) {
  case BRANCH_ON_SECRET:
    if (*secret & 1) {
      sink[0] = 1;
    }
    break;
  case INDEX_BY_SECRET:
    sink[0] = sink[*secret];
    break;
  case READ_PAST_BLOCK:
    sink[0] = block[ARENA_ALIGNMENT];
    break;
  case READ_RELEASED:
    arena_release(memory, mark);
    sink[0] = *block;
    break;
  case READ_UNINITIALISED:
    if (*next_block) {
      sink[0] = 1;
    }
    break;
  default:
    sink[0] = INT32_MAX;
    sink[0] = sink[0] + 1;
  }
}

static span answer_to(const request *asked, span input, arena *memory) {
  switch (asked->operation) {
  case PUBLIC_KEY:
    return SCHEME_PUBLIC_KEY(with_secrets(input), memory);
  case SIGN:
    return SCHEME_SIGN(with_secrets(input), memory);
  case VERIFY:
    return verify(asked, input, memory);
  case BATCH:
    return check_batch(asked, input, memory);
  default:
    commit_fault((operation)asked->operation, input, memory);
    return (span){input.bytes, 0};
  }
}

static bool never_grow(arena *memory, size_t size) {
  (void)memory;
  (void)size;
  return false;
}

int main(void) {
  // It starts as if full, so that releasing it hides it all.
  arena memory = {aligned_alloc(ARENA_ALIGNMENT, ARENA_CAPACITY), ARENA_CAPACITY, ARENA_CAPACITY,
                  never_grow};
  REQUIRE(memory.start != NULL);
  request asked;
  while (fread(&asked, sizeof(asked), 1, stdin) == 1) {
    arena_release(&memory, 0);
    uint8_t *input = ARENA_NEW(&memory, uint8_t, asked.length);
    REQUIRE(fread(input, 1, asked.length, stdin) == asked.length);
    span answer = answer_to(&asked, (span){input, asked.length}, &memory);
    DECLASSIFY(answer.bytes, answer.length);
    uint32_t length = (uint32_t)answer.length;
    REQUIRE(fwrite(&length, sizeof(length), 1, stdout) == 1);
    REQUIRE(fwrite(answer.bytes, 1, length, stdout) == length);
  }
  free(memory.start);
  return 0;
}
