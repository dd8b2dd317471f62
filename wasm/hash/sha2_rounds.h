// Template, part of sha2.h: the compression function of FIPS 180-4, named SHA_COMPRESS, on values
// of SHA_VALUE. That is a word, or a vector with one message in each lane.

// Overwrites the block.
OUTLINE void SHA_COMPRESS(SHA_VALUE state[8], SHA_VALUE block[16]) {
  SHA_VALUE v[8];
  UNROLL for (int i = 0; i < 8; i++) {
    v[i] = state[i];
  }
  NO_UNROLL for (size_t first = 0; first < COUNT_OF(SHA(ROUND_CONSTANTS)); first += 16) {
    if (first > 0) {
      UNROLL for (int i = 0; i < 16; i++) {
        block[i] += SHA_SMALL_SIGMA0(block[(i + 1) % 16]) + block[(i + 9) % 16] +
                    SHA_SMALL_SIGMA1(block[(i + 14) % 16]);
      }
    }
    // The working variables stay in place, and their roles move round.
    UNROLL for (int i = 0; i < 16; i++) {
      SHA_VALUE a = v[(16 - i) % 8];
      SHA_VALUE b = v[(17 - i) % 8];
      SHA_VALUE c = v[(18 - i) % 8];
      SHA_VALUE e = v[(20 - i) % 8];
      SHA_VALUE f = v[(21 - i) % 8];
      SHA_VALUE g = v[(22 - i) % 8];
      SHA_VALUE h = v[(23 - i) % 8];
      SHA_VALUE t = h + SHA(ROUND_CONSTANTS)[first + (size_t)i] + block[i] + (g ^ (e & (f ^ g))) +
                    SHA_BIG_SIGMA1(e);
      v[(19 - i) % 8] += t;
      v[(23 - i) % 8] = t + SHA_BIG_SIGMA0(a) + (b ^ ((a ^ b) & (b ^ c)));
    }
  }
  UNROLL for (int i = 0; i < 8; i++) {
    state[i] += v[i];
  }
}

#undef SHA_COMPRESS
#undef SHA_VALUE
