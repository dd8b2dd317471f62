// Items as the caller packs them, and what can be wrong with one.
#pragma once

#include "params/protocol.h"
#include "support/base.h"

typedef struct {
  span key;
  span signature;
  span message;
  span form; // what else the scheme needs to know of the item, if anything
} item;

// Takes one field, a little-endian 32-bit length and then its bytes, from the front of `packed`.
FUNCTION span take_field(span *packed) {
  uint32_t length;
  REQUIRE(packed->length >= sizeof(length));
  copy_bytes(&length, packed->bytes, sizeof(length));
  REQUIRE(length <= packed->length - sizeof(length));
  span field = {packed->bytes + sizeof(length), length};
  packed->bytes += sizeof(length) + length;
  packed->length -= sizeof(length) + length;
  return field;
}

FUNCTION item take_item(span *packed, bool has_form) {
  item taken;
  taken.key = take_field(packed);
  taken.signature = take_field(packed);
  taken.message = take_field(packed);
  taken.form = has_form ? take_field(packed) : (span){NULL, 0};
  return taken;
}
