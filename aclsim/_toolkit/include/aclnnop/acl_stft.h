/* Written by tools/generate.py. Do not edit. */
#ifndef ACLSIM_ACLNNOP_ACL_STFT_H
#define ACLSIM_ACLNNOP_ACL_STFT_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" {

/* The Fourier transform of each frame of `nFft` samples, times a window that is centred in it. Frequencies come before frames, and without `returnComplex` a last axis has the two parts. */
ACLNN_API aclnnStatus aclStftGetWorkspaceSize(
    const aclTensor *self, const aclTensor *windowOptional, aclTensor *out, int64_t nFft,
    int64_t hopLength, int64_t winLength, bool normalized, bool onesided, bool returnComplex,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclStft(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

}

#endif
