/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_adaptive_avg_pool3d.h"
