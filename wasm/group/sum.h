// Sums of multiples of elements, in time that depends on them.
//
// The methods below are right only up to a point of small order, as they drop points of order 2.
// Every base here has prime order, so no such point arises, and the sums are exact.
#pragma once

#include "group/element.h"
#include "msm/pippenger.h"
#include "msm/straus.h"

// Overwrites the terms. Returns the counter of the method that it took.
OUTLINE counter elements_sum_vartime(point *sum, term *terms, size_t count, algorithm choice,
                                     arena *memory) {
  scalar generator_scalar = SCALAR_ZERO;
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    if (element_equal(terms[i].base, &CURVE_GENERATOR)) {
      scalar_add(&generator_scalar, &generator_scalar, &terms[i].k);
    } else if (!element_equal(terms[i].base, &ELEMENT_IDENTITY)) {
      terms[kept++] = terms[i];
    }
  }
  if (choice == ALGORITHM_PIPPENGER || (choice == ALGORITHM_AUTO && kept >= CURVE_BUCKETS_FROM)) {
    msm_pippenger_vartime(sum, &generator_scalar, terms, kept, memory);
    return COUNTER_PIPPENGER_SUMS;
  }
  msm_straus_vartime(sum, &generator_scalar, terms, kept, memory);
  return COUNTER_ISET_SUMS;
}
