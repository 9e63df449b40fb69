/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_UPSAMPLE_TRILINEAR_3D_H
#define ACLSIM_ACLNNOP_ACLNN_UPSAMPLE_TRILINEAR_3D_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* UpsampleLinear1d along the layers, the rows and the columns. */
ACLNN_API aclnnStatus aclnnUpsampleTrilinear3dGetWorkspaceSize(
    const aclTensor *self, const aclIntArray *outputSize, bool alignCorners, double scalesD,
    double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize,
    aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnUpsampleTrilinear3d(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
