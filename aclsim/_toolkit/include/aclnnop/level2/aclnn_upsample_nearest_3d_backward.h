/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_upsample_nearest_3d_backward.h"
