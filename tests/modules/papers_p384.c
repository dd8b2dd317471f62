#include "papers_counts.h"

#include "params/p384.h"

#include "curve/weierstrass.h"

#include "papers_exports.h"
