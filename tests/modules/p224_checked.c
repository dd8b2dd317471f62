#include "params/p224.h"

#define WITHOUT_BUCKETS
#include "weierstrass_exports.h"
