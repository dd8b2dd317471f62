// The exports behind `.group`. Include a *_model.h file from group/, and batch_exports.h, first.
//
// The input is fields. Residues and elements travel as the bytes of their structures, and the host
// passes only canonical residues, and elements and tables that came from here.
#pragma once

#include "group/claims.h"
#include "group/residue.h"
#include "modules/batch_exports.h"

// The next field, which holds `count` values.
OUTLINE const void *take_values(size_t count, size_t size) {
  span field = take_field(&host_input);
  REQUIRE(field.length == (uint64_t)count * size);
  return field.bytes;
}

// Room for the result, in the arena, where `wipe` reaches it.
OUTLINE void *result_room(const span **result, size_t size) {
  uint8_t *room = ARENA_NEW(&host_memory, uint8_t, size);
  *result = host_result((span){room, size});
  return room;
}

#define TAKE(type, count) ((const type *)take_values(count, sizeof(type)))

const span *EXPORT(residue_calculate)(bool modulo_p, arithmetic kind) {
  const span *result;
  const residue *operands = TAKE(residue, 2);
  residue_calculate(result_room(&result, sizeof(residue)), modulo_p, kind, operands, operands + 1);
  return result;
}

const span *EXPORT(residue_reduce)(bool modulo_p) {
  const span *result;
  residue_reduce(result_room(&result, sizeof(residue)), modulo_p, take_field(&host_input));
  return result;
}

// The even square root, or nothing.
const span *EXPORT(field_root)(void) {
  fe value;
  fe_read(&value, TAKE(field_words, 1));
  field_words *root = ARENA_NEW(&host_memory, field_words, 1);
  bool exists = field_root_vartime(root, &value);
  if (root->w[0] & 1) {
    field_negate_vartime(root);
  }
  return host_result((span){(const uint8_t *)root, exists ? sizeof(*root) : 0});
}

const span *EXPORT(element_constant)(bool is_generator) {
  const coordinates *element = is_generator ? &CURVE_GENERATOR : &ELEMENT_IDENTITY;
  return host_result((span){(const uint8_t *)element, sizeof(*element)});
}

// The element, or one byte: the status that says why there is none.
const span *EXPORT(element_decode)(void) {
  const span *result;
  span encoding = take_field(&host_input);
  uint8_t *fault = ARENA_NEW(&host_memory, uint8_t, 1);
  coordinates *element = result_room(&result, sizeof(coordinates));
  elements_decode_vartime(element, fault, &encoding, 1, NULL, &host_memory);
  return *fault == STATUS_PENDING ? result : host_result((span){fault, 1});
}

const span *EXPORT(element_encode)(bool compressed) {
  uint8_t *bytes = ARENA_NEW(&host_memory, uint8_t, ELEMENT_MAX_BYTES);
  return host_result((span){bytes, element_write(bytes, TAKE(coordinates, 1), compressed)});
}

const span *EXPORT(element_add)(bool subtract) {
  const span *result;
  const coordinates *a = TAKE(coordinates, 1);
  coordinates b = *TAKE(coordinates, 1);
  if (subtract) {
    element_negate(&b);
  }
  element_add(result_room(&result, sizeof(coordinates)), a, &b);
  return result;
}

// The input is the scalars, then the elements.
const span *EXPORT(element_msm)(timing mode, size_t count) {
  const span *result;
  const scalar *k = TAKE(scalar, count);
  const coordinates *bases = TAKE(coordinates, count);
  coordinates *r = result_room(&result, sizeof(coordinates));
  if (mode == CONSTANT_TIME) {
    element_msm(r, k, bases, count, &host_memory);
    return result;
  }
  term *terms = ARENA_NEW(&host_memory, term, count);
  for (size_t i = 0; i < count; i++) {
    terms[i] = (term){&bases[i], k[i], false};
  }
  point sum;
  elements_sum_vartime(&sum, terms, count, ALGORITHM_AUTO, &host_memory);
  element_from_point(r, &sum);
  return result;
}

size_t EXPORT(table_entry_size)(void) {
  return sizeof(addend);
}

// The input is the base, which is not the identity.
const span *EXPORT(table_fill)(int width, int passes) {
  const span *result;
  radix_layout layout = {width, passes};
  addend *table = result_room(&result, radix_table_size(layout) * sizeof(addend));
  radix_table_fill_vartime(table, TAKE(coordinates, 1), layout, &host_memory);
  return result;
}

// The input is an empty field, whose length aligns the next, then the table and the scalar.
const span *EXPORT(table_multiply)(timing mode, int width, int passes) {
  const span *result;
  radix_layout layout = {width, passes};
  take_field(&host_input);
  const addend *table = TAKE(addend, radix_table_size(layout));
  point product;
  radix_sum(&product, table, TAKE(scalar, 1), 1, layout, mode);
  element_from_point(result_room(&result, sizeof(coordinates)), &product);
  return result;
}

static claim_batch current_claims;

// The input is `count` items, then KEY_SEED_BYTES of secret random bytes. Returns room that the
// host fills with random bytes, for claims_decode.
const span *EXPORT(claims_parse)(size_t count) {
  const span *room;
  REQUIRE(host_input.length >= KEY_SEED_BYTES);
  span packed = {host_input.bytes, host_input.length - KEY_SEED_BYTES};
  current_claims = (claim_batch){.count = count,
                                 .counters = module_verifier.counters,
                                 .key_seed = packed.bytes + packed.length};
  claims_parse(&current_claims, packed, &host_memory);
  current_sums = NULL;
  result_room(&room, current_claims.point_count * MEMBERSHIP_RANDOM_BYTES);
  return room;
}

// Returns the statuses, which later calls update in place.
const uint8_t *EXPORT(claims_decode)(const uint8_t *random) {
  claims_decode(&current_claims, random, &host_memory);
  return current_claims.statuses;
}

// Returns room that the host fills with randomisers, for claims_weigh.
const span *EXPORT(claims_randomisers)(void) {
  const span *room;
  result_room(&room, current_claims.equation_count * RANDOMISER_BYTES);
  return room;
}

// The sums then go in the slots of batch_exports.h.
void EXPORT(claims_weigh)(const uint8_t *random) {
  claims_weigh(&current_claims, random);
  current_sums = ARENA_NEW(&host_memory, point, SUM_SLOTS);
}

void EXPORT(claims_sum)(size_t slot, size_t start, size_t end, algorithm choice) {
  claims_sum(&current_claims, sum_in(slot), start, end, choice, &host_memory);
}

void EXPORT(claims_check_each)(size_t start, size_t end) {
  claims_check_each(&current_claims, start, end, &host_memory);
}
