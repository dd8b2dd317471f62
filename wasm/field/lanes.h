// Four field elements in 13-bit limbs. A cell holds limbs 2i and 2i + 1 of each element, as the
// halves of its 32-bit lane, so that one dot product makes eight limb products.
#pragma once

#include "field/limb_range.h"
#include "support/simd.h"

enum {
  fe4_LANES = 4,
  fe4_LIMB_BITS = 13,
  fe4_CELLS = DIV_CEIL(FIELD_BITS, 2 * fe4_LIMB_BITS),
  fe4_LIMBS = 2 * fe4_CELLS,
  fe4_CARRY_CHAINS = 2,
  // A limb must fit in 16 signed bits.
  fe4_MAX_MAGNITUDE = 3,
  // A column must fit in 32 signed bits, so a factor may be a difference but not a sum.
  fe4_MAX_PRODUCT = 1,
  fe4_MAX_FACTOR_LIMB = (1 << fe4_LIMB_BITS) + 2 * LIMB_SLACK,
};

// The fold adds at most 2^15 * (1 + 8) * factor for each of its factors: see fe4_split_times.
_Static_assert((int64_t)fe4_LIMBS * fe4_MAX_FACTOR_LIMB * fe4_MAX_FACTOR_LIMB +
                       (9LL << 15) * fe4_FOLD_WEIGHT <
                   INT32_MAX - (1 << 20),
               "a column overflows");
_Static_assert(fe4_CELLS % 2 == 0, "Karatsuba's halves are whole cells");

typedef i32x4 fe4_limb;
typedef i16x8 fe4_cell;
typedef u32x4 fe4_word;

typedef struct {
  fe4_cell cells[fe4_CELLS];
  LIMB_RANGE_MEMBER
} fe4;

INLINE void fe4_unpack(fe4_limb *limbs, const fe4 *a) {
  UNROLL for (int i = 0; i < fe4_CELLS; i++) {
    limbs[2 * i] = (i32x4)((u32x4)a->cells[i] << 16) >> 16;
    limbs[2 * i + 1] = (i32x4)a->cells[i] >> 16;
  }
}

INLINE void fe4_pack(fe4 *r, const fe4_limb *limbs) {
  UNROLL for (int i = 0; i < fe4_CELLS; i++) {
    r->cells[i] = simd_blend_halves((i16x8)limbs[2 * i], (i16x8)((u32x4)limbs[2 * i + 1] << 16));
  }
}

INLINE void fe4_gather_words(fe4_word *words, const field_words *values) {
  UNROLL for (int i = 0; i < FIELD_WORDS; i++) {
    words[i] = (u32x4){values[0].w[i], values[1].w[i], values[2].w[i], values[3].w[i]};
  }
}

INLINE void fe4_scatter_words(field_words *values, const fe4_word *words) {
  UNROLL for (int i = 0; i < FIELD_WORDS; i++) {
    UNROLL for (int lane = 0; lane < fe4_LANES; lane++) {
      values[lane].w[i] = words[i][lane];
    }
  }
}

INLINE int64_t fe4_limb_in_lane(fe4_limb limb, int lane) {
  return limb[lane];
}

