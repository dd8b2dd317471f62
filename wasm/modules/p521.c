// The module of batchsig/p521.
#include "params/p521.h"

#include "modules/ecdsa_exports.h"
