// The base field of a module, in two forms with the same operations (element.h):
//   fe   one element, for work that is a single chain of operations
//   fe4  four independent elements, one in each SIMD lane
// Include a file from params/ first. Values enter and leave as `field_words`, plain integers.
#pragma once

#include "field/inverse.h"
#include "field/limb_range.h"

enum { FIELD_BYTES = DIV_CEIL(FIELD_BITS, 8) };

static const field_words FIELD_ZERO = {{0}};
static const field_words FIELD_ONE = {{1}};

#define FE(name) fe_##name
#define FE_TYPE fe
#include "field/serial.h"

#include "field/element.h"
#undef FE
#undef FE_TYPE

#define FE(name) fe4_##name
#define FE_TYPE fe4
#include "field/lanes.h"

#include "field/element.h"
#undef FE
#undef FE_TYPE

INLINE bool field_is_canonical(const field_words *a) {
  return words_is_less(a->w, FIELD_MODULUS.w, FIELD_WORDS);
}

// a is canonical. Zero stays zero.
FUNCTION void field_negate_vartime(field_words *a) {
  if (!words_is_zero(a->w, FIELD_WORDS)) {
    words_sub(a->w, FIELD_MODULUS.w, a->w, FIELD_WORDS);
  }
}

// The inverse of zero is zero.
FUNCTION void fe_invert(fe *r, const fe *a, timing mode) {
  field_words value;
  fe_write(&value, a);
  modular_inverse(value.w, value.w, FIELD_MODULUS.w, FIELD_BITS, mode);
  fe_read(r, &value);
}

FUNCTION void fe_invert_vartime(fe *r, const fe *a) {
  fe_invert(r, a, VARIABLE_TIME);
}

// One inversion serves the four lanes, none of which may be zero.
FUNCTION void fe4_invert_vartime(fe4 *r, const fe4 *a) {
  field_words values[fe4_LANES];
  fe elements[fe4_LANES];
  fe inverses[fe4_LANES];
  fe4_write(values, a);
  NO_UNROLL for (int lane = 0; lane < fe4_LANES; lane++) {
    fe_read(&elements[lane], &values[lane]);
  }
  fe_invert_many_vartime(inverses, elements, fe4_LANES);
  NO_UNROLL for (int lane = 0; lane < fe4_LANES; lane++) {
    fe_write(&values[lane], &inverses[lane]);
  }
  fe4_read(r, values);
}
