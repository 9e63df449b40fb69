/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_SVD_H
#define ACLSIM_ACLNNOP_ACLNN_SVD_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* Falling singular values and their vectors, for input = u diag(sigma) v^H. */
ACLNN_API aclnnStatus aclnnSvdGetWorkspaceSize(
    const aclTensor *input, bool fullMatrices, bool computeUV, aclTensor *sigma, aclTensor *u,
    aclTensor *v, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnSvd(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
