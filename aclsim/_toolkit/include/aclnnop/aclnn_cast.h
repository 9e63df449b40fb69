/* Each element converted to dtype. */
#ifndef ACLSIM_ACLNNOP_ACLNN_CAST_H
#define ACLSIM_ACLNNOP_ACLNN_CAST_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

ACLNN_API aclnnStatus aclnnCastGetWorkspaceSize(
    const aclTensor *self, const aclDataType dtype, aclTensor *out, uint64_t *workspaceSize,
    aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnCast(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
