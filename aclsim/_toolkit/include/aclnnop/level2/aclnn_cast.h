/* The older path of this header. */
#include "../aclnn_cast.h"
