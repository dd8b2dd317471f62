// ECDSA (FIPS 186-5, SEC 1): R - (r/s) Q - (e/s) G = 0, where r = x(R) modulo n.
// Include a file from params/ first.
#pragma once

#include "scheme/ecdsa_formats.h"

#include "hash/sha256.h"
#include "hash/sha512.h"
#include "msm/secret_multiply.h"

// An item's form is two bytes: whether its message is a digest already, and its recovery number.
enum { FORM_IS_DIGEST, FORM_RECOVERY, FORM_BYTES };

// The first SCALAR_BITS bits of some bytes, as an integer. Constant time in their values.
OUTLINE void ecdsa_leading_bits(scalar *r, span bytes) {
  enum { SPARE = 8 * SCALAR_BYTES - SCALAR_BITS };
  ecdsa_read_integer(r, (span){bytes.bytes, MIN(bytes.length, SCALAR_BYTES)});
  if (SPARE > 0 && bytes.length >= SCALAR_BYTES) {
    NO_UNROLL for (int i = 0; i < SCALAR_WORDS; i++) {
      uint64_t next = i + 1 < SCALAR_WORDS ? r->w[i + 1] : 0;
      r->w[i] = (uint32_t)((r->w[i] | next << 32) >> SPARE);
    }
  }
}

FUNCTION void ecdsa_digest_scalar(scalar *e, span digest) {
  ecdsa_leading_bits(e, digest);
  scalar_reduce_once(e, e, 0);
}

FUNCTION status ecdsa_parse_key(parsed_point *key, span bytes, uint32_t flags) {
  static const status faults[] = {STATUS_KEY_LENGTH, STATUS_KEY_ENCODING, STATUS_KEY_OFF_CURVE};
  (void)flags;
  return ecdsa_parse_point(key, bytes, faults);
}

// Until the equation is completed, it holds r as the key's scalar and s as the generator's.
FUNCTION status ecdsa_parse_signature(parsed_point *commitment, equation *partial,
                                      const item *signed_item, uint32_t flags) {
  if (signed_item->form.length != FORM_BYTES) {
    return STATUS_SIGNATURE_LENGTH;
  }
  format shape = flags >> FORMAT_SHIFT & FLAG_FIELD_MASK;
  scalar *s = &partial->generator_scalar;
  status read = ecdsa_read_signature(commitment, &partial->key_scalar, s, signed_item->signature,
                                     shape, signed_item->form.bytes[FORM_RECOVERY]);
  return read == STATUS_PENDING && (flags & FLAG_LOW_S) && ecdsa_is_high(s) ? STATUS_HIGH_S : read;
}

// Hashes the messages to digests in the arena. Returns the first, and sets the distance between
// them.
FUNCTION span ecdsa_hash_many(size_t *stride, hash function, const hash_message *messages,
                              size_t count, arena *memory) {
  if (function == HASH_SHA224 || function == HASH_SHA256) {
    const sha256_prefix start =
        function == HASH_SHA224 ? sha256_truncated_prefix() : sha256_empty_prefix();
    sha256_digest *digests = ARENA_NEW(memory, sha256_digest, count);
    sha256_hash_many(digests, &start, messages, count);
    *stride = sha256_SIZE;
    return (span){(const uint8_t *)digests, function == HASH_SHA224 ? 28 : sha256_SIZE};
  }
  // The host hashes with any other function itself.
  REQUIRE(function == HASH_SHA384 || function == HASH_SHA512 || count == 0);
  const sha512_prefix start =
      function == HASH_SHA384 ? sha512_truncated_prefix() : sha512_empty_prefix();
  sha512_digest *digests = ARENA_NEW(memory, sha512_digest, count);
  sha512_hash_many(digests, &start, messages, count);
  *stride = sha512_SIZE;
  return (span){(const uint8_t *)digests, function == HASH_SHA384 ? 48 : sha512_SIZE};
}

FUNCTION void ecdsa_complete(equation *equations, const item *items, const uint32_t *chosen,
                             size_t count, uint32_t flags, arena *memory) {
  hash_message *messages = ARENA_NEW(memory, hash_message, count);
  scalar *minus_s = ARENA_NEW(memory, scalar, count);
  size_t message_count = 0;
  for (size_t i = 0; i < count; i++) {
    const item *signed_item = &items[chosen[i]];
    messages[message_count] = (hash_message){{signed_item->message}};
    message_count += !signed_item->form.bytes[FORM_IS_DIGEST];
    scalar_negate(&minus_s[i], &equations[chosen[i]].generator_scalar);
  }
  size_t stride;
  span digest = ecdsa_hash_many(&stride, flags >> HASH_SHIFT & FLAG_FIELD_MASK, messages,
                                message_count, memory);
  scalar_factor *inverses = ARENA_NEW(memory, scalar_factor, count);
  scalar_invert_many_vartime(inverses, minus_s, count);

  for (size_t i = 0; i < count; i++) {
    const item *signed_item = &items[chosen[i]];
    equation *done = &equations[chosen[i]];
    if (signed_item->form.bytes[FORM_IS_DIGEST]) {
      ecdsa_digest_scalar(&done->generator_scalar, signed_item->message);
    } else {
      ecdsa_digest_scalar(&done->generator_scalar, digest);
      digest.bytes += stride;
    }
    scalar_mul_factor(&done->generator_scalar, &done->generator_scalar, &inverses[i]);
    scalar_mul_factor(&done->key_scalar, &done->key_scalar, &inverses[i]);
  }
}

