/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_EMBEDDING_RENORM_H
#define ACLSIM_ACLNNOP_ACLNN_EMBEDDING_RENORM_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* Scales each row that is named down to `maxNorm`, if its norm of order `normType` is above that. */
ACLNN_API aclnnStatus aclnnEmbeddingRenormGetWorkspaceSize(
    aclTensor *selfRef, const aclTensor *indices, double maxNorm, double normType,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnEmbeddingRenorm(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
