/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_LINALG_CHOLESKY_H
#define ACLSIM_ACLNNOP_ACLNN_LINALG_CHOLESKY_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* The lower L for which L L^H is self, or its adjoint. Only that triangle of self counts. */
ACLNN_API aclnnStatus aclnnLinalgCholeskyGetWorkspaceSize(
    const aclTensor *self, bool upper, aclTensor *out, uint64_t *workspaceSize,
    aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnLinalgCholesky(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
