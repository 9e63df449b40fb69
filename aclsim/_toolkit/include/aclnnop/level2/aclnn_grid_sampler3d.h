/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_grid_sampler3d.h"
