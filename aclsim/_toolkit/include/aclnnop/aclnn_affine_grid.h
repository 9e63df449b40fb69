/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACLNN_AFFINE_GRID_H
#define ACLSIM_ACLNNOP_ACLNN_AFFINE_GRID_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* A grid for GridSampler2D or 3D: each matrix of `theta` times (x, y, 1) or (x, y, z, 1), for each place of images of that `size`. */
ACLNN_API aclnnStatus aclnnAffineGridGetWorkspaceSize(
    const aclTensor *theta, const aclIntArray *size, bool alignCorners, aclTensor *out,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnAffineGrid(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
