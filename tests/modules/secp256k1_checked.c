#include "params/secp256k1.h"

#include "weierstrass_exports.h"