FUNCTION bool ecdsa_fits(const point *sum, const coordinates *partial) {
  field_words wrapped;
  return point_has_x_vartime(sum, &partial->x) ||
         (ecdsa_lift_r(&wrapped, partial->x.w, 1) && point_has_x_vartime(sum, &wrapped));
}

static const scheme ECDSA = {true, ecdsa_parse_key, ecdsa_parse_signature, ecdsa_complete,
                             ecdsa_fits};

// The functions below leave secrets on the stack, which the caller wipes. Their results lie in the
// arena.

// Is 0 < a < n? That much of a secret may show.
FUNCTION bool ecdsa_is_usable(const scalar *a) {
  bool usable = scalar_is_invertible(a);
  DECLASSIFY(&usable, sizeof(usable));
  return usable;
}

FUNCTION bool ecdsa_take_secret(scalar *secret, span *fields) {
  span bytes = take_field(fields);
  REQUIRE(bytes.length == SCALAR_BYTES);
  ecdsa_read_integer(secret, bytes);
  return ecdsa_is_usable(secret);
}

// `fields` holds the secret key. The result is the whole point, or empty if the key is out of
// range.
FUNCTION span ecdsa_public_key(span fields, arena *memory) {
  uint8_t *public_key = ARENA_NEW(memory, uint8_t, SEC1_WHOLE_BYTES);
  scalar secret;
  if (!ecdsa_take_secret(&secret, &fields)) {
    return (span){public_key, 0};
  }
  coordinates key;
  generator_multiply_secret(&key, &secret, memory);
  sec1_write_whole(public_key, &key);
  return (span){public_key, SEC1_WHOLE_BYTES};
}

// `fields` holds the secret key, the digest, a candidate nonce of RFC 6979, and one byte that is 1
// to keep s low. The result is r, s, the recovery number and x(R). It is empty if the key is out of
// range, and one byte if the next candidate is needed.
FUNCTION span ecdsa_sign(span fields, arena *memory) {
  enum { LENGTH = 2 * SCALAR_BYTES + 1 + FIELD_BYTES };
  uint8_t *result = ARENA_NEW_ZEROED(memory, uint8_t, LENGTH);
  scalar secret;
  scalar e;
  scalar nonce;
  if (!ecdsa_take_secret(&secret, &fields)) {
    return (span){result, 0};
  }
  ecdsa_digest_scalar(&e, take_field(&fields));
  ecdsa_leading_bits(&nonce, take_field(&fields));
  span low_s = take_field(&fields);
  REQUIRE(low_s.length == 1);
  if (!ecdsa_is_usable(&nonce)) {
    return (span){result, 1};
  }

  coordinates commitment;
  scalar r;
  scalar s;
  generator_multiply_secret(&commitment, &nonce, memory);
  uint32_t recovery = 2 * ecdsa_reduce_x(&r, &commitment.x) + (commitment.y.w[0] & 1);
  scalar_mul(&s, &r, &secret);
  scalar_add(&s, &s, &e);
  scalar_invert(&nonce, &nonce, CONSTANT_TIME);
  scalar_mul(&s, &s, &nonce);
  if (!ecdsa_is_usable(&r) || !ecdsa_is_usable(&s)) {
    return (span){result, 1};
  }
  uint32_t flip = low_s.bytes[0] & (uint32_t)ecdsa_is_high(&s);
  scalar_negate_if(&s, flip);

  words_to_bytes(result, SCALAR_BYTES, r.w, BYTES_BIG_ENDIAN);
  words_to_bytes(result + SCALAR_BYTES, SCALAR_BYTES, s.w, BYTES_BIG_ENDIAN);
  result[2 * SCALAR_BYTES] = (uint8_t)(recovery ^ flip);
  words_to_bytes(result + 2 * SCALAR_BYTES + 1, FIELD_BYTES, commitment.x.w, BYTES_BIG_ENDIAN);
  return (span){result, LENGTH};
}