INLINE unsigned fe4_zero_lanes(fe4_limb limb) {
  i32x4 bits = (limb == 0) & (i32x4){1, 2, 4, 8};
  return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

INLINE fe4_cell fe4_lane_mask(unsigned lanes) {
  return (i16x8)(((u32x4){1, 2, 4, 8} & lanes) != 0);
}

INLINE fe4_cell fe4_cell_times(fe4_cell cell, int factor) {
  return cell * (int16_t)factor;
}

// factor * (the low part of `column` + the high part of the column below it). The cut is at bit
// 16, three above a limb's end, and the bias makes up for reading the low half as signed.
INLINE fe4_limb fe4_split_times(fe4_limb column, fe4_limb below, int factor) {
  uint32_t factors = (uint16_t)factor | (uint32_t)(uint16_t)(8 * factor) << 16;
  i16x8 parts = simd_blend_halves((i16x8)column, (i16x8)(below + 0x8000));
  return simd_dot(parts, (i16x8)((u32x4){0} + factors));
}

// Columns pass through memory. That fixes the order of the work: left free, V8 starts every
// column at once and spills them all, which takes up to twice as long. Operands are
// copied first, as the compiler would reload them after each such store.
typedef volatile u32x4 fe4_stored_column;

// Limbs 2j + 1 and 2j. Its dot product with cell i belongs to column 2(i + j) + 1.
INLINE i16x8 fe4_odd_partner(const i16x8 *cells, int j) {
  return simd_swap_halves(cells[j]);
}

// Limbs 2j and 2j - 1, for j up to `count`. Its dot product with cell i belongs to column 2(i + j).
INLINE i16x8 fe4_even_partner(const i16x8 *cells, int j, int count) {
  const i16x8 zero = {0};
  return simd_blend_halves(j < count ? cells[j] : zero, j > 0 ? cells[j - 1] : zero);
}

enum { fe4_HALF_CELLS = fe4_CELLS / 2, fe4_HALF_LIMBS = fe4_CELLS };

// The 2 * HALF_LIMBS - 1 columns of the product of two halves, modulo 2^32.
INLINE void fe4_half_product(fe4_stored_column *columns, const i16x8 *a_cells,
                             const i16x8 *b_cells) {
  i16x8 a[fe4_HALF_CELLS];
  i16x8 b[fe4_HALF_CELLS];
  simd_copy(a, a_cells, sizeof(a));
  simd_copy(b, b_cells, sizeof(b));
  UNROLL for (int odd = 1; odd >= 0; odd--) {
    UNROLL for (int k = odd; k < 2 * fe4_HALF_LIMBS - 1; k += 2) {
      u32x4 sum = {0};
      UNROLL for (int i = 0; i < fe4_HALF_CELLS; i++) {
        int j = k / 2 - i;
        if (j >= 0 && j <= fe4_HALF_CELLS - odd) {
          sum += (u32x4)simd_dot(a[i], odd ? fe4_odd_partner(b, j)
                                           : fe4_even_partner(b, j, fe4_HALF_CELLS));
        }
      }
      columns[k] = sum;
    }
  }
}

// Sets `columns` to those of a * b, by one level of Karatsuba. The middle product may wrap around:
// the columns that it ends in do not.
INLINE void fe4_product_columns(fe4_limb *columns, const fe4 *a, const fe4 *b) {
  enum { HALF = fe4_HALF_LIMBS };
  i16x8 a_sum[fe4_HALF_CELLS];
  i16x8 b_sum[fe4_HALF_CELLS];
  UNROLL for (int i = 0; i < fe4_HALF_CELLS; i++) {
    a_sum[i] = a->cells[i] + a->cells[i + fe4_HALF_CELLS];
    b_sum[i] = b->cells[i] + b->cells[i + fe4_HALF_CELLS];
  }
  fe4_stored_column low[2 * HALF - 1];
  fe4_stored_column middle[2 * HALF - 1];
  fe4_stored_column high[2 * HALF - 1];
  fe4_half_product(high, a->cells + fe4_HALF_CELLS, b->cells + fe4_HALF_CELLS);
  fe4_half_product(middle, a_sum, b_sum);
  fe4_half_product(low, a->cells, b->cells);

  const u32x4 zero = {0};
  UNROLL for (int k = 0; k < HALF; k++) {
    bool has_upper = k < HALF - 1;
    u32x4 low_lower = low[k];
    u32x4 low_upper = has_upper ? low[k + HALF] : zero;
    u32x4 high_lower = high[k];
    u32x4 high_upper = has_upper ? high[k + HALF] : zero;
    u32x4 middle_lower = middle[k];
    u32x4 middle_upper = has_upper ? middle[k + HALF] : zero;
    u32x4 shared = low_upper - high_lower;
    columns[k] = (i32x4)low_lower;
    columns[k + HALF] = (i32x4)(middle_lower - low_lower + shared);
    columns[k + 2 * HALF] = (i32x4)(middle_upper - high_upper - shared);
    columns[k + 3 * HALF] = (i32x4)high_upper;
  }
}

// What cell i and partner j >= i give to an odd or even column of a square. A product of two
// different limbs counts twice, and the square of a limb once.
INLINE i32x4 fe4_square_term(const i16x8 *a, int i, int j, bool odd) {
  const i16x8 zero = {0};
  i16x8 twice = simd_double(a[i]);
  if (odd) {
    return j == fe4_CELLS ? (i32x4)zero : simd_dot(i == j ? a[i] : twice, fe4_odd_partner(a, j));
  }
  if (i == j) {
    return simd_dot(a[i], simd_blend_halves(a[i], zero));
  }
  return simd_dot(j == i + 1 ? simd_blend_halves(twice, a[i]) : twice,
                  fe4_even_partner(a, j, fe4_CELLS));
}

INLINE void fe4_square_columns(fe4_limb *columns, const fe4 *a) {
  i16x8 cells[fe4_CELLS];
  simd_copy(cells, a->cells, sizeof(cells));
  fe4_stored_column stored[2 * fe4_LIMBS - 1];
  UNROLL for (int k = 2 * fe4_LIMBS - 2; k >= 0; k--) {
    i32x4 sum = {0};
    UNROLL for (int i = 0; i < fe4_CELLS; i++) {
      int j = k / 2 - i;
      if (j >= i && j <= fe4_CELLS) {
        sum += fe4_square_term(cells, i, j, k % 2 == 1);
      }
    }
    stored[k] = (u32x4)sum;
  }
  UNROLL for (int k = 0; k < fe4_LIMBS; k++) {
    columns[k] = (i32x4)stored[k];
    if (k < fe4_LIMBS - 1) {
      columns[k + fe4_LIMBS] = (i32x4)stored[k + fe4_LIMBS];
    }
  }
}
