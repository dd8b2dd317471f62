#include "params/ed25519.h"

#include "edwards_exports.h"
