/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_upsample_nearest_exact2d_backward.h"
