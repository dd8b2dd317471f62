// SHA-256, four messages at a time.
#pragma once

#include "support/simd.h"

typedef uint32_t sha256_word;
typedef u32x4 sha256_vector;
static const size_t sha256_MAX_LANE_LENGTH = SIZE_MAX;

#define SHA(name) sha256_##name
#define SHA_BIG_SIGMA0(x) (SHA_ROTATE(x, 2) ^ SHA_ROTATE(x, 13) ^ SHA_ROTATE(x, 22))
#define SHA_BIG_SIGMA1(x) (SHA_ROTATE(x, 6) ^ SHA_ROTATE(x, 11) ^ SHA_ROTATE(x, 25))
#define SHA_SMALL_SIGMA0(x) (SHA_ROTATE(x, 7) ^ SHA_ROTATE(x, 18) ^ (x) >> 3)
#define SHA_SMALL_SIGMA1(x) (SHA_ROTATE(x, 17) ^ SHA_ROTATE(x, 19) ^ (x) >> 10)
#include "hash/sha2.h"
