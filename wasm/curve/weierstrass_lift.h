// Template, part of weierstrass.h: finds y from x, for p = 3 mod 4. If y^2 has a root, it is
// (y^2)^((p + 1)/4).

typedef struct {
  FE_TYPE x, yy;
} FE(lift);

// Starts from each lane's x, and gives the base for FE(root_power).
FUNCTION void FE(lift_begin)(FE(lift) *lift, FE_TYPE *base, const field_words *known) {
  FE_TYPE b;
  FE(set)(&b, &WEIERSTRASS_B);
  FE(read)(&lift->x, known);
  FE(square)(&lift->yy, &lift->x);
  FE(mul)(&lift->yy, &lift->yy, &lift->x);
  FE(add)(&lift->yy, &lift->yy, &b);
  FE(carry)(&lift->yy, &lift->yy);
  FE(copy)(base, &lift->yy);
}

// Writes x and either y, and returns the lanes in which they are a point.
FUNCTION unsigned FE(lift_end)(field_words *x, field_words *y, FE(lift) *lift,
                               const FE_TYPE *power) {
  FE_TYPE check;
  FE(square)(&check, power);
  FE(write)(x, &lift->x);
  FE(write)(y, power);
  return FE(equal)(&check, &lift->yy);
}

#undef FE
#undef FE_TYPE
