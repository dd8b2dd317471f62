// One field element in limbs of 28 or 29 bits. WebAssembly has no wide multiplication, so a column
// of products must fit in 64 bits: tools/limb-params.ts picks the width, and proves that it does.
#pragma once

#include "field/limb_range.h"

enum {
  fe_LANES = 1,

  fe_LIMBS = DIV_CEIL(FIELD_BITS, fe_LIMB_BITS),
  fe_CELLS = fe_LIMBS,
  fe_CARRY_CHAINS = 1,
  // Carrying moves up to this much into the next limb, which the slack must cover.
  fe_MAX_MAGNITUDE = 32,
  fe_MAX_PRODUCT = 3,
};

typedef int64_t fe_limb;
typedef int64_t fe_cell;
typedef uint32_t fe_word;

typedef struct {
  fe_cell cells[fe_CELLS];
  LIMB_RANGE_MEMBER
} fe;

INLINE void fe_unpack(fe_limb *limbs, const fe *a) {
  UNROLL for (int i = 0; i < fe_LIMBS; i++) {
    limbs[i] = a->cells[i];
  }
}

INLINE void fe_pack(fe *r, const fe_limb *limbs) {
  UNROLL for (int i = 0; i < fe_LIMBS; i++) {
    r->cells[i] = limbs[i];
  }
}

INLINE void fe_gather_words(fe_word *words, const field_words *value) {
  UNROLL for (int i = 0; i < FIELD_WORDS; i++) {
    words[i] = value->w[i];
  }
}

INLINE void fe_scatter_words(field_words *value, const fe_word *words) {
  UNROLL for (int i = 0; i < FIELD_WORDS; i++) {
    value->w[i] = words[i];
  }
}

INLINE int64_t fe_limb_in_lane(fe_limb limb, int lane) {
  (void)lane;
  return limb;
}

INLINE unsigned fe_zero_lanes(fe_limb limb) {
  return limb == 0;
}

INLINE fe_cell fe_lane_mask(unsigned lanes) {
  return (int32_t)mask_from_bit(lanes);
}

INLINE fe_cell fe_cell_times(fe_cell cell, int factor) {
  return cell * factor;
}

// factor * (the low part of `column` + the high part of the column below it).
INLINE fe_limb fe_split_times(fe_limb column, fe_limb below, int factor) {
  return ((column & ((1 << fe_LIMB_BITS) - 1)) + (below >> fe_LIMB_BITS)) * factor;
}

// Adds the columns of a * b to `columns`.
INLINE void fe_product_columns(fe_limb *columns, const fe *a, const fe *b) {
  UNROLL for (int i = 0; i < fe_LIMBS; i++) {
    UNROLL for (int j = 0; j < fe_LIMBS; j++) {
      columns[i + j] += a->cells[i] * b->cells[j];
    }
  }
}

INLINE void fe_square_columns(fe_limb *columns, const fe *a) {
  UNROLL for (int i = 0; i < fe_LIMBS; i++) {
    columns[i + i] += a->cells[i] * a->cells[i];
    UNROLL for (int j = i + 1; j < fe_LIMBS; j++) {
      columns[i + j] += 2 * a->cells[i] * a->cells[j];
    }
  }
}
