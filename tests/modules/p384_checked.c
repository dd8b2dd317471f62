#include "params/p384.h"

#define WITHOUT_BUCKETS
#include "weierstrass_exports.h"
