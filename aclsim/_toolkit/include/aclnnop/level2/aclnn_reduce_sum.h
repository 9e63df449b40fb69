/* The older path of this header. */
#include "../aclnn_reduce_sum.h"
