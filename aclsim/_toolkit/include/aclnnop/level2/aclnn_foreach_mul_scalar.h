/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_foreach_mul_scalar.h"
