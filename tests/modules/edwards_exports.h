// The test module of an Edwards curve. Include its parameters first.
#pragma once

#define CHECKED
#define EDWARDS
#include "curve/edwards.h"

#include "curve_exports.h"
