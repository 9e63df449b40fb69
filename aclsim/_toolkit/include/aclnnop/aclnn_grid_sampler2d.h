/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_GRID_SAMPLER2D_H
#define ACLSIM_ACLNNOP_ACLNN_GRID_SAMPLER2D_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* Each image at the points (x, y) of its grid, which run from -1 to 1. `interpolationMode` is linear (0), nearest (1) or cubic (2), and `paddingMode` zeros (0), border (1) or reflection (2). */
ACLNN_API aclnnStatus aclnnGridSampler2DGetWorkspaceSize(
    const aclTensor *input, const aclTensor *grid, int64_t interpolationMode, int64_t paddingMode,
    bool alignCorners, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnGridSampler2D(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
