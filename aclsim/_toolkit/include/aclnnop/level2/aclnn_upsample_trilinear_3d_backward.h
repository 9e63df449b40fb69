/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_upsample_trilinear_3d_backward.h"
