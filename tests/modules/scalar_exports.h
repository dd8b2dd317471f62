// Part of curve_exports.h: scalars. A result overwrites the first operand.
#pragma once

bool EXPORT(scalar_is_canonical)(const scalar *a) {
  return scalar_is_canonical(a);
}

bool EXPORT(scalar_is_invertible)(const scalar *a) {
  return scalar_is_invertible(a);
}

void EXPORT(scalar_add)(scalar *a, const scalar *b) {
  scalar_add(a, a, b);
}

void EXPORT(scalar_negate_if)(scalar *a, uint32_t negate) {
  scalar_negate_if(a, negate);
}

void EXPORT(scalar_mul)(scalar *a, const scalar *b) {
  scalar_mul(a, a, b);
}

void EXPORT(scalar_reduce_wide)(scalar *low, const scalar *high) {
  scalar_reduce_wide(low, low, high);
}

void EXPORT(scalar_invert)(scalar *a, timing mode) {
  modular_inverse(a->w, a->w, SCALAR_MODULUS.w, SCALAR_BITS, mode);
}

// Returns the number of parts.
int EXPORT(scalar_split)(scalar *sizes, int32_t *signed_lengths, const scalar *k) {
  multiplier parts[SCALAR_PARTS];
  scalar_split_vartime(parts, k);
  for (int i = 0; i < SCALAR_PARTS; i++) {
    sizes[i] = parts[i].size;
    signed_lengths[i] = parts[i].negative ? -parts[i].bits : parts[i].bits;
  }
  return SCALAR_PARTS;
}

int32_t EXPORT(signed_digit)(const scalar *k, int position, int width) {
  return signed_digit(k, position, width);
}

// Returns the number of digits.
int EXPORT(straus_recode)(int8_t *digits, const scalar *size, bool negative, int width) {
  multiplier k;
  straus_row row;
  multiplier_set(&k, size, negative);
  straus_recode(&row, NULL, &k, width);
  copy_bytes(digits, row.digits, sizeof(row.digits));
  return row.length;
}
