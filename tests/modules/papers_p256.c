#include "papers_counts.h"

#include "params/p256.h"

#include "curve/weierstrass.h"

#include "papers_exports.h"

// The shipped exports too, so that whole verifications can be counted.
#include "modules/ecdsa_exports.h"
