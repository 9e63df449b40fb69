/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_max_unpool2d.h"
