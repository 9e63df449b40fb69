/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_EINSUM_H
#define ACLSIM_ACLNNOP_ACLNN_EINSUM_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* An outer product, or a batch of matrices times vectors. */
ACLNN_API aclnnStatus aclnnEinsumGetWorkspaceSize(
    const aclTensorList *tensors, const char *equation, aclTensor *output,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnEinsum(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
