// Straus's method, for few terms: each gets a small table, and all share the doublings.
#pragma once

#include "msm/interleave.h"

enum {
  STRAUS_WIDTH = 5,
  // More terms than this are summed in turns, which bounds the tables' memory.
  STRAUS_MAX_TERMS = 256,
};

// Writes rows for the terms, and returns how many. Their tables, which share one inversion, and
// their digits stay in the arena.
FUNCTION size_t straus_rows(naf_row *rows, const term *terms, size_t count, arena *memory) {
  if (count == 0) {
    return 0;
  }
  size_t *starts = ARENA_NEW(memory, size_t, count + 1);
  point *multiples = ARENA_NEW(memory, point, NAF_TABLE_SIZE(STRAUS_WIDTH) * count);
  starts[0] = 0;
  for (size_t i = 0; i < count; i++) {
    size_t size = NAF_TABLE_SIZE(terms[i].is_randomiser ? RANDOMISER_NAF_WIDTH : STRAUS_WIDTH);
    point_from_coordinates(&multiples[starts[i]], terms[i].base);
    naf_odd_multiples(&multiples[starts[i]], size);
    starts[i + 1] = starts[i] + size;
  }
  addend *tables = ARENA_NEW(memory, addend, starts[count]);
  points_to_addends_vartime(tables, multiples, starts[count], memory);

  size_t row_count = 0;
  for (size_t i = 0; i < count; i++) {
    const addend *table = &tables[starts[i]];
    multiplier parts[SCALAR_PARTS];
    if (terms[i].is_randomiser) {
      // Splitting would spoil a sparse one.
      multiplier_set_signed(&parts[0], &terms[i].k);
      rows[row_count++] = naf_recode(table, &parts[0], RANDOMISER_NAF_WIDTH, memory);
      continue;
    }
    scalar_split_vartime(parts, &terms[i].k);
    for (int part = 0; part < SCALAR_PARTS; part++) {
      if (part > 0) {
        addend *next = ARENA_NEW(memory, addend, NAF_TABLE_SIZE(STRAUS_WIDTH));
        addends_next_part(next, table, NAF_TABLE_SIZE(STRAUS_WIDTH));
        table = next;
      }
      rows[row_count++] = naf_recode(table, &parts[part], STRAUS_WIDTH, memory);
    }
  }
  return row_count;
}

FUNCTION void straus_turn(point *sum, const scalar *generator_scalar, const term *terms,
                          size_t count, arena *memory) {
  size_t mark = memory->used;
  naf_row *rows = ARENA_NEW(memory, naf_row, SCALAR_PARTS * count + GENERATOR_ROWS);
  size_t row_count = straus_rows(rows, terms, count, memory);
  point_set_identity(sum);
  interleave_finish_vartime(sum, rows, row_count, naf_longest(rows, row_count), generator_scalar,
                            memory);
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
