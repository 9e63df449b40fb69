/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_FOREACH_MUL_SCALAR_H
#define ACLSIM_ACLNNOP_ACLNN_FOREACH_MUL_SCALAR_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* x * scalar, for each tensor. The scalar is a tensor of one element, in the dtype of x, or in float32 for bfloat16. */
ACLNN_API aclnnStatus aclnnForeachMulScalarGetWorkspaceSize(
    const aclTensorList *x, const aclTensor *scalar, const aclTensorList *out,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnForeachMulScalar(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
