#include "params/p521.h"

#include "weierstrass_exports.h"
