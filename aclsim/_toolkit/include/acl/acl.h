/* AscendCL, as aclsim provides it. Valid C and C++. */
#ifndef ACLSIM_ACL_ACL_H
#define ACLSIM_ACL_ACL_H

#include "acl_rt.h"
#include "acl_op.h"
#include "acl_mdl.h"

#endif
