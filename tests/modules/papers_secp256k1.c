#include "papers_counts.h"

#include "params/secp256k1.h"

#include "curve/weierstrass.h"

#include "papers_exports.h"
