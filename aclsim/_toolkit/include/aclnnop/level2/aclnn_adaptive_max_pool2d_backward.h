/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_adaptive_max_pool2d_backward.h"
