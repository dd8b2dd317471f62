// The test module of a Weierstrass curve. Include its parameters first.
#pragma once

#define CHECKED
#include "curve/weierstrass.h"

#include "curve_exports.h"
