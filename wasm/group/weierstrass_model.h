// What element.h needs of a short Weierstrass curve. Include a file from params/ first.
#pragma once

#include "curve/sec1.h"

#include "batch/batch.h"

// b is not zero, so this is no point of the curve. SEC 1 encodes the identity as one zero byte.
static const coordinates ELEMENT_IDENTITY = {{{0}}, {{0}}};

enum { ELEMENT_MAX_BYTES = SEC1_WHOLE_BYTES };

OUTLINE void element_from_point(coordinates *r, const point *a) {
  point_to_coordinates(r, a);
  words_select(r->x.w, r->x.w, FIELD_ZERO.w, a->is_identity, FIELD_WORDS);
  words_select(r->y.w, r->y.w, FIELD_ZERO.w, a->is_identity, FIELD_WORDS);
}

// a is not the identity.
OUTLINE void addend_from_point(addend *r, const point *a) {
  fe inverse;
  fe_invert(&inverse, &a->z, CONSTANT_TIME);
  point_rescale(r, &a->x, &a->y, &inverse);
}

// Returns the length, which shows whether a is the identity: no other point has y = 0.
FUNCTION size_t element_write(uint8_t *bytes, const coordinates *a, bool compressed) {
  bool is_identity = words_is_zero(a->y.w, FIELD_WORDS);
  DECLASSIFY(&is_identity, sizeof(is_identity));
  if (is_identity) {
    bytes[0] = 0;
    return 1;
  }
  sec1_write_whole(bytes, a);
  if (!compressed) {
    return SEC1_WHOLE_BYTES;
  }
  bytes[0] = (uint8_t)(2 + (a->y.w[0] & 1));
  return SEC1_COMPRESSED_BYTES;
}

FUNCTION status element_parse_vartime(parsed_point *r, span bytes) {
  r->form = POINT_WHOLE;
  if (bytes.length == 1 && bytes.bytes[0] == 0) {
    r->whole = ELEMENT_IDENTITY;
    return STATUS_PENDING;
  }
  switch (sec1_read(&r->compressed, &r->whole, bytes)) {
  case SEC1_COMPRESSED:
    r->form = POINT_COMPRESSED;
    return STATUS_PENDING;
  case SEC1_WHOLE:
    return STATUS_PENDING;
  case SEC1_WRONG_LENGTH:
    return STATUS_KEY_LENGTH;
  case SEC1_MISENCODED:
    return STATUS_KEY_ENCODING;
  default:
    return STATUS_KEY_OFF_CURVE;
  }
}

// Writes either square root of a, and returns whether there is one.
FUNCTION bool field_root_vartime(field_words *r, const fe *a) {
  fe power = *a;
  fe root;
  fe_root_power(&power, 1);
  fe_finish_root_vartime(&root, a, &power);
  fe_write(r, &root);
  fe_square(&root, &root);
  return fe_equal(&root, a);
}
