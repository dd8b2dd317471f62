// The strict DER of a signature: a sequence of two integers.
#pragma once

#include "support/base.h"

enum { DER_INTEGER = 0x02, DER_SEQUENCE = 0x30 };

// Takes a value with this tag from the front of `bytes`, if one is there with its length in the
// shortest form. No signature needs more than one byte for that.
FUNCTION bool der_take(span *content, span *bytes, uint8_t tag) {
  if (bytes->length < 2 || bytes->bytes[0] != tag) {
    return false;
  }
  size_t header = 2;
  size_t length = bytes->bytes[1];
  if (length == 0x81 && bytes->length > 2 && bytes->bytes[2] >= 0x80) {
    length = bytes->bytes[header++];
  } else if (length >= 0x80) {
    return false;
  }
  if (length > bytes->length - header) {
    return false;
  }
  *content = (span){bytes->bytes + header, length};
  *bytes = (span){bytes->bytes + header + length, bytes->length - header - length};
  return true;
}

// Takes an integer that is not negative and has no needless zero. Gives its big-endian bytes.
FUNCTION bool der_take_integer(span *value, span *bytes) {
  if (!der_take(value, bytes, DER_INTEGER) || value->length == 0 || value->bytes[0] >= 0x80) {
    return false;
  }
  if (value->length > 1 && value->bytes[0] == 0) {
    *value = (span){value->bytes + 1, value->length - 1};
    return value->bytes[0] >= 0x80;
  }
  return true;
}

FUNCTION bool der_read_signature(span *r, span *s, span bytes) {
  span sequence;
  return der_take(&sequence, &bytes, DER_SEQUENCE) && bytes.length == 0 &&
         der_take_integer(r, &sequence) && der_take_integer(s, &sequence) && sequence.length == 0;
}
