// The generator times a secret, in constant time: one addition for each signed 4-bit digit, from a
// row of multiples that is read whole.
#pragma once

#include "msm/terms.h"

enum {
  SECRET_WIDTH = 4,
  SECRET_ROWS = DIV_CEIL(SCALAR_BITS + 1, SECRET_WIDTH),
  SECRET_ROW_SIZE = 1 << (SECRET_WIDTH - 1),
};

// Entry j of row i is (j + 1) * 16^i * G. Made on first use.
FUNCTION const addend *secret_generator_table(arena *memory) {
  static addend table[SECRET_ROWS * SECRET_ROW_SIZE];
  static bool ready = false;
  if (!ready) {
    size_t mark = memory->used;
    point *multiples = ARENA_NEW(memory, point, COUNT_OF(table));
    point_from_coordinates(&multiples[0], &CURVE_GENERATOR);
    for (size_t row = 0; row < COUNT_OF(table); row += SECRET_ROW_SIZE) {
      if (row > 0) {
        point_double(&multiples[row], &multiples[row - 1]);
      }
      point_progression_vartime(&multiples[row], &multiples[row], SECRET_ROW_SIZE);
    }
    points_to_addends_vartime(table, multiples, COUNT_OF(table), memory);
    arena_release(memory, mark);
    ready = true;
  }
  return table;
}

// r = k * G. On a Weierstrass curve k is not zero.
OUTLINE void generator_multiply_secret(coordinates *r, const scalar *k, arena *memory) {
  const addend *row = secret_generator_table(memory);
  point sum;
  point_set_identity(&sum);
  NO_UNROLL for (int i = 0; i < SECRET_ROWS; i++, row += SECRET_ROW_SIZE) {
    uint32_t digit = (uint32_t)signed_digit(k, i * SECRET_WIDTH, SECRET_WIDTH);
    uint32_t negative = digit >> 31;
    uint32_t size = (digit ^ mask_from_bit(negative)) + negative;

    addend chosen = row[0];
    NO_UNROLL for (uint32_t j = 1; j < SECRET_ROW_SIZE; j++) {
      addend_replace(&chosen, &row[j], size == j + 1);
    }
    addend_negate_if(&chosen, negative);
    point next;
    point_add_secret(&next, &sum, &chosen);
    point_replace(&sum, &next, size != 0);
  }
  point_to_coordinates(r, &sum);
}
