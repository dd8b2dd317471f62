// The module of batchsig/p224.
#include "params/p224.h"

#include "modules/ecdsa_exports.h"

#include "group/weierstrass_model.h"
#include "modules/group_exports.h"
