/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_upsample_bilinear2d_aa.h"
