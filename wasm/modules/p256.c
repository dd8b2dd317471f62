// The module of batchsig/p256.
#include "params/p256.h"

#include "modules/ecdsa_exports.h"

#include "group/weierstrass_model.h"
#include "modules/group_exports.h"
