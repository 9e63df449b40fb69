/* Optional start and end of the operator library. */
#ifndef ACLSIM_ACLNN_ACLNN_BASE_H
#define ACLSIM_ACLNN_ACLNN_BASE_H

#include <cstdint>
#include <cstdlib>

#include "aclnn/acl_meta.h"

extern "C" {

ACL_FUNC_VISIBILITY aclnnStatus aclnnInit(const char *configPath);
ACL_FUNC_VISIBILITY aclnnStatus aclnnFinalize(void);

}

#endif
