/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT1D_H
#define ACLSIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT1D_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* Place i of the last axis takes the value at floor((i + 1/2) / scale). */
ACLNN_API aclnnStatus aclnnUpsampleNearestExact1dGetWorkspaceSize(
    const aclTensor *self, const aclIntArray *outputSize, double scales, aclTensor *out,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnUpsampleNearestExact1d(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
