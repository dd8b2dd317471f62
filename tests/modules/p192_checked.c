#include "params/p192.h"

#define WITHOUT_BUCKETS
#include "weierstrass_exports.h"
