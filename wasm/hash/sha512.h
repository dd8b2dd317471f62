// SHA-512, two messages at a time.
#pragma once

#include "support/simd.h"

typedef uint64_t sha512_word;
typedef u64x2 sha512_vector;
// SIMD128 cannot rotate, and two lanes do not make up for that: long messages are faster alone.
static const size_t sha512_MAX_LANE_LENGTH = 256;

#define SHA(name) sha512_##name
#define SHA_BIG_SIGMA0(x) (SHA_ROTATE(x, 28) ^ SHA_ROTATE(x, 34) ^ SHA_ROTATE(x, 39))
#define SHA_BIG_SIGMA1(x) (SHA_ROTATE(x, 14) ^ SHA_ROTATE(x, 18) ^ SHA_ROTATE(x, 41))
#define SHA_SMALL_SIGMA0(x) (SHA_ROTATE(x, 1) ^ SHA_ROTATE(x, 8) ^ (x) >> 7)
#define SHA_SMALL_SIGMA1(x) (SHA_ROTATE(x, 19) ^ SHA_ROTATE(x, 61) ^ (x) >> 6)
#include "hash/sha2.h"
