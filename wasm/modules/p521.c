// The module of batchsig/p521.
#include "params/p521.h"

#include "modules/ecdsa_exports.h"

#include "group/weierstrass_model.h"
#include "modules/group_exports.h"
