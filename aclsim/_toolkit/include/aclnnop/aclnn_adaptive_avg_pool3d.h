/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_ADAPTIVE_AVG_POOL3D_H
#define ACLSIM_ACLNNOP_ACLNN_ADAPTIVE_AVG_POOL3D_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* AdaptiveAvgPool2d in the last three axes. */
ACLNN_API aclnnStatus aclnnAdaptiveAvgPool3dGetWorkspaceSize(
    const aclTensor *self, const aclIntArray *outputSize, aclTensor *out, uint64_t *workspaceSize,
    aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnAdaptiveAvgPool3d(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
