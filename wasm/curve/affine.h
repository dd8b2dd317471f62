// Affine points of a short Weierstrass curve in the limbs of the lane field: four at a time for
// arithmetic, and one at a time for storage.
#pragma once

#include "curve/curve.h"

// Both coordinates have range (0, 1).
typedef struct {
  fe4 x;
  fe4 y;
} affine4;

enum { AFFINE_VECTORS = DIV_CEIL(2 * fe4_CELLS, fe4_LANES) };

// One lane of an affine4. Never the identity.
typedef struct {
  _Alignas(u32x4) uint32_t cells[AFFINE_VECTORS * fe4_LANES]; // x, then y, then any padding
} affine;

INLINE void affine_copy(affine *r, const affine *a) {
  simd_copy(r, a, sizeof(affine));
}

OUTLINE void affine4_gather(affine4 *r, const affine *points) {
  UNROLL for (int v = 0; v < AFFINE_VECTORS; v++) {
    u32x4 rows[fe4_LANES];
    UNROLL for (int lane = 0; lane < fe4_LANES; lane++) {
      rows[lane] = simd_load(&points[lane].cells[fe4_LANES * v]);
    }
    simd_transpose(rows);
    UNROLL for (int row = 0; row < fe4_LANES; row++) {
      int cell = fe4_LANES * v + row;
      if (cell < 2 * fe4_CELLS) {
        (cell < fe4_CELLS ? &r->x : &r->y)->cells[cell % fe4_CELLS] = (i16x8)rows[row];
      }
    }
  }
  fe4_declare_range(&r->x, RANGE_CARRIED);
  fe4_declare_range(&r->y, RANGE_CARRIED);
}

OUTLINE void affine4_scatter(affine *points, const affine4 *a) {
  ASSERT(RANGE_OF(&a->x).below == 0 && RANGE_OF(&a->x).above == 1);
  ASSERT(RANGE_OF(&a->y).below == 0 && RANGE_OF(&a->y).above == 1);
  UNROLL for (int v = 0; v < AFFINE_VECTORS; v++) {
    u32x4 rows[fe4_LANES];
    UNROLL for (int row = 0; row < fe4_LANES; row++) {
      int cell = fe4_LANES * v + row;
      rows[row] = (u32x4)(cell < fe4_CELLS ? &a->x : &a->y)->cells[cell % fe4_CELLS];
    }
    simd_transpose(rows);
    UNROLL for (int lane = 0; lane < fe4_LANES; lane++) {
      simd_store(&points[lane].cells[fe4_LANES * v], rows[lane]);
    }
  }
}

// Reads up to four points as they are. The lanes past `count` repeat the last.
FUNCTION void affine4_read(affine4 *r, const coordinates *const *points, size_t count) {
  field_words x[fe4_LANES];
  field_words y[fe4_LANES];
  UNROLL for (size_t lane = 0; lane < fe4_LANES; lane++) {
    x[lane] = points[MIN(lane, count - 1)]->x;
    y[lane] = points[MIN(lane, count - 1)]->y;
  }
  fe4_read(&r->x, x);
  fe4_read(&r->y, y);
}

FUNCTION void affine4_write(coordinates *r, const affine4 *a) {
  field_words x[fe4_LANES];
  field_words y[fe4_LANES];
  fe4_write(x, &a->x);
  fe4_write(y, &a->y);
  UNROLL for (int lane = 0; lane < fe4_LANES; lane++) {
    r[lane].x = x[lane];
    r[lane].y = y[lane];
  }
}
