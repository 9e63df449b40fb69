/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_adaptive_max_pool3d.h"
