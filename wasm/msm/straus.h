// Straus's method, for few terms: one chain of doublings, into which each term adds odd multiples
// from a table of its own, as its width-w non-adjacent form says.
#pragma once

#include "msm/terms.h"

enum {
  STRAUS_WIDTH = 5,
  STRAUS_GENERATOR_WIDTH = 8,
  STRAUS_DIGITS = SCALAR_BITS + 1,
  // More terms than this are summed in turns, which bounds the tables' memory.
  STRAUS_MAX_TERMS = 64,
};

#define STRAUS_TABLE_SIZE(width) ((size_t)1 << ((width) - 2))

// One part of one scalar.
typedef struct {
  const addend *table; // 1, 3, 5, ... times the base
  int length;
  int8_t digits[STRAUS_DIGITS];
} straus_row;

// Digits are zero, or odd and below 2^(width - 1) in size.
FUNCTION void straus_recode(straus_row *row, const addend *table, const multiplier *k, int width) {
  fill_bytes(row->digits, 0, sizeof(row->digits));
  row->table = table;
  row->length = 0;
  uint32_t carry = 0;
  for (int position = 0; position < k->bits || carry != 0;) {
    // Skip the bits that sum to zero with the carry, which then moves on unchanged.
    uint32_t ahead = words_bits(k->size.w, SCALAR_WORDS, position, 31) ^ (0 - carry);
    int skip = __builtin_ctz(ahead | 1U << 31);
    position += skip;
    if (skip == 31) {
      continue;
    }
    uint32_t window = words_bits(k->size.w, SCALAR_WORDS, position, width) + carry;
    carry = window >> (width - 1);
    int digit = (int)window - (int)(carry << width);
    ASSERT(position < STRAUS_DIGITS);
    row->digits[position] = (int8_t)(k->negative ? -digit : digit);
    row->length = position + 1;
    position += width;
  }
}

FUNCTION void straus_odd_multiples(point *r, const coordinates *base, size_t count) {
  point twice;
  point_from_coordinates(&r[0], base);
  point_double(&twice, &r[0]);
  point_progression_vartime(r, &twice, count);
}

// The generator's table for one part of a scalar. All are made on first use.
FUNCTION const addend *straus_generator_table(int part, arena *memory) {
  enum { SIZE = STRAUS_TABLE_SIZE(STRAUS_GENERATOR_WIDTH) };
  static addend tables[SCALAR_PARTS][SIZE];
  static bool ready = false;
  if (!ready) {
    size_t mark = memory->used;
    point *multiples = ARENA_NEW(memory, point, SIZE);
    straus_odd_multiples(multiples, &CURVE_GENERATOR, SIZE);
    points_to_addends_vartime(tables[0], multiples, SIZE, memory);
    for (int next = 1; next < SCALAR_PARTS; next++) {
      addends_next_part(tables[next], tables[next - 1], SIZE);
    }
    arena_release(memory, mark);
    ready = true;
  }
  return tables[part];
}

// Fills rows for at least one term, and returns how many. Their tables stay in the arena.
FUNCTION size_t straus_prepare_terms(straus_row *rows, const term *terms, size_t count,
                                     arena *memory) {
  enum { SIZE = STRAUS_TABLE_SIZE(STRAUS_WIDTH) };
  addend *tables = ARENA_NEW(memory, addend, SCALAR_PARTS * SIZE * count);
  point *multiples = ARENA_NEW(memory, point, SIZE * count);
  for (size_t i = 0; i < count; i++) {
    straus_odd_multiples(&multiples[SIZE * i], terms[i].base, SIZE);
  }
  points_to_addends_vartime(tables, multiples, SIZE * count, memory);

  size_t row_count = 0;
  for (size_t i = 0; i < count; i++) {
    multiplier parts[SCALAR_PARTS];
    scalar_split_vartime(parts, &terms[i].k);
    for (size_t part = 0; part < SCALAR_PARTS && (part == 0 || parts[part].bits > 0); part++) {
      addend *table = &tables[SIZE * (count * part + i)];
      if (part > 0) {
        addends_next_part(table, table - SIZE * count, SIZE);
      }
      straus_recode(&rows[row_count++], table, &parts[part], STRAUS_WIDTH);
    }
  }
  return row_count;
}

OUTLINE void straus_sum_rows(point *sum, const straus_row *rows, size_t count) {
  int length = 0;
  for (size_t i = 0; i < count; i++) {
    length = MAX(length, rows[i].length);
  }
  point_set_identity(sum);
  for (int position = length - 1; position >= 0; position--) {
    point_double(sum, sum);
    for (size_t i = 0; i < count; i++) {
      int digit = (int)rows[i].digits[position];
      if (digit != 0) {
        point_add_addend_vartime(sum, sum, &rows[i].table[__builtin_abs(digit) / 2], digit < 0);
      }
    }
  }
}

FUNCTION void straus_turn(point *sum, const scalar *generator_scalar, const term *terms,
                          size_t count, arena *memory) {
  size_t mark = memory->used;
  straus_row *rows = ARENA_NEW(memory, straus_row, SCALAR_PARTS * (count + 1));
  multiplier parts[SCALAR_PARTS];
  scalar_split_vartime(parts, generator_scalar);
  for (int part = 0; part < SCALAR_PARTS; part++) {
    straus_recode(&rows[part], straus_generator_table(part, memory), &parts[part],
                  STRAUS_GENERATOR_WIDTH);
  }
  size_t term_rows =
      count == 0 ? 0 : straus_prepare_terms(rows + SCALAR_PARTS, terms, count, memory);
  straus_sum_rows(sum, rows, SCALAR_PARTS + term_rows);
  arena_release(memory, mark);
}

OUTLINE void msm_straus_vartime(point *sum, const scalar *generator_scalar, const term *terms,
                                size_t count, arena *memory) {
  straus_turn(sum, generator_scalar, terms, MIN(count, STRAUS_MAX_TERMS), memory);
  for (size_t i = STRAUS_MAX_TERMS; i < count; i += STRAUS_MAX_TERMS) {
    point partial;
    straus_turn(&partial, &SCALAR_ZERO, terms + i, MIN(count - i, STRAUS_MAX_TERMS), memory);
    point_add_vartime(sum, sum, &partial);
  }
}
