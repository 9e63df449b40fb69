/* The older path of this header. */
#include "../aclnn_log1p.h"
