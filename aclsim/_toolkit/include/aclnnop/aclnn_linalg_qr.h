/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_LINALG_QR_H
#define ACLSIM_ACLNNOP_ACLNN_LINALG_QR_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* Q with orthonormal columns and an upper triangle R, whose product is self. */
ACLNN_API aclnnStatus aclnnLinalgQrGetWorkspaceSize(
    const aclTensor *self, int64_t mode, aclTensor *Q, aclTensor *R, uint64_t *workspaceSize,
    aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnLinalgQr(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
