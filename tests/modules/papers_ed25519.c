#include "papers_counts.h"

#include "params/ed25519.h"

#include "curve/edwards.h"

#include "papers_exports.h"
