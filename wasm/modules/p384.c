// The module of batchsig/p384.
#include "params/p384.h"

#include "modules/ecdsa_exports.h"

#include "group/weierstrass_model.h"
#include "modules/group_exports.h"
