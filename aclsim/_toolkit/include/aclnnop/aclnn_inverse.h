/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_INVERSE_H
#define ACLSIM_ACLNNOP_ACLNN_INVERSE_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* The inverse of each matrix in the last two axes. */
ACLNN_API aclnnStatus aclnnInverseGetWorkspaceSize(
    const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnInverse(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
