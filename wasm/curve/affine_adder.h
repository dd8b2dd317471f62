// Many independent additions on y^2 = x^3 + AFFINE_A x + b, four to a vector and with one
// inversion for all: five products and a square each.
#pragma once

#include "curve/affine.h"

// Four additions, between the two passes.
typedef struct {
  affine4 left;
  fe4 x_sum;
  fe4 run;  // the slope's denominator
  fe4 rise; // its numerator, times the runs of all earlier groups
} affine_group;

typedef struct {
  // The caller fills these. Their length is the capacity, a multiple of four.
  affine *left;
  affine *right;
  // The adder fills these.
  affine *sums;
  uint8_t *cancelled; // for each group, the lanes whose sum is the identity

  affine_group *groups;
  // Equal x coordinates are looked for only once a zero product has shown that there are some.
  bool expects_equal_x;
} affine_adder;

FUNCTION affine_adder affine_adder_new(size_t capacity, arena *memory) {
  ASSERT(capacity % fe4_LANES == 0);
  affine_adder adder = {.expects_equal_x = false};
  adder.left = ARENA_NEW(memory, affine, capacity);
  adder.right = ARENA_NEW(memory, affine, capacity);
  adder.sums = ARENA_NEW(memory, affine, capacity);
  adder.cancelled = ARENA_NEW(memory, uint8_t, capacity / fe4_LANES);
  adder.groups = ARENA_NEW(memory, affine_group, capacity / fe4_LANES);
  return adder;
}

INLINE bool affine_adder_cancelled(const affine_adder *adder, size_t index) {
  return adder->cancelled[index / fe4_LANES] >> (index % fe4_LANES) & 1;
}

// Gives the tangent's slope to lanes that add a point to itself, and a run of 1 to lanes that add
// a point to its opposite, which it returns. A point of order 2 is its own opposite.
OUTLINE unsigned affine_group_mend(affine_group *group, const affine4 *right) {
  unsigned same_x = fe4_is_zero(&group->run);
  if (same_x == 0) {
    return 0;
  }
  fe4 y_sum;
  fe4_add(&y_sum, &group->left.y, &right->y);
  fe4_carry(&y_sum, &y_sum);
  unsigned opposite = same_x & fe4_is_zero(&y_sum);

  fe4 tangent;
  fe4 constant;
  fe4_square(&tangent, &group->left.x);
  fe4_scale(&tangent, &tangent, 3);
  fe4_carry(&tangent, &tangent);
  fe4_set(&constant, &AFFINE_A);
  fe4_add(&tangent, &tangent, &constant);
  fe4_carry(&tangent, &tangent);
  fe4_replace(&group->rise, &tangent, same_x);
  fe4_replace(&group->run, &y_sum, same_x);
  fe4_set(&constant, &FIELD_ONE);
  fe4_replace(&group->run, &constant, opposite);
  return opposite;
}

// The first pass: the slopes as fractions, and the product of their denominators.
OUTLINE void affine_adder_slopes(affine_adder *adder, fe4 *product, size_t group_count) {
  fe4_set(product, &FIELD_ONE);
  for (size_t i = 0; i < group_count; i++) {
    affine_group *group = &adder->groups[i];
    affine4 right;
    affine4_gather(&group->left, &adder->left[fe4_LANES * i]);
    affine4_gather(&right, &adder->right[fe4_LANES * i]);
    fe4_add(&group->x_sum, &right.x, &group->left.x);
    fe4_sub(&group->run, &right.x, &group->left.x);
    fe4_sub(&group->rise, &right.y, &group->left.y);
    adder->cancelled[i] = adder->expects_equal_x ? (uint8_t)affine_group_mend(group, &right) : 0;
    fe4_mul(&group->rise, &group->rise, product);
    fe4_mul(product, product, &group->run);
  }
}

// sums[i] = left[i] + right[i] for each i below `count`, which is at least 1.
OUTLINE void affine_adder_run_vartime(affine_adder *adder, size_t count) {
  for (size_t i = count; i % fe4_LANES != 0; i++) {
    affine_copy(&adder->left[i], &adder->left[count - 1]);
    affine_copy(&adder->right[i], &adder->right[count - 1]);
  }
  size_t group_count = DIV_CEIL(count, fe4_LANES);

  fe4 inverse;
  affine_adder_slopes(adder, &inverse, group_count);
  if (fe4_is_zero(&inverse)) {
    adder->expects_equal_x = true;
    affine_adder_slopes(adder, &inverse, group_count);
  }
  fe4_invert_vartime(&inverse, &inverse);

  for (size_t i = group_count; i-- > 0;) {
    const affine_group *group = &adder->groups[i];
    fe4 slope;
    affine4 sum;
    fe4_mul(&slope, &group->rise, &inverse);
    fe4_square(&sum.x, &slope);
    fe4_mul(&inverse, &inverse, &group->run);
    fe4_sub(&sum.x, &sum.x, &group->x_sum);
    fe4_carry(&sum.x, &sum.x);
    fe4_sub(&sum.y, &group->left.x, &sum.x);
    fe4_mul(&sum.y, &sum.y, &slope);
    fe4_sub(&sum.y, &sum.y, &group->left.y);
    fe4_carry(&sum.y, &sum.y);
    affine4_scatter(&adder->sums[fe4_LANES * i], &sum);
  }
}
