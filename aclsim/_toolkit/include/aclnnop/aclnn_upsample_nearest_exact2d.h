/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT2D_H
#define ACLSIM_ACLNNOP_ACLNN_UPSAMPLE_NEAREST_EXACT2D_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* UpsampleNearestExact1d along the rows and the columns. */
ACLNN_API aclnnStatus aclnnUpsampleNearestExact2dGetWorkspaceSize(
    const aclTensor *self, const aclIntArray *outputSize, double scalesH, double scalesW,
    aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnUpsampleNearestExact2d(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
