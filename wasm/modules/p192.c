// The module of batchsig/p192.
#include "params/p192.h"

#include "modules/ecdsa_exports.h"

#include "group/weierstrass_model.h"
#include "modules/group_exports.h"
