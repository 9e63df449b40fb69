/* Written by tools/generate.py. Do not edit. */
#include "../aclnn_linalg_cholesky.h"
