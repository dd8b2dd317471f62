#include "params/p256.h"

#include "weierstrass_exports.h"
