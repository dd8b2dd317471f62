// Part of curve_exports.h: points, which stay in numbered registers between calls, and their sums.
#pragma once

static point point_registers[REGISTER_COUNT];
#define AT(index) (&point_registers[index])

// The identity of a curve of prime order has no coordinates. It is written as zeros.
OUTLINE void write_point(coordinates *r, const point *a) {
  if (CURVE_COFACTOR == 1 && point_is_small_vartime(a)) {
    *r = (coordinates){FIELD_ZERO, FIELD_ZERO};
  } else {
    point_to_coordinates(r, a);
  }
}

void EXPORT(point_read)(int r, const coordinates *a) {
  point_from_coordinates(AT(r), a);
}

void EXPORT(point_write)(coordinates *r, int a) {
  write_point(r, AT(a));
}

void EXPORT(point_set_identity)(int r) {
  point_set_identity(AT(r));
}

bool EXPORT(point_is_small)(int a) {
  return point_is_small_vartime(AT(a));
}

void EXPORT(point_negate)(int a) {
  point_negate(AT(a));
}

void EXPORT(point_double)(int r, int a) {
  point_double(AT(r), AT(a));
}

void EXPORT(point_add)(int r, int a, int b) {
  point_add_vartime(AT(r), AT(a), AT(b));
}

// Here and in the next function, b is not the identity.
void EXPORT(point_add_addend)(int r, int a, int b, bool subtract) {
  addend prepared;
  points_to_addends_vartime(&prepared, AT(b), 1, &host_memory);
  point_add_addend_vartime(AT(r), AT(a), &prepared, subtract);
}

void EXPORT(point_add_secret)(int r, int a, int b, bool subtract) {
  addend prepared;
  points_to_addends_vartime(&prepared, AT(b), 1, &host_memory);
  addend_negate_if(&prepared, subtract);
  point_add_secret(AT(r), AT(a), &prepared);
}

void EXPORT(decompress)(coordinates *points, bool *exists, const field_words *known,
                        const bool *other_is_odd, size_t count) {
  compressed_point *compressed = ARENA_NEW(&host_memory, compressed_point, count);
  NO_UNROLL for (size_t i = 0; i < count; i++) {
    compressed[i] = (compressed_point){known[i], other_is_odd[i]};
  }
  points_decompress_vartime(points, exists, compressed, count);
}

OUTLINE void map_to_affine(affine *r, const coordinates *points, size_t count) {
  size_t group_count = DIV_CEIL(count, fe4_LANES);
  const coordinates **addresses = ARENA_NEW(&host_memory, const coordinates *, count);
  affine4 *groups = ARENA_NEW(&host_memory, affine4, group_count);
  NO_UNROLL for (size_t i = 0; i < count; i++) {
    addresses[i] = &points[i];
  }
  coordinates_to_affine4(groups, addresses, count, &host_memory);
  NO_UNROLL for (size_t i = 0; i < group_count; i++) {
    affine4_scatter(&r[fe4_LANES * i], &groups[i]);
  }
}

// Takes pairs of points to the affine adder, and their sums back. None is negligible.
void EXPORT(affine_add)(coordinates *sums, bool *cancelled, const coordinates *left,
                        const coordinates *right, size_t count) {
  affine_adder adder = affine_adder_new(DIV_CEIL(count, fe4_LANES) * fe4_LANES, &host_memory);
  map_to_affine(adder.left, left, count);
  map_to_affine(adder.right, right, count);
  affine_adder_run_vartime(&adder, count);
  NO_UNROLL for (size_t i = 0; i < count; i++) {
    coordinates mapped[fe4_LANES];
    point sum;
    affine_write4(mapped, &adder.sums[i - i % fe4_LANES]);
    point_set_identity(&sum);
    cancelled[i] = affine_adder_cancelled(&adder, i);
    if (!cancelled[i]) {
      point_add_affine_vartime(&sum, &mapped[i % fe4_LANES]);
    }
    write_point(&sums[i], &sum);
  }
}

OUTLINE const term *make_terms(const coordinates *bases, const scalar *scalars, size_t count) {
  term *terms = ARENA_NEW(&host_memory, term, count);
  NO_UNROLL for (size_t i = 0; i < count; i++) {
    terms[i] = (term){&bases[i], scalars[i]};
  }
  return terms;
}

void EXPORT(straus)(int r, const scalar *generator_scalar, const coordinates *bases,
                    const scalar *scalars, size_t count) {
  msm_straus_vartime(AT(r), generator_scalar, make_terms(bases, scalars, count), count,
                     &host_memory);
}

void EXPORT(pippenger)(int r, const scalar *generator_scalar, const coordinates *bases,
                       const scalar *scalars, size_t count) {
  msm_pippenger_vartime(AT(r), generator_scalar, make_terms(bases, scalars, count), count,
                        &host_memory);
}

void EXPORT(multiply_secret)(coordinates *r, const scalar *k) {
  generator_multiply_secret(r, k, &host_memory);
}

#undef AT
