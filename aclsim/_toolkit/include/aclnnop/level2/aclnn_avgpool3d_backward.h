/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_avgpool3d_backward.h"
