/* Written by tools/generate.py. Do not edit. */
#include <stdarg.h>

#include "c_calls.h"
#include "aclnn/aclnn_base.h"

aclnnStatus aclStftGetWorkspaceSize(const aclTensor *self, const aclTensor *windowOptional, aclTensor *out, int64_t nFft, int64_t hopLength, int64_t winLength, bool normalized, bool onesided, bool returnComplex, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqqqbbbPP", "self windowOptional out nFft hopLength winLength normalized onesided returnComplex workspaceSize executor", 0, (uint64_t)self, (uint64_t)windowOptional, (uint64_t)out, (uint64_t)nFft, (uint64_t)hopLength, (uint64_t)winLength, (uint64_t)normalized, (uint64_t)onesided, (uint64_t)returnComplex, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclStft(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAbsGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAbs(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAcosGetWorkspaceSize(const aclTensor *input, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "input out workspaceSize executor", 0, (uint64_t)input, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAcos(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAcosGetWorkspaceSize(aclTensor *inputRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "inputRef workspaceSize executor", 0, (uint64_t)inputRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAcos(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAcoshGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAcosh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAcoshGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAcosh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveAvgPool2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveAvgPool2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveAvgPool2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveAvgPool3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveAvgPool3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveAvgPool3dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveAvgPool3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveMaxPool2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, aclTensor *outputOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self outputSize outputOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)outputOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveMaxPool2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveMaxPool2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *indices, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self indices gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)indices, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveMaxPool2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveMaxPool3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, aclTensor *outputOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self outputSize outputOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)outputOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveMaxPool3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAdaptiveMaxPool3dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *indices, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self indices gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)indices, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdaptiveMaxPool3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddGetWorkspaceSize(const aclTensor *self, const aclTensor *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *other, const aclScalar *alpha, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef other alpha workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)alpha, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAdd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddsGetWorkspaceSize(const aclTensor *self, const aclScalar *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAdds(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddsGetWorkspaceSize(const aclTensor *selfRef, const aclScalar *other, const aclScalar *alpha, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef other alpha workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)alpha, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAdds(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddReluGetWorkspaceSize(const aclTensor *self, const aclTensor *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddRelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddReluGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, const aclScalar *alpha, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef other alpha workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)alpha, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAddRelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddRmsNormGetWorkspaceSize(const aclTensor *x1, const aclTensor *x2, const aclTensor *gamma, double epsilon, aclTensor *yOut, aclTensor *rstdOut, aclTensor *xOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppdpppPP", "x1 x2 gamma epsilon yOut rstdOut xOut workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, (uint64_t)gamma, word_of_double(epsilon), (uint64_t)yOut, (uint64_t)rstdOut, (uint64_t)xOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddRmsNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddV3GetWorkspaceSize(const aclScalar *self, const aclTensor *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddV3(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddV3GetWorkspaceSize(const aclScalar *selfRef, const aclTensor *other, const aclScalar *alpha, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef other alpha workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)alpha, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAddV3(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddbmmGetWorkspaceSize(const aclTensor *self, const aclTensor *batch1, const aclTensor *batch2, const aclScalar *beta, const aclScalar *alpha, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppcPP", "self batch1 batch2 beta alpha out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)batch1, (uint64_t)batch2, (uint64_t)beta, (uint64_t)alpha, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddbmm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddbmmGetWorkspaceSize(aclTensor *selfRef, const aclTensor *batch1, const aclTensor *batch2, const aclScalar *beta, const aclScalar *alpha, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppcPP", "selfRef batch1 batch2 beta alpha cubeMathType workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)batch1, (uint64_t)batch2, (uint64_t)beta, (uint64_t)alpha, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAddbmm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddcdivGetWorkspaceSize(const aclTensor *self, const aclTensor *tensor1, const aclTensor *tensor2, const aclScalar *value, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "self tensor1 tensor2 value out workspaceSize executor", 0, (uint64_t)self, (uint64_t)tensor1, (uint64_t)tensor2, (uint64_t)value, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddcdiv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddcdivGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *tensor1, const aclTensor *tensor2, const aclScalar *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "selfRef tensor1 tensor2 value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)tensor1, (uint64_t)tensor2, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAddcdiv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddcmulGetWorkspaceSize(const aclTensor *self, const aclTensor *tensor1, const aclTensor *tensor2, const aclScalar *value, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "self tensor1 tensor2 value out workspaceSize executor", 0, (uint64_t)self, (uint64_t)tensor1, (uint64_t)tensor2, (uint64_t)value, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddcmul(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddcmulGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *tensor1, const aclTensor *tensor2, const aclScalar *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "selfRef tensor1 tensor2 value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)tensor1, (uint64_t)tensor2, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAddcmul(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddmmGetWorkspaceSize(const aclTensor *self, const aclTensor *mat1, const aclTensor *mat2, const aclScalar *beta, const aclScalar *alpha, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppcPP", "self mat1 mat2 beta alpha out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)mat1, (uint64_t)mat2, (uint64_t)beta, (uint64_t)alpha, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddmm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddmmGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *mat1, const aclTensor *mat2, const aclScalar *beta, const aclScalar *alpha, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppcPP", "selfRef mat1 mat2 beta alpha cubeMathType workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)mat1, (uint64_t)mat2, (uint64_t)beta, (uint64_t)alpha, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAddmm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddmvGetWorkspaceSize(const aclTensor *self, const aclTensor *mat, const aclTensor *vec, const aclScalar *alpha, const aclScalar *beta, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppcPP", "self mat vec alpha beta out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)mat, (uint64_t)vec, (uint64_t)alpha, (uint64_t)beta, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddmv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAddrGetWorkspaceSize(const aclTensor *self, const aclTensor *vec1, const aclTensor *vec2, const aclScalar *betaOptional, const aclScalar *alphaOptional, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppPP", "self vec1 vec2 betaOptional alphaOptional out workspaceSize executor", 0, (uint64_t)self, (uint64_t)vec1, (uint64_t)vec2, (uint64_t)betaOptional, (uint64_t)alphaOptional, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAddr(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAddrGetWorkspaceSize(aclTensor *selfRef, const aclTensor *vec1, const aclTensor *vec2, const aclScalar *betaOptional, const aclScalar *alphaOptional, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "selfRef vec1 vec2 betaOptional alphaOptional workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)vec1, (uint64_t)vec2, (uint64_t)betaOptional, (uint64_t)alphaOptional, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAddr(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAffineGridGetWorkspaceSize(const aclTensor *theta, const aclIntArray *size, bool alignCorners, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbpPP", "theta size alignCorners out workspaceSize executor", 0, (uint64_t)theta, (uint64_t)size, (uint64_t)alignCorners, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAffineGrid(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAllGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbpPP", "self dim keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAll(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAmaxGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepDim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbpPP", "self dim keepDim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAmax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAminGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepDim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbpPP", "self dim keepDim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAmin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAminmaxGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepDim, aclTensor *minOut, aclTensor *maxOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbppPP", "self dim keepDim minOut maxOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)minOut, (uint64_t)maxOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAminmax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAminmaxAllGetWorkspaceSize(const aclTensor *self, aclTensor *minOut, aclTensor *maxOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self minOut maxOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)minOut, (uint64_t)maxOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAminmaxAll(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAminmaxDimGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepDim, aclTensor *minOut, aclTensor *maxOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbppPP", "self dim keepDim minOut maxOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)minOut, (uint64_t)maxOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAminmaxDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAmpUpdateScaleGetWorkspaceSize(const aclTensor *currentScale, const aclTensor *growthTracker, const aclTensor *foundInf, double growthFactor, double backoffFactor, int64_t growthInterval, const aclTensor *updatedScale, const aclTensor *updatedGrowthTracker, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppddqppPP", "currentScale growthTracker foundInf growthFactor backoffFactor growthInterval updatedScale updatedGrowthTracker workspaceSize executor", 0, (uint64_t)currentScale, (uint64_t)growthTracker, (uint64_t)foundInf, word_of_double(growthFactor), word_of_double(backoffFactor), (uint64_t)growthInterval, (uint64_t)updatedScale, (uint64_t)updatedGrowthTracker, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAmpUpdateScale(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAngleV2GetWorkspaceSize(const aclTensor *x, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "x out workspaceSize executor", 0, (uint64_t)x, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAngleV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAnyGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbpPP", "self dim keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAny(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnApplyAdamWV2GetWorkspaceSize(aclTensor *varRef, aclTensor *mRef, aclTensor *vRef, aclTensor *maxGradNormOptionalRef, const aclTensor *grad, const aclTensor *step, float lr, float beta1, float beta2, float weightDecay, float eps, bool amsgrad, bool maximize, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppfffffbbPP", "varRef mRef vRef maxGradNormOptionalRef grad step lr beta1 beta2 weightDecay eps amsgrad maximize workspaceSize executor", 0, (uint64_t)varRef, (uint64_t)mRef, (uint64_t)vRef, (uint64_t)maxGradNormOptionalRef, (uint64_t)grad, (uint64_t)step, word_of_float(lr), word_of_float(beta1), word_of_float(beta2), word_of_float(weightDecay), word_of_float(eps), (uint64_t)amsgrad, (uint64_t)maximize, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnApplyAdamWV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnArangeGetWorkspaceSize(const aclScalar *start, const aclScalar *end, const aclScalar *step, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "start end step out workspaceSize executor", 0, (uint64_t)start, (uint64_t)end, (uint64_t)step, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnArange(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnArgMaxGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbpPP", "self dim keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnArgMax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnArgMinGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbpPP", "self dim keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnArgMin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnArgsortGetWorkspaceSize(const aclTensor *self, int64_t dim, bool descending, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbpPP", "self dim descending out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)descending, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnArgsort(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAsinGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAsin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAsinGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAsin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAsinhGetWorkspaceSize(const aclTensor *input, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "input out workspaceSize executor", 0, (uint64_t)input, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAsinh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAsinhGetWorkspaceSize(aclTensor *inputRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "inputRef workspaceSize executor", 0, (uint64_t)inputRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAsinh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAtanGetWorkspaceSize(const aclTensor *input, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "input out workspaceSize executor", 0, (uint64_t)input, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAtan(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAtanGetWorkspaceSize(aclTensor *inputRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "inputRef workspaceSize executor", 0, (uint64_t)inputRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAtan(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAtan2GetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAtan2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAtan2GetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAtan2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAtanhGetWorkspaceSize(const aclTensor *input, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "input out workspaceSize executor", 0, (uint64_t)input, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAtanh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceAtanhGetWorkspaceSize(aclTensor *inputRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "inputRef workspaceSize executor", 0, (uint64_t)inputRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceAtanh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAvgPool2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *strides, const aclIntArray *paddings, bool ceilMode, bool countIncludePad, int64_t divisorOverride, int8_t cubeMathType, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppbbqcpPP", "self kernelSize strides paddings ceilMode countIncludePad divisorOverride cubeMathType out workspaceSize executor", 0, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)strides, (uint64_t)paddings, (uint64_t)ceilMode, (uint64_t)countIncludePad, (uint64_t)divisorOverride, (uint64_t)cubeMathType, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAvgPool2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAvgPool2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, bool ceilMode, bool countIncludePad, int64_t divisorOverride, int8_t cubeMathType, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppbbqcpPP", "gradOutput self kernelSize stride padding ceilMode countIncludePad divisorOverride cubeMathType gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)ceilMode, (uint64_t)countIncludePad, (uint64_t)divisorOverride, (uint64_t)cubeMathType, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAvgPool2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAvgPool3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, bool ceilMode, bool countIncludePad, int64_t divisorOverride, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppbbqpPP", "self kernelSize stride padding ceilMode countIncludePad divisorOverride out workspaceSize executor", 0, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)ceilMode, (uint64_t)countIncludePad, (uint64_t)divisorOverride, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAvgPool3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnAvgPool3dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, bool ceilMode, bool countIncludePad, int64_t divisorOverride, aclTensor *output, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppbbqpPP", "gradOutput self kernelSize stride padding ceilMode countIncludePad divisorOverride output workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)ceilMode, (uint64_t)countIncludePad, (uint64_t)divisorOverride, (uint64_t)output, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnAvgPool3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBaddbmmGetWorkspaceSize(const aclTensor *self, const aclTensor *batch1, const aclTensor *batch2, const aclScalar *beta, const aclScalar *alpha, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppcPP", "self batch1 batch2 beta alpha out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)batch1, (uint64_t)batch2, (uint64_t)beta, (uint64_t)alpha, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBaddbmm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBaddbmmGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *batch1, const aclTensor *batch2, const aclScalar *beta, const aclScalar *alpha, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppcPP", "selfRef batch1 batch2 beta alpha cubeMathType workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)batch1, (uint64_t)batch2, (uint64_t)beta, (uint64_t)alpha, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBaddbmm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBatchMatMulGetWorkspaceSize(const aclTensor *self, const aclTensor *mat2, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppcPP", "self mat2 out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)mat2, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBatchMatMul(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBatchNormGetWorkspaceSize(const aclTensor *input, const aclTensor *weight, const aclTensor *bias, aclTensor *runningMean, aclTensor *runningVar, bool training, double momentum, double eps, aclTensor *output, aclTensor *saveMean, aclTensor *saveInvstd, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppbddpppPP", "input weight bias runningMean runningVar training momentum eps output saveMean saveInvstd workspaceSize executor", 0, (uint64_t)input, (uint64_t)weight, (uint64_t)bias, (uint64_t)runningMean, (uint64_t)runningVar, (uint64_t)training, word_of_double(momentum), word_of_double(eps), (uint64_t)output, (uint64_t)saveMean, (uint64_t)saveInvstd, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBatchNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBatchNormBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclTensor *input, const aclTensor *weight, const aclTensor *runningMean, const aclTensor *runningVar, const aclTensor *saveMean, const aclTensor *saveInvstd, bool training, double eps, const aclBoolArray *outputMask, aclTensor *gradInput, aclTensor *gradWeight, aclTensor *gradBias, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppbdppppPP", "gradOut input weight runningMean runningVar saveMean saveInvstd training eps outputMask gradInput gradWeight gradBias workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)input, (uint64_t)weight, (uint64_t)runningMean, (uint64_t)runningVar, (uint64_t)saveMean, (uint64_t)saveInvstd, (uint64_t)training, word_of_double(eps), (uint64_t)outputMask, (uint64_t)gradInput, (uint64_t)gradWeight, (uint64_t)gradBias, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBatchNormBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBatchNormStatsGetWorkspaceSize(const aclTensor *input, double eps, aclTensor *mean, aclTensor *invstd, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epdppPP", "input eps mean invstd workspaceSize executor", 0, (uint64_t)input, word_of_double(eps), (uint64_t)mean, (uint64_t)invstd, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBatchNormStats(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBernoulliGetWorkspaceSize(const aclTensor *self, const aclScalar *prob, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqpPP", "self prob seed offset out workspaceSize executor", 0, (uint64_t)self, (uint64_t)prob, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBernoulli(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBernoulliGetWorkspaceSize(const aclTensor *selfRef, const aclScalar *prob, int64_t seed, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqPP", "selfRef prob seed offset workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)prob, (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBernoulli(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBernoulliTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *prob, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqpPP", "self prob seed offset out workspaceSize executor", 0, (uint64_t)self, (uint64_t)prob, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBernoulliTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBernoulliTensorGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *prob, int64_t seed, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqPP", "selfRef prob seed offset workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)prob, (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBernoulliTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBinaryCrossEntropyGetWorkspaceSize(const aclTensor *self, const aclTensor *target, const aclTensor *weight, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqpPP", "self target weight reduction out workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)weight, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBinaryCrossEntropy(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBinaryCrossEntropyBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, const aclTensor *weightOptional, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppqpPP", "gradOutput self target weightOptional reduction out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)weightOptional, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBinaryCrossEntropyBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBinaryCrossEntropyWithLogitsGetWorkspaceSize(const aclTensor *self, const aclTensor *target, const aclTensor *weightOptional, const aclTensor *posWeightOptional, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppqpPP", "self target weightOptional posWeightOptional reduction out workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)weightOptional, (uint64_t)posWeightOptional, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBinaryCrossEntropyWithLogits(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBinaryCrossEntropyWithLogitsBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, const aclTensor *weightOptional, const aclTensor *posWeightOptional, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppqpPP", "gradOutput self target weightOptional posWeightOptional reduction out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)weightOptional, (uint64_t)posWeightOptional, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBinaryCrossEntropyWithLogitsBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBincountGetWorkspaceSize(const aclTensor *self, const aclTensor *weights, int64_t minlength, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "self weights minlength out workspaceSize executor", 0, (uint64_t)self, (uint64_t)weights, (uint64_t)minlength, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBincount(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBitwiseAndScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBitwiseAndScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBitwiseAndScalarGetWorkspaceSize(const aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBitwiseAndScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBitwiseAndTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBitwiseAndTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBitwiseAndTensorGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBitwiseAndTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBitwiseNotGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBitwiseNot(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBitwiseOrScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBitwiseOrScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBitwiseOrScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBitwiseOrScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBitwiseOrTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBitwiseOrTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBitwiseOrTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBitwiseOrTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBitwiseXorScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBitwiseXorScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBitwiseXorScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBitwiseXorScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBitwiseXorTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBitwiseXorTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceBitwiseXorTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceBitwiseXorTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnBucketizeGetWorkspaceSize(const aclTensor *self, const aclTensor *boundaries, bool outInt32, bool right, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbpPP", "self boundaries outInt32 right out workspaceSize executor", 0, (uint64_t)self, (uint64_t)boundaries, (uint64_t)outInt32, (uint64_t)right, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnBucketize(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCastGetWorkspaceSize(const aclTensor *self, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epipPP", "self dtype out workspaceSize executor", 0, (uint64_t)self, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCast(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCatGetWorkspaceSize(const aclTensorList *tensors, int64_t dim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "tensors dim out workspaceSize executor", 0, (uint64_t)tensors, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCat(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCdistGetWorkspaceSize(const aclTensor *x1, const aclTensor *x2, float p, int64_t compute_mode, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppfqpPP", "x1 x2 p compute_mode out workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, word_of_float(p), (uint64_t)compute_mode, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCdist(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCdistBackwardGetWorkspaceSize(const aclTensor *grad, const aclTensor *x1, const aclTensor *x2, const aclTensor *cdist, float p, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppfpPP", "grad x1 x2 cdist p out workspaceSize executor", 0, (uint64_t)grad, (uint64_t)x1, (uint64_t)x2, (uint64_t)cdist, word_of_float(p), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCdistBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCeilGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCeil(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceCeilGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceCeil(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCeluGetWorkspaceSize(const aclTensor *self, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceCeluGetWorkspaceSize(aclTensor *selfRef, const aclScalar *alpha, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef alpha workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)alpha, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceCelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnChannelShuffleGetWorkspaceSize(const aclTensor *self, int64_t groups, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self groups out workspaceSize executor", 0, (uint64_t)self, (uint64_t)groups, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnChannelShuffle(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnChunkCatGetWorkspaceSize(const aclTensorList *tensors, int64_t dim, int64_t numChunks, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqpPP", "tensors dim numChunks out workspaceSize executor", 0, (uint64_t)tensors, (uint64_t)dim, (uint64_t)numChunks, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnChunkCat(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCircularPad2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCircularPad2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCircularPad2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCircularPad2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCircularPad3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCircularPad3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCircularPad3dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCircularPad3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnClampGetWorkspaceSize(const aclTensor *self, const aclScalar *clipValueMin, const aclScalar *clipValueMax, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self clipValueMin clipValueMax out workspaceSize executor", 0, (uint64_t)self, (uint64_t)clipValueMin, (uint64_t)clipValueMax, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnClamp(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnClampMaxGetWorkspaceSize(const aclTensor *self, const aclScalar *clipValueMax, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self clipValueMax out workspaceSize executor", 0, (uint64_t)self, (uint64_t)clipValueMax, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnClampMax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceClampMaxGetWorkspaceSize(const aclTensor *selfRef, const aclScalar *clipValueMax, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef clipValueMax workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)clipValueMax, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceClampMax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnClampMaxTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *max, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self max out workspaceSize executor", 0, (uint64_t)self, (uint64_t)max, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnClampMaxTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceClampMaxTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *max, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef max workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)max, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceClampMaxTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnClampMinGetWorkspaceSize(const aclTensor *self, const aclScalar *clipValueMin, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self clipValueMin out workspaceSize executor", 0, (uint64_t)self, (uint64_t)clipValueMin, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnClampMin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnClampMinTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *clipValueMin, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self clipValueMin out workspaceSize executor", 0, (uint64_t)self, (uint64_t)clipValueMin, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnClampMinTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceClampMinTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *clipValueMin, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef clipValueMin workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)clipValueMin, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceClampMinTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnClampTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *clipValueMin, const aclTensor *clipValueMax, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self clipValueMin clipValueMax out workspaceSize executor", 0, (uint64_t)self, (uint64_t)clipValueMin, (uint64_t)clipValueMax, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnClampTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnComplexGetWorkspaceSize(const aclTensor *real, const aclTensor *imag, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "real imag out workspaceSize executor", 0, (uint64_t)real, (uint64_t)imag, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnComplex(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnConstantPadNdGetWorkspaceSize(const aclTensor *self, const aclIntArray *pad, const aclScalar *value, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self pad value out workspaceSize executor", 0, (uint64_t)self, (uint64_t)pad, (uint64_t)value, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnConstantPadNd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnConvolutionGetWorkspaceSize(const aclTensor *input, const aclTensor *weight, const aclTensor *bias, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool transposed, const aclIntArray *outputPadding, int64_t groups, aclTensor *output, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppbpqpcPP", "input weight bias stride padding dilation transposed outputPadding groups output cubeMathType workspaceSize executor", 0, (uint64_t)input, (uint64_t)weight, (uint64_t)bias, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)transposed, (uint64_t)outputPadding, (uint64_t)groups, (uint64_t)output, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnConvolution(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnConvolutionBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *input, const aclTensor *weight, const aclIntArray *biasSizes, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool transposed, const aclIntArray *outputPadding, int groups, const aclBoolArray *outputMask, int8_t cubeMathType, aclTensor *gradInput, aclTensor *gradWeight, aclTensor *gradBias, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppbpipcpppPP", "gradOutput input weight biasSizes stride padding dilation transposed outputPadding groups outputMask cubeMathType gradInput gradWeight gradBias workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)input, (uint64_t)weight, (uint64_t)biasSizes, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)transposed, (uint64_t)outputPadding, (int32_t)groups, (uint64_t)outputMask, (uint64_t)cubeMathType, (uint64_t)gradInput, (uint64_t)gradWeight, (uint64_t)gradBias, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnConvolutionBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceCopyGetWorkspaceSize(aclTensor *selfRef, const aclTensor *src, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef src workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)src, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceCopy(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCosGetWorkspaceSize(const aclTensor *input, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "input out workspaceSize executor", 0, (uint64_t)input, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCos(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceCosGetWorkspaceSize(aclTensor *inputRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "inputRef workspaceSize executor", 0, (uint64_t)inputRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceCos(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCoshGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCosh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceCoshGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceCosh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCtcLossGetWorkspaceSize(const aclTensor *logProbs, const aclTensor *targets, const aclIntArray *inputLengths, const aclIntArray *targetLengths, int64_t blank, bool zeroInfinity, aclTensor *negLogLikelihoodOut, aclTensor *logAlphaOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppqbppPP", "logProbs targets inputLengths targetLengths blank zeroInfinity negLogLikelihoodOut logAlphaOut workspaceSize executor", 0, (uint64_t)logProbs, (uint64_t)targets, (uint64_t)inputLengths, (uint64_t)targetLengths, (uint64_t)blank, (uint64_t)zeroInfinity, (uint64_t)negLogLikelihoodOut, (uint64_t)logAlphaOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCtcLoss(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCtcLossBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclTensor *logProbs, const aclTensor *targets, const aclIntArray *inputLengths, const aclIntArray *targetLengths, const aclTensor *negLogLikelihood, const aclTensor *logAlpha, int64_t blank, bool zeroInfinity, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppqbpPP", "gradOut logProbs targets inputLengths targetLengths negLogLikelihood logAlpha blank zeroInfinity out workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)logProbs, (uint64_t)targets, (uint64_t)inputLengths, (uint64_t)targetLengths, (uint64_t)negLogLikelihood, (uint64_t)logAlpha, (uint64_t)blank, (uint64_t)zeroInfinity, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCtcLossBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCummaxGetWorkspaceSize(const aclTensor *self, int64_t dim, aclTensor *valuesOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "self dim valuesOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)valuesOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCummax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCumminGetWorkspaceSize(const aclTensor *self, int64_t dim, aclTensor *valuesOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "self dim valuesOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)valuesOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCummin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCumprodGetWorkspaceSize(const aclTensor *input, const aclScalar *dim, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppipPP", "input dim dtype out workspaceSize executor", 0, (uint64_t)input, (uint64_t)dim, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCumprod(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceCumprodGetWorkspaceSize(aclTensor *input, const aclScalar *dim, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "input dim workspaceSize executor", 0, (uint64_t)input, (uint64_t)dim, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceCumprod(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCumsumGetWorkspaceSize(const aclTensor *self, int64_t dim, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqipPP", "self dim dtype out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCumsum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCumsumV2GetWorkspaceSize(const aclTensor *self, int64_t dim, bool exclusive, bool reverse, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbbpPP", "self dim exclusive reverse out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)exclusive, (uint64_t)reverse, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnCumsumV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDivGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDiv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceDivGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceDiv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDivModGetWorkspaceSize(const aclTensor *self, const aclTensor *other, int mode, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppipPP", "self other mode out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (int32_t)mode, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDivMod(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceDivModGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, int mode, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppiPP", "selfRef other mode workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (int32_t)mode, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceDivMod(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDivModsGetWorkspaceSize(const aclTensor *self, const aclScalar *other, int mode, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppipPP", "self other mode out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (int32_t)mode, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDivMods(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceDivModsGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, int mode, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppiPP", "selfRef other mode workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (int32_t)mode, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceDivMods(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDivsGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDivs(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceDivsGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceDivs(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDotGetWorkspaceSize(const aclTensor *self, const aclTensor *tensor, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self tensor out workspaceSize executor", 0, (uint64_t)self, (uint64_t)tensor, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDot(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDropoutGetWorkspaceSize(const aclTensor *input, double p, bool train, int64_t seed, int64_t offset, aclTensor *out, aclTensor *maskOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epdbqqppPP", "input p train seed offset out maskOut workspaceSize executor", 0, (uint64_t)input, word_of_double(p), (uint64_t)train, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)maskOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDropout(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDropoutBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *mask, double scale, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdpPP", "gradOutput mask scale out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)mask, word_of_double(scale), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDropoutBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDropoutDoMaskGetWorkspaceSize(const aclTensor *self, const aclTensor *mask, double prob, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdpPP", "self mask prob out workspaceSize executor", 0, (uint64_t)self, (uint64_t)mask, word_of_double(prob), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDropoutDoMask(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDropoutGenMaskGetWorkspaceSize(const aclIntArray *shape, double prob, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epdqqpPP", "shape prob seed offset out workspaceSize executor", 0, (uint64_t)shape, word_of_double(prob), (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDropoutGenMask(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDropoutGenMaskV2GetWorkspaceSize(const aclIntArray *shape, double prob, int64_t seed, int64_t offset, aclDataType probDataType, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epdqqipPP", "shape prob seed offset probDataType out workspaceSize executor", 0, (uint64_t)shape, word_of_double(prob), (uint64_t)seed, (uint64_t)offset, (int32_t)probDataType, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDropoutGenMaskV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDropoutGenMaskV2TensorGetWorkspaceSize(const aclIntArray *shape, double prob, const aclTensor *seedTensor, const aclTensor *offsetTensor, int64_t offset, aclDataType probDataType, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epdppqipPP", "shape prob seedTensor offsetTensor offset probDataType out workspaceSize executor", 0, (uint64_t)shape, word_of_double(prob), (uint64_t)seedTensor, (uint64_t)offsetTensor, (uint64_t)offset, (int32_t)probDataType, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDropoutGenMaskV2Tensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnDropoutV3GetWorkspaceSize(const aclTensor *input, const aclTensor *optionalNoiseShape, double p, int64_t seed, int64_t offset, aclTensor *out, aclTensor *maskOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdqqppPP", "input optionalNoiseShape p seed offset out maskOut workspaceSize executor", 0, (uint64_t)input, (uint64_t)optionalNoiseShape, word_of_double(p), (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)maskOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnDropoutV3(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEinsumGetWorkspaceSize(const aclTensorList *tensors, const char *equation, aclTensor *output, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epspPP", "tensors equation output workspaceSize executor", 0, (uint64_t)tensors, (uint64_t)equation, (uint64_t)output, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEinsum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEluGetWorkspaceSize(const aclTensor *self, const aclScalar *alpha, const aclScalar *scale, const aclScalar *inputScale, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "self alpha scale inputScale out workspaceSize executor", 0, (uint64_t)self, (uint64_t)alpha, (uint64_t)scale, (uint64_t)inputScale, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnElu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceEluGetWorkspaceSize(aclTensor *selfRef, const aclScalar *alpha, const aclScalar *scale, const aclScalar *inputScale, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "selfRef alpha scale inputScale workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)alpha, (uint64_t)scale, (uint64_t)inputScale, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceElu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEluBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclScalar *alpha, const aclScalar *scale, const aclScalar *inputScale, bool isResult, const aclTensor *selfOrResult, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppbppPP", "gradOutput alpha scale inputScale isResult selfOrResult gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)alpha, (uint64_t)scale, (uint64_t)inputScale, (uint64_t)isResult, (uint64_t)selfOrResult, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEluBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEmbeddingGetWorkspaceSize(const aclTensor *weight, const aclTensor *indices, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "weight indices out workspaceSize executor", 0, (uint64_t)weight, (uint64_t)indices, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEmbedding(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEmbeddingBagGetWorkspaceSize(const aclTensor *weight, const aclTensor *indices, const aclTensor *offsets, bool scaleGradByFreq, int64_t mode, bool sparse, const aclTensor *perSampleWeights, bool includeLastOffset, int64_t paddingIdx, aclTensor *output, aclTensor *offset2bag, aclTensor *bagSize, aclTensor *maxIndices, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbqbpbqppppPP", "weight indices offsets scaleGradByFreq mode sparse perSampleWeights includeLastOffset paddingIdx output offset2bag bagSize maxIndices workspaceSize executor", 0, (uint64_t)weight, (uint64_t)indices, (uint64_t)offsets, (uint64_t)scaleGradByFreq, (uint64_t)mode, (uint64_t)sparse, (uint64_t)perSampleWeights, (uint64_t)includeLastOffset, (uint64_t)paddingIdx, (uint64_t)output, (uint64_t)offset2bag, (uint64_t)bagSize, (uint64_t)maxIndices, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEmbeddingBag(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEmbeddingDenseBackwardGetWorkspaceSize(const aclTensor *grad, const aclTensor *indices, uint64_t numWeights, uint64_t paddingIdx, bool scaleGradByFreq, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppbpPP", "grad indices numWeights paddingIdx scaleGradByFreq out workspaceSize executor", 0, (uint64_t)grad, (uint64_t)indices, (uint64_t)numWeights, (uint64_t)paddingIdx, (uint64_t)scaleGradByFreq, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEmbeddingDenseBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEmbeddingRenormGetWorkspaceSize(aclTensor *selfRef, const aclTensor *indices, double maxNorm, double normType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppddPP", "selfRef indices maxNorm normType workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)indices, word_of_double(maxNorm), word_of_double(normType), (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEmbeddingRenorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEqScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEqScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceEqScalarGetWorkspaceSize(const aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceEqScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEqTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEqTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceEqTensorGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceEqTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEqualGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEqual(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnErfGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnErf(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceErfGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceErf(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnErfcGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnErfc(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceErfcGetWorkspaceSize(const aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceErfc(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnErfinvGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnErfinv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceErfinvGetWorkspaceSize(const aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceErfinv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnExpGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnExp(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceExpGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceExp(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnExp2GetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnExp2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceExp2GetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceExp2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnExpm1GetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnExpm1(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceExpm1GetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceExpm1(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnEyeGetWorkspaceSize(int64_t n, int64_t m, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eqqpPP", "n m out workspaceSize executor", 0, (uint64_t)n, (uint64_t)m, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnEye(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFastGeluGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFastGelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFastGeluBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFastGeluBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFastLayerNormGetWorkspaceSize(const aclTensor *input, const aclIntArray *normalizedShape, const aclTensor *weightOptional, const aclTensor *biasOptional, double eps, aclTensor *out, aclTensor *meanOutOptional, aclTensor *rstdOutOptional, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppdpppPP", "input normalizedShape weightOptional biasOptional eps out meanOutOptional rstdOutOptional workspaceSize executor", 0, (uint64_t)input, (uint64_t)normalizedShape, (uint64_t)weightOptional, (uint64_t)biasOptional, word_of_double(eps), (uint64_t)out, (uint64_t)meanOutOptional, (uint64_t)rstdOutOptional, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFastLayerNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFillScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFillScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFillTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFillTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFlashAttentionScoreGetWorkspaceSize(const aclTensor *query, const aclTensor *key, const aclTensor *value, const aclTensor *realShiftOptional, const aclTensor *dropMaskOptional, const aclTensor *paddingMaskOptional, const aclTensor *attenMaskOptional, const aclIntArray *prefixOptional, double scaleValue, double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum, const char *inputLayout, int64_t innerPrecise, int64_t sparseMode, const aclTensor *softmaxMaxOut, const aclTensor *softmaxSumOut, const aclTensor *softmaxOutOut, const aclTensor *attentionOutOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppppddqqqsqqppppPP", "query key value realShiftOptional dropMaskOptional paddingMaskOptional attenMaskOptional prefixOptional scaleValue keepProb preTokens nextTokens headNum inputLayout innerPrecise sparseMode softmaxMaxOut softmaxSumOut softmaxOutOut attentionOutOut workspaceSize executor", 0, (uint64_t)query, (uint64_t)key, (uint64_t)value, (uint64_t)realShiftOptional, (uint64_t)dropMaskOptional, (uint64_t)paddingMaskOptional, (uint64_t)attenMaskOptional, (uint64_t)prefixOptional, word_of_double(scaleValue), word_of_double(keepProb), (uint64_t)preTokens, (uint64_t)nextTokens, (uint64_t)headNum, (uint64_t)inputLayout, (uint64_t)innerPrecise, (uint64_t)sparseMode, (uint64_t)softmaxMaxOut, (uint64_t)softmaxSumOut, (uint64_t)softmaxOutOut, (uint64_t)attentionOutOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFlashAttentionScore(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFlashAttentionScoreGradGetWorkspaceSize(const aclTensor *query, const aclTensor *keyIn, const aclTensor *value, const aclTensor *dy, const aclTensor *pseShiftOptional, const aclTensor *dropMaskOptional, const aclTensor *paddingMaskOptional, const aclTensor *attenMaskOptional, const aclTensor *softmaxMaxOptional, const aclTensor *softmaxSumOptional, const aclTensor *softmaxInOptional, const aclTensor *attentionInOptional, const aclIntArray *prefixOptional, double scaleValue, double keepProb, int64_t preTokens, int64_t nextTokens, int64_t headNum, const char *inputLayout, int64_t innerPrecise, int64_t sparseMode, const aclTensor *dqOut, const aclTensor *dkOut, const aclTensor *dvOut, const aclTensor *dpseOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppppppppddqqqsqqppppPP", "query keyIn value dy pseShiftOptional dropMaskOptional paddingMaskOptional attenMaskOptional softmaxMaxOptional softmaxSumOptional softmaxInOptional attentionInOptional prefixOptional scaleValue keepProb preTokens nextTokens headNum inputLayout innerPrecise sparseMode dqOut dkOut dvOut dpseOut workspaceSize executor", 0, (uint64_t)query, (uint64_t)keyIn, (uint64_t)value, (uint64_t)dy, (uint64_t)pseShiftOptional, (uint64_t)dropMaskOptional, (uint64_t)paddingMaskOptional, (uint64_t)attenMaskOptional, (uint64_t)softmaxMaxOptional, (uint64_t)softmaxSumOptional, (uint64_t)softmaxInOptional, (uint64_t)attentionInOptional, (uint64_t)prefixOptional, word_of_double(scaleValue), word_of_double(keepProb), (uint64_t)preTokens, (uint64_t)nextTokens, (uint64_t)headNum, (uint64_t)inputLayout, (uint64_t)innerPrecise, (uint64_t)sparseMode, (uint64_t)dqOut, (uint64_t)dkOut, (uint64_t)dvOut, (uint64_t)dpseOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFlashAttentionScoreGrad(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFlattenGetWorkspaceSize(const aclTensor *self, int64_t axis, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self axis out workspaceSize executor", 0, (uint64_t)self, (uint64_t)axis, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFlatten(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFlipGetWorkspaceSize(const aclTensor *self, const aclIntArray *dims, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self dims out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dims, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFlip(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFloorGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFloor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFloorGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFloor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFloorDivideGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFloorDivide(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFloorDivideGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFloorDivide(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFloorDividesGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFloorDivides(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFloorDividesGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFloorDivides(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFmodScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFmodScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFmodScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFmodScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFmodTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFmodTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFmodTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFmodTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachAddListV2GetWorkspaceSize(const aclTensorList *x1, const aclTensorList *x2, const aclScalar *alpha, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "x1 x2 alpha out workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachAddListV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachAddScalarV2GetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachAddScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachAddcdivScalarV2GetWorkspaceSize(const aclTensorList *x1, const aclTensorList *x2, const aclTensorList *x3, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "x1 x2 x3 scalar out workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, (uint64_t)x3, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachAddcdivScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachAddcmulScalarV2GetWorkspaceSize(const aclTensorList *x1, const aclTensorList *x2, const aclTensorList *x3, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "x1 x2 x3 scalar out workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, (uint64_t)x3, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachAddcmulScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachDivScalarListGetWorkspaceSize(const aclTensorList *x, const aclScalarList *scalars, const aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalars out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalars, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachDivScalarList(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachDivScalarV2GetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachDivScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachLerpScalarGetWorkspaceSize(const aclTensorList *x1, const aclTensorList *x2, const aclScalar *weight, const aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "x1 x2 weight out workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, (uint64_t)weight, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachLerpScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachMaximumListGetWorkspaceSize(const aclTensorList *x1, const aclTensorList *x2, const aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x1 x2 out workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachMaximumList(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachMaximumScalarV2GetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachMaximumScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachMinimumScalarV2GetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachMinimumScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachMulScalarGetWorkspaceSize(const aclTensorList *x, const aclTensor *scalar, const aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachMulScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachMulScalarV2GetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachMulScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachNonFiniteCheckAndUnscaleGetWorkspaceSize(const aclTensorList *scaledGrads, const aclTensor *foundInf, const aclTensor *invScale, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "scaledGrads foundInf invScale workspaceSize executor", 0, (uint64_t)scaledGrads, (uint64_t)foundInf, (uint64_t)invScale, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachNonFiniteCheckAndUnscale(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachNormGetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, const aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachPowScalarV2GetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachPowScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachSqrtGetWorkspaceSize(const aclTensorList *x, const aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "x out workspaceSize executor", 0, (uint64_t)x, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachSqrt(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachSubListV2GetWorkspaceSize(const aclTensorList *x1, const aclTensorList *x2, const aclScalar *alpha, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "x1 x2 alpha out workspaceSize executor", 0, (uint64_t)x1, (uint64_t)x2, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachSubListV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnForeachSubScalarV2GetWorkspaceSize(const aclTensorList *x, const aclScalar *scalar, aclTensorList *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "x scalar out workspaceSize executor", 0, (uint64_t)x, (uint64_t)scalar, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnForeachSubScalarV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFracGetWorkspaceSize(const aclTensor *input, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "input out workspaceSize executor", 0, (uint64_t)input, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFrac(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceFracGetWorkspaceSize(aclTensor *inputRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "inputRef workspaceSize executor", 0, (uint64_t)inputRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceFrac(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnFusedInferAttentionScoreV2GetWorkspaceSize(const aclTensor *query, const aclTensorList *key, const aclTensorList *value, const aclTensor *pseShiftOptional, const aclTensor *attenMaskOptional, const aclIntArray *actualSeqLengthsOptional, const aclIntArray *actualSeqLengthsKvOptional, const aclTensor *deqScale1Optional, const aclTensor *quantScale1Optional, const aclTensor *deqScale2Optional, const aclTensor *quantScale2Optional, const aclTensor *quantOffset2Optional, const aclTensor *antiquantScaleOptional, const aclTensor *antiquantOffsetOptional, const aclTensor *blockTableOptional, const aclTensor *queryPaddingSizeOptional, const aclTensor *kvPaddingSizeOptional, const aclTensor *keyAntiquantScaleOptional, const aclTensor *keyAntiquantOffsetOptional, const aclTensor *valueAntiquantScaleOptional, const aclTensor *valueAntiquantOffsetOptional, const aclTensor *keySharedPrefixOptional, const aclTensor *valueSharedPrefixOptional, const aclIntArray *actualSharedPrefixLenOptional, int64_t numHeads, double scaleValue, int64_t preTokens, int64_t nextTokens, const char *inputLayout, int64_t numKeyValueHeads, int64_t sparseMode, int64_t innerPrecise, int64_t blockSize, int64_t antiquantMode, bool softmaxLseFlag, int64_t keyAntiquantMode, int64_t valueAntiquantMode, const aclTensor *attentionOut, const aclTensor *softmaxLse, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppppppppppppppppppppqdqqsqqqqqbqqppPP", "query key value pseShiftOptional attenMaskOptional actualSeqLengthsOptional actualSeqLengthsKvOptional deqScale1Optional quantScale1Optional deqScale2Optional quantScale2Optional quantOffset2Optional antiquantScaleOptional antiquantOffsetOptional blockTableOptional queryPaddingSizeOptional kvPaddingSizeOptional keyAntiquantScaleOptional keyAntiquantOffsetOptional valueAntiquantScaleOptional valueAntiquantOffsetOptional keySharedPrefixOptional valueSharedPrefixOptional actualSharedPrefixLenOptional numHeads scaleValue preTokens nextTokens inputLayout numKeyValueHeads sparseMode innerPrecise blockSize antiquantMode softmaxLseFlag keyAntiquantMode valueAntiquantMode attentionOut softmaxLse workspaceSize executor", 0, (uint64_t)query, (uint64_t)key, (uint64_t)value, (uint64_t)pseShiftOptional, (uint64_t)attenMaskOptional, (uint64_t)actualSeqLengthsOptional, (uint64_t)actualSeqLengthsKvOptional, (uint64_t)deqScale1Optional, (uint64_t)quantScale1Optional, (uint64_t)deqScale2Optional, (uint64_t)quantScale2Optional, (uint64_t)quantOffset2Optional, (uint64_t)antiquantScaleOptional, (uint64_t)antiquantOffsetOptional, (uint64_t)blockTableOptional, (uint64_t)queryPaddingSizeOptional, (uint64_t)kvPaddingSizeOptional, (uint64_t)keyAntiquantScaleOptional, (uint64_t)keyAntiquantOffsetOptional, (uint64_t)valueAntiquantScaleOptional, (uint64_t)valueAntiquantOffsetOptional, (uint64_t)keySharedPrefixOptional, (uint64_t)valueSharedPrefixOptional, (uint64_t)actualSharedPrefixLenOptional, (uint64_t)numHeads, word_of_double(scaleValue), (uint64_t)preTokens, (uint64_t)nextTokens, (uint64_t)inputLayout, (uint64_t)numKeyValueHeads, (uint64_t)sparseMode, (uint64_t)innerPrecise, (uint64_t)blockSize, (uint64_t)antiquantMode, (uint64_t)softmaxLseFlag, (uint64_t)keyAntiquantMode, (uint64_t)valueAntiquantMode, (uint64_t)attentionOut, (uint64_t)softmaxLse, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnFusedInferAttentionScoreV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGatherGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "self dim index out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGather(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGatherV2GetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "self dim index out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGatherV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGcdGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGcd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGeScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGeScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceGeScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceGeScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGeTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGeTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceGeTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceGeTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGeGluV3GetWorkspaceSize(const aclTensor *self, int64_t dim, int64_t approximate, bool activateLeft, aclTensor *out, aclTensor *outGelu, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqbppPP", "self dim approximate activateLeft out outGelu workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)approximate, (uint64_t)activateLeft, (uint64_t)out, (uint64_t)outGelu, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGeGluV3(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGeluGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGeluBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGeluBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGeluBackwardV2GetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const char *approximate, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppspPP", "gradOutput self approximate gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)approximate, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGeluBackwardV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGeluV2GetWorkspaceSize(const aclTensor *x, int64_t approximate, aclTensor *y, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "x approximate y workspaceSize executor", 0, (uint64_t)x, (uint64_t)approximate, (uint64_t)y, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGeluV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGerGetWorkspaceSize(const aclTensor *self, const aclTensor *vec2, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self vec2 out workspaceSize executor", 0, (uint64_t)self, (uint64_t)vec2, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGer(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGlobalAveragePoolGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGlobalAveragePool(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGlobalMaxPoolGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGlobalMaxPool(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGluGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self dim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGlu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGluBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclTensor *self, int64_t dim, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "gradOut self dim out workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)self, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGluBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGridSampler2DGetWorkspaceSize(const aclTensor *input, const aclTensor *grid, int64_t interpolationMode, int64_t paddingMode, bool alignCorners, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqbpPP", "input grid interpolationMode paddingMode alignCorners out workspaceSize executor", 0, (uint64_t)input, (uint64_t)grid, (uint64_t)interpolationMode, (uint64_t)paddingMode, (uint64_t)alignCorners, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGridSampler2D(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGridSampler2DBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *input, const aclTensor *grid, int64_t interpolationMode, int64_t paddingMode, bool alignCorners, const aclBoolArray *outputMask, aclTensor *inputGrad, aclTensor *gridGrad, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqqbpppPP", "gradOutput input grid interpolationMode paddingMode alignCorners outputMask inputGrad gridGrad workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)input, (uint64_t)grid, (uint64_t)interpolationMode, (uint64_t)paddingMode, (uint64_t)alignCorners, (uint64_t)outputMask, (uint64_t)inputGrad, (uint64_t)gridGrad, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGridSampler2DBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGridSampler3DGetWorkspaceSize(const aclTensor *input, const aclTensor *grid, int64_t interpolationMode, int64_t paddingMode, bool alignCorners, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqbpPP", "input grid interpolationMode paddingMode alignCorners out workspaceSize executor", 0, (uint64_t)input, (uint64_t)grid, (uint64_t)interpolationMode, (uint64_t)paddingMode, (uint64_t)alignCorners, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGridSampler3D(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGridSampler3DBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *input, const aclTensor *grid, int64_t interpolationMode, int64_t paddingMode, bool alignCorners, const aclBoolArray *outputMask, aclTensor *inputGrad, aclTensor *gridGrad, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqqbpppPP", "gradOutput input grid interpolationMode paddingMode alignCorners outputMask inputGrad gridGrad workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)input, (uint64_t)grid, (uint64_t)interpolationMode, (uint64_t)paddingMode, (uint64_t)alignCorners, (uint64_t)outputMask, (uint64_t)inputGrad, (uint64_t)gridGrad, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGridSampler3DBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGroupNormGetWorkspaceSize(const aclTensor *self, const aclTensor *gamma, const aclTensor *beta, int64_t N, int64_t C, int64_t HxW, int64_t group, double eps, aclTensor *out, aclTensor *meanOut, aclTensor *rstdOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqqqqdpppPP", "self gamma beta N C HxW group eps out meanOut rstdOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)gamma, (uint64_t)beta, (uint64_t)N, (uint64_t)C, (uint64_t)HxW, (uint64_t)group, word_of_double(eps), (uint64_t)out, (uint64_t)meanOut, (uint64_t)rstdOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGroupNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGroupNormBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclTensor *input, const aclTensor *mean, const aclTensor *rstd, const aclTensor *gamma, int64_t N, int64_t C, int64_t HxW, int64_t group, const aclBoolArray *outputMask, aclTensor *gradInput, aclTensor *gradGammaOut, aclTensor *gradBetaOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppqqqqppppPP", "gradOut input mean rstd gamma N C HxW group outputMask gradInput gradGammaOut gradBetaOut workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)input, (uint64_t)mean, (uint64_t)rstd, (uint64_t)gamma, (uint64_t)N, (uint64_t)C, (uint64_t)HxW, (uint64_t)group, (uint64_t)outputMask, (uint64_t)gradInput, (uint64_t)gradGammaOut, (uint64_t)gradBetaOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGroupNormBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGtScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGtScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceGtScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceGtScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnGtTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnGtTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceGtTensorGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceGtTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardshrinkGetWorkspaceSize(const aclTensor *self, const aclScalar *lambd, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self lambd out workspaceSize executor", 0, (uint64_t)self, (uint64_t)lambd, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardshrink(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardshrinkBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclScalar *lambd, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self lambd gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)lambd, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardshrinkBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardsigmoidGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardsigmoid(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceHardsigmoidGetWorkspaceSize(const aclTensor *self, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "self workspaceSize executor", 0, (uint64_t)self, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceHardsigmoid(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardsigmoidBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardsigmoidBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardswishGetWorkspaceSize(const aclTensor *self, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardswish(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceHardswishGetWorkspaceSize(const aclTensor *self, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "self workspaceSize executor", 0, (uint64_t)self, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceHardswish(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardswishBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardswishBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardswishBackwardV2GetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardswishBackwardV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardtanhGetWorkspaceSize(const aclTensor *self, const aclScalar *clipValueMin, const aclScalar *clipValueMax, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self clipValueMin clipValueMax out workspaceSize executor", 0, (uint64_t)self, (uint64_t)clipValueMin, (uint64_t)clipValueMax, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardtanh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceHardtanhGetWorkspaceSize(aclTensor *selfRef, const aclScalar *clipValueMin, const aclScalar *clipValueMax, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef clipValueMin clipValueMax workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)clipValueMin, (uint64_t)clipValueMax, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceHardtanh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHardtanhBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclScalar *min, const aclScalar *max, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "gradOutput self min max out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)min, (uint64_t)max, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHardtanhBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHeavisideGetWorkspaceSize(const aclTensor *input, const aclTensor *values, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "input values out workspaceSize executor", 0, (uint64_t)input, (uint64_t)values, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHeaviside(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnHistcGetWorkspaceSize(const aclTensor *self, int64_t bins, const aclScalar *min, const aclScalar *max, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpppPP", "self bins min max out workspaceSize executor", 0, (uint64_t)self, (uint64_t)bins, (uint64_t)min, (uint64_t)max, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnHistc(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIm2colGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *dilation, const aclIntArray *padding, const aclIntArray *stride, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppPP", "self kernelSize dilation padding stride out workspaceSize executor", 0, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)dilation, (uint64_t)padding, (uint64_t)stride, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIm2col(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIm2colBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclIntArray *inputSize, const aclIntArray *kernelSize, const aclIntArray *dilation, const aclIntArray *padding, const aclIntArray *stride, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppPP", "gradOutput inputSize kernelSize dilation padding stride out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)inputSize, (uint64_t)kernelSize, (uint64_t)dilation, (uint64_t)padding, (uint64_t)stride, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIm2colBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIndexGetWorkspaceSize(const aclTensor *self, const aclTensorList *indices, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self indices out workspaceSize executor", 0, (uint64_t)self, (uint64_t)indices, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIndex(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIndexAddGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, const aclTensor *source, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppppPP", "self dim index source alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)source, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIndexAdd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIndexCopyGetWorkspaceSize(const aclTensor *selfRef, int64_t dim, const aclTensor *index, const aclTensor *source, aclTensor *outRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpppPP", "selfRef dim index source outRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)dim, (uint64_t)index, (uint64_t)source, (uint64_t)outRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIndexCopy(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceIndexCopyGetWorkspaceSize(aclTensor *selfRef, int64_t dim, const aclTensor *index, const aclTensor *source, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "selfRef dim index source workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)dim, (uint64_t)index, (uint64_t)source, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceIndexCopy(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIndexFillGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, const aclScalar *value, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpppPP", "self dim index value out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)value, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIndexFill(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceIndexFillGetWorkspaceSize(aclTensor *selfRef, int64_t dim, const aclTensor *index, const aclScalar *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "selfRef dim index value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)dim, (uint64_t)index, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceIndexFill(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIndexFillTensorGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclIntArray *index, const aclScalar *value, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpppPP", "self dim index value out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)value, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIndexFillTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceIndexFillTensorGetWorkspaceSize(aclTensor *selfRef, int64_t dim, const aclIntArray *index, const aclScalar *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "selfRef dim index value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)dim, (uint64_t)index, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceIndexFillTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIndexPutImplGetWorkspaceSize(aclTensor *selfRef, const aclTensorList *indices, const aclTensor *values, bool accumulate, bool unsafe, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbbPP", "selfRef indices values accumulate unsafe workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)indices, (uint64_t)values, (uint64_t)accumulate, (uint64_t)unsafe, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIndexPutImpl(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIndexSelectGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "self dim index out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIndexSelect(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInverseGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInverse(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIsInfGetWorkspaceSize(const aclTensor *x, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "x out workspaceSize executor", 0, (uint64_t)x, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIsInf(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIsCloseGetWorkspaceSize(const aclTensor *self, const aclTensor *other, double rtol, double atol, bool equalNan, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppddbpPP", "self other rtol atol equalNan out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, word_of_double(rtol), word_of_double(atol), (uint64_t)equalNan, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIsClose(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIsFiniteGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIsFinite(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIsInScalarTensorGetWorkspaceSize(const aclScalar *element, const aclTensor *testElements, bool assumeUnique, bool invert, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbpPP", "element testElements assumeUnique invert out workspaceSize executor", 0, (uint64_t)element, (uint64_t)testElements, (uint64_t)assumeUnique, (uint64_t)invert, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIsInScalarTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIsInTensorScalarGetWorkspaceSize(const aclTensor *element, const aclScalar *testElement, bool assumeUnique, bool invert, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbpPP", "element testElement assumeUnique invert out workspaceSize executor", 0, (uint64_t)element, (uint64_t)testElement, (uint64_t)assumeUnique, (uint64_t)invert, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIsInTensorScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIsNegInfGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIsNegInf(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnIsPosInfGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnIsPosInf(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnKlDivGetWorkspaceSize(const aclTensor *self, const aclTensor *target, int64_t reduction, bool logTarget, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqbpPP", "self target reduction logTarget out workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)logTarget, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnKlDiv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnKlDivBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, int64_t reduction, bool logTarget, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqbpPP", "gradOutput self target reduction logTarget out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)logTarget, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnKlDivBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnKlDivTargetBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, int64_t reduction, bool logTarget, aclTensor *gradTarget, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqbpPP", "gradOutput self target reduction logTarget gradTarget workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)logTarget, (uint64_t)gradTarget, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnKlDivTargetBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnKthvalueGetWorkspaceSize(const aclTensor *self, int64_t k, int64_t dim, bool keepdim, aclTensor *valuesOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqbppPP", "self k dim keepdim valuesOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)k, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)valuesOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnKthvalue(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnL1LossGetWorkspaceSize(const aclTensor *self, const aclTensor *target, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "self target reduction out workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnL1Loss(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnL1LossBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, int64_t reduction, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqpPP", "gradOutput self target reduction gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnL1LossBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLayerNormGetWorkspaceSize(const aclTensor *input, const aclIntArray *normalizedShape, const aclTensor *weightOptional, const aclTensor *biasOptional, double eps, aclTensor *out, aclTensor *meanOutOptional, aclTensor *rstdOutOptional, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppdpppPP", "input normalizedShape weightOptional biasOptional eps out meanOutOptional rstdOutOptional workspaceSize executor", 0, (uint64_t)input, (uint64_t)normalizedShape, (uint64_t)weightOptional, (uint64_t)biasOptional, word_of_double(eps), (uint64_t)out, (uint64_t)meanOutOptional, (uint64_t)rstdOutOptional, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLayerNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLayerNormBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclTensor *input, const aclIntArray *normalizedShape, const aclTensor *mean, const aclTensor *rstd, const aclTensor *weightOptional, const aclTensor *biasOptional, const aclBoolArray *outputMask, aclTensor *gradInputOut, aclTensor *gradWeightOut, aclTensor *gradBiasOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppppppPP", "gradOut input normalizedShape mean rstd weightOptional biasOptional outputMask gradInputOut gradWeightOut gradBiasOut workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)input, (uint64_t)normalizedShape, (uint64_t)mean, (uint64_t)rstd, (uint64_t)weightOptional, (uint64_t)biasOptional, (uint64_t)outputMask, (uint64_t)gradInputOut, (uint64_t)gradWeightOut, (uint64_t)gradBiasOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLayerNormBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLeScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLeScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLeScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLeScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLeTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLeTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLeTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLeTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLeakyReluGetWorkspaceSize(const aclTensor *self, const aclScalar *negativeSlope, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self negativeSlope out workspaceSize executor", 0, (uint64_t)self, (uint64_t)negativeSlope, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLeakyRelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLeakyReluGetWorkspaceSize(aclTensor *selfRef, const aclScalar *negativeSlope, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef negativeSlope workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)negativeSlope, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLeakyRelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLeakyReluBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclScalar *negativeSlope, bool selfIsResult, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbpPP", "gradOutput self negativeSlope selfIsResult out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)negativeSlope, (uint64_t)selfIsResult, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLeakyReluBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLeftShiftGetWorkspaceSize(const aclTensor *self, const aclTensor *shiftBits, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self shiftBits out workspaceSize executor", 0, (uint64_t)self, (uint64_t)shiftBits, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLeftShift(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLeftShiftsGetWorkspaceSize(const aclTensor *self, const aclScalar *shiftBits, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self shiftBits out workspaceSize executor", 0, (uint64_t)self, (uint64_t)shiftBits, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLeftShifts(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLerpsGetWorkspaceSize(const aclTensor *self, const aclTensor *end, const aclScalar *weight, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self end weight out workspaceSize executor", 0, (uint64_t)self, (uint64_t)end, (uint64_t)weight, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLerps(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLerpsGetWorkspaceSize(aclTensor *selfRef, const aclTensor *end, const aclScalar *weight, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef end weight workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)end, (uint64_t)weight, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLerps(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLerpGetWorkspaceSize(const aclTensor *self, const aclTensor *end, const aclTensor *weight, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self end weight out workspaceSize executor", 0, (uint64_t)self, (uint64_t)end, (uint64_t)weight, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLerp(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLerpGetWorkspaceSize(aclTensor *selfRef, const aclTensor *end, const aclTensor *weight, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef end weight workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)end, (uint64_t)weight, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLerp(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLinalgCholeskyGetWorkspaceSize(const aclTensor *self, bool upper, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epbpPP", "self upper out workspaceSize executor", 0, (uint64_t)self, (uint64_t)upper, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLinalgCholesky(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLinalgCrossGetWorkspaceSize(const aclTensor *self, const aclTensor *other, int64_t dim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "self other dim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLinalgCross(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLinalgQrGetWorkspaceSize(const aclTensor *self, int64_t mode, aclTensor *Q, aclTensor *R, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppPP", "self mode Q R workspaceSize executor", 0, (uint64_t)self, (uint64_t)mode, (uint64_t)Q, (uint64_t)R, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLinalgQr(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLinalgVectorNormGetWorkspaceSize(const aclTensor *self, const aclScalar *ord, const aclIntArray *dims, bool keepDims, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbipPP", "self ord dims keepDims dtype out workspaceSize executor", 0, (uint64_t)self, (uint64_t)ord, (uint64_t)dims, (uint64_t)keepDims, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLinalgVectorNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLinspaceGetWorkspaceSize(const aclScalar *start, const aclScalar *end, int64_t steps, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "start end steps out workspaceSize executor", 0, (uint64_t)start, (uint64_t)end, (uint64_t)steps, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLinspace(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLog(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLogGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLog(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLog10GetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLog10(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLog10GetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLog10(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLog1pGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLog1p(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLog1pGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLog1p(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLog2GetWorkspaceSize(const aclTensor *self, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLog2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLog2GetWorkspaceSize(const aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLog2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogAddExpGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogAddExp(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogAddExp2GetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogAddExp2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogdetGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogdet(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogicalAndGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogicalAnd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLogicalAndGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLogicalAnd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogicalNotGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogicalNot(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLogicalNotGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLogicalNot(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogicalOrGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogicalOr(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLogicalOrGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLogicalOr(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogicalXorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogicalXor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogitGetWorkspaceSize(const aclTensor *input, double eps, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epdpPP", "input eps out workspaceSize executor", 0, (uint64_t)input, word_of_double(eps), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogit(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogitGradGetWorkspaceSize(const aclTensor *x, const aclTensor *dy, double eps, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdpPP", "x dy eps out workspaceSize executor", 0, (uint64_t)x, (uint64_t)dy, word_of_double(eps), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogitGrad(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogSigmoidGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogSigmoid(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogSigmoidForwardGetWorkspaceSize(const aclTensor *self, aclTensor *out, aclTensor *buffer, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self out buffer workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)buffer, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogSigmoidForward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogSigmoidBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *buffer, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self buffer gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)buffer, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogSigmoidBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogSoftmaxGetWorkspaceSize(const aclTensor *self, int64_t dim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self dim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogSoftmax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogSoftmaxBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *output, int64_t dim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "gradOutput output dim out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)output, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogSoftmaxBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogSpaceGetWorkspaceSize(const aclScalar *start, const aclScalar *end, int64_t steps, double base, const aclTensor *result, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqdpPP", "start end steps base result workspaceSize executor", 0, (uint64_t)start, (uint64_t)end, (uint64_t)steps, word_of_double(base), (uint64_t)result, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogSpace(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLogSumExpGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepDim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbpPP", "self dim keepDim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLogSumExp(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLSTMGetWorkspaceSize(const aclTensor *input, const aclTensorList *params, const aclTensorList *hx, const aclTensor *batchSizes, bool hasBias, int64_t numLayers, double dropout, bool train, bool bidirectional, bool batchFirst, aclTensor *output, aclTensor *hy, aclTensor *cy, aclTensorList *iOut, aclTensorList *jOut, aclTensorList *fOut, aclTensorList *oOut, aclTensorList *hOut, aclTensorList *cOut, aclTensorList *tanhCOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppbqdbbbppppppppppPP", "input params hx batchSizes hasBias numLayers dropout train bidirectional batchFirst output hy cy iOut jOut fOut oOut hOut cOut tanhCOut workspaceSize executor", 0, (uint64_t)input, (uint64_t)params, (uint64_t)hx, (uint64_t)batchSizes, (uint64_t)hasBias, (uint64_t)numLayers, word_of_double(dropout), (uint64_t)train, (uint64_t)bidirectional, (uint64_t)batchFirst, (uint64_t)output, (uint64_t)hy, (uint64_t)cy, (uint64_t)iOut, (uint64_t)jOut, (uint64_t)fOut, (uint64_t)oOut, (uint64_t)hOut, (uint64_t)cOut, (uint64_t)tanhCOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLSTM(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLstmBackwardGetWorkspaceSize(const aclTensor *input, const aclTensorList *hx, const aclTensorList *params, const aclTensor *dy, const aclTensor *dh, const aclTensor *dc, const aclTensorList *i, const aclTensorList *g, const aclTensorList *f, const aclTensorList *o, const aclTensorList *h, const aclTensorList *c, const aclTensorList *tanhc, const aclTensor *batchSizesOptional, bool hasBias, int64_t numLayers, double dropout, bool train, bool bidirectional, bool batchFirst, const aclBoolArray *outputMask, aclTensor *dxOut, aclTensor *dhPrevOut, aclTensor *dcPrevOut, aclTensorList *dparamsOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppppppppppbqdbbbpppppPP", "input hx params dy dh dc i g f o h c tanhc batchSizesOptional hasBias numLayers dropout train bidirectional batchFirst outputMask dxOut dhPrevOut dcPrevOut dparamsOut workspaceSize executor", 0, (uint64_t)input, (uint64_t)hx, (uint64_t)params, (uint64_t)dy, (uint64_t)dh, (uint64_t)dc, (uint64_t)i, (uint64_t)g, (uint64_t)f, (uint64_t)o, (uint64_t)h, (uint64_t)c, (uint64_t)tanhc, (uint64_t)batchSizesOptional, (uint64_t)hasBias, (uint64_t)numLayers, word_of_double(dropout), (uint64_t)train, (uint64_t)bidirectional, (uint64_t)batchFirst, (uint64_t)outputMask, (uint64_t)dxOut, (uint64_t)dhPrevOut, (uint64_t)dcPrevOut, (uint64_t)dparamsOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLstmBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLtScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLtScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLtScalarGetWorkspaceSize(const aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLtScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnLtTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnLtTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceLtTensorGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceLtTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceMaskedFillScalarGetWorkspaceSize(aclTensor *selfRef, const aclTensor *mask, const aclScalar *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef mask value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)mask, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceMaskedFillScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceMaskedFillTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *mask, const aclTensor *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef mask value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)mask, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceMaskedFillTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceMaskedScatterGetWorkspaceSize(aclTensor *selfRef, const aclTensor *mask, const aclTensor *source, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef mask source workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)mask, (uint64_t)source, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceMaskedScatter(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaskedSelectGetWorkspaceSize(const aclTensor *self, const aclTensor *mask, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self mask out workspaceSize executor", 0, (uint64_t)self, (uint64_t)mask, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaskedSelect(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMatmulGetWorkspaceSize(const aclTensor *self, const aclTensor *mat2, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppcPP", "self mat2 out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)mat2, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMatmul(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxDimGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepdim, aclTensor *out, aclTensor *indices, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbppPP", "self dim keepdim out indices workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)out, (uint64_t)indices, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxPoolGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelShape, const aclIntArray *strides, int64_t autoPad, const aclIntArray *pads, const aclIntArray *dilations, int64_t ceilMode, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqppqpPP", "self kernelShape strides autoPad pads dilations ceilMode out workspaceSize executor", 0, (uint64_t)self, (uint64_t)kernelShape, (uint64_t)strides, (uint64_t)autoPad, (uint64_t)pads, (uint64_t)dilations, (uint64_t)ceilMode, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxPool(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxPool2dWithIndicesGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool ceilMode, aclTensor *out, aclTensor *indices, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppbppPP", "self kernelSize stride padding dilation ceilMode out indices workspaceSize executor", 0, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)ceilMode, (uint64_t)out, (uint64_t)indices, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxPool2dWithIndices(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxPool2dWithMaskGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool ceilMode, aclTensor *out, aclTensor *indices, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppbppPP", "self kernelSize stride padding dilation ceilMode out indices workspaceSize executor", 0, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)ceilMode, (uint64_t)out, (uint64_t)indices, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxPool2dWithMask(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *indices, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool ceilMode, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppbpPP", "gradOutput self indices kernelSize stride padding dilation ceilMode gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)indices, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)ceilMode, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxPool2dWithIndicesBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxPool2dWithMaskBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *indices, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool ceilMode, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppbpPP", "gradOutput self indices kernelSize stride padding dilation ceilMode gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)indices, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)ceilMode, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxPool2dWithMaskBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxPool3dWithArgmaxGetWorkspaceSize(const aclTensor *self, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool ceilMode, aclTensor *out, aclTensor *indices, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppbppPP", "self kernelSize stride padding dilation ceilMode out indices workspaceSize executor", 0, (uint64_t)self, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)ceilMode, (uint64_t)out, (uint64_t)indices, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxPool3dWithArgmax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxPool3dWithArgmaxBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *indices, const aclIntArray *kernelSize, const aclIntArray *stride, const aclIntArray *padding, const aclIntArray *dilation, bool ceilMode, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppbpPP", "gradOutput self indices kernelSize stride padding dilation ceilMode gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)indices, (uint64_t)kernelSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)dilation, (uint64_t)ceilMode, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxPool3dWithArgmaxBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxUnpool2dGetWorkspaceSize(const aclTensor *self, const aclTensor *indices, const aclIntArray *outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self indices outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)indices, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxUnpool2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxUnpool3dGetWorkspaceSize(const aclTensor *self, const aclTensor *indices, const aclIntArray *outputSize, const aclIntArray *stride, const aclIntArray *padding, aclTensor *outRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppPP", "self indices outputSize stride padding outRef workspaceSize executor", 0, (uint64_t)self, (uint64_t)indices, (uint64_t)outputSize, (uint64_t)stride, (uint64_t)padding, (uint64_t)outRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxUnpool3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxV2GetWorkspaceSize(const aclTensor *self, const aclIntArray *dims, bool keepDims, bool noopWithEmptyDims, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbpPP", "self dims keepDims noopWithEmptyDims out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dims, (uint64_t)keepDims, (uint64_t)noopWithEmptyDims, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaximumGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaximum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMaxNGetWorkspaceSize(const aclTensorList *tensors, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "tensors out workspaceSize executor", 0, (uint64_t)tensors, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMaxN(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMeanGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepDim, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbipPP", "self dim keepDim dtype out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMean(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMeanV2GetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepDim, bool noopWithEmptyAxes, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbpPP", "self dim keepDim noopWithEmptyAxes out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)noopWithEmptyAxes, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMeanV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMedianGetWorkspaceSize(const aclTensor *self, aclTensor *valuesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self valuesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)valuesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMedian(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMedianDimGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepDim, aclTensor *valuesOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbppPP", "self dim keepDim valuesOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)valuesOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMedianDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNanMedianGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNanMedian(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNanMedianDimGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepDim, aclTensor *valuesOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbppPP", "self dim keepDim valuesOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (uint64_t)valuesOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNanMedianDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMinGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMinDimGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepdim, aclTensor *out, aclTensor *indices, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbppPP", "self dim keepdim out indices workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)out, (uint64_t)indices, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMinDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMinimumGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMinimum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMinNGetWorkspaceSize(const aclTensorList *tensors, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "tensors out workspaceSize executor", 0, (uint64_t)tensors, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMinN(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMishGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMish(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceMishGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceMish(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMishBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMishBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMmGetWorkspaceSize(const aclTensor *self, const aclTensor *mat2, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppcPP", "self mat2 out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)mat2, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMseLossGetWorkspaceSize(const aclTensor *self, const aclTensor *target, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "self target reduction out workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMseLoss(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMseLossBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqpPP", "gradOutput self target reduction out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMseLossBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMulGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMul(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceMulGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceMul(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMulsGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMuls(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceMulsGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceMuls(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMultilabelMarginLossGetWorkspaceSize(const aclTensor *self, const aclTensor *target, int64_t reduction, aclTensor *out, aclTensor *isTarget, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqppPP", "self target reduction out isTarget workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)out, (uint64_t)isTarget, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMultilabelMarginLoss(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMultinomialGetWorkspaceSize(const aclTensor *self, int64_t numsamples, bool replacement, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbqqpPP", "self numsamples replacement seed offset out workspaceSize executor", 0, (uint64_t)self, (uint64_t)numsamples, (uint64_t)replacement, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMultinomial(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMultinomialTensorGetWorkspaceSize(const aclTensor *self, int64_t numsamples, bool replacement, const aclTensor *seedTensor, const aclTensor *offsetTensor, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbppqpPP", "self numsamples replacement seedTensor offsetTensor offset out workspaceSize executor", 0, (uint64_t)self, (uint64_t)numsamples, (uint64_t)replacement, (uint64_t)seedTensor, (uint64_t)offsetTensor, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMultinomialTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnMvGetWorkspaceSize(const aclTensor *self, const aclTensor *vec, aclTensor *out, int8_t cubeMathType, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppcPP", "self vec out cubeMathType workspaceSize executor", 0, (uint64_t)self, (uint64_t)vec, (uint64_t)out, (uint64_t)cubeMathType, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnMv(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNanToNumGetWorkspaceSize(const aclTensor *self, float nan, float posinf, float neginf, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epfffpPP", "self nan posinf neginf out workspaceSize executor", 0, (uint64_t)self, word_of_float(nan), word_of_float(posinf), word_of_float(neginf), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNanToNum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceNanToNumGetWorkspaceSize(aclTensor *selfRef, float nan, float posinf, float neginf, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epfffPP", "selfRef nan posinf neginf workspaceSize executor", 0, (uint64_t)selfRef, word_of_float(nan), word_of_float(posinf), word_of_float(neginf), (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceNanToNum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNeScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNeScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceNeScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceNeScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNeTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNeTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceNeTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceNeTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNegGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNeg(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceNegGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceNeg(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNLLLossGetWorkspaceSize(const aclTensor *self, const aclTensor *target, const aclTensor *weight, int64_t reduction, int64_t ignoreIndex, aclTensor *out, aclTensor *totalWeightOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqqppPP", "self target weight reduction ignoreIndex out totalWeightOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)weight, (uint64_t)reduction, (uint64_t)ignoreIndex, (uint64_t)out, (uint64_t)totalWeightOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNLLLoss(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNLLLoss2dGetWorkspaceSize(const aclTensor *self, const aclTensor *target, const aclTensor *weight, int64_t reduction, int64_t ignoreIndex, aclTensor *out, aclTensor *totalWeightOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqqppPP", "self target weight reduction ignoreIndex out totalWeightOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)weight, (uint64_t)reduction, (uint64_t)ignoreIndex, (uint64_t)out, (uint64_t)totalWeightOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNLLLoss2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNLLLoss2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, const aclTensor *weight, int64_t reduction, int64_t ignoreIndex, const aclTensor *totalWeight, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppqqppPP", "gradOutput self target weight reduction ignoreIndex totalWeight out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)weight, (uint64_t)reduction, (uint64_t)ignoreIndex, (uint64_t)totalWeight, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNLLLoss2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNLLLossBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, const aclTensor *weight, int64_t reduction, int64_t ignoreIndex, const aclTensor *totalWeight, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppqqppPP", "gradOutput self target weight reduction ignoreIndex totalWeight out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)weight, (uint64_t)reduction, (uint64_t)ignoreIndex, (uint64_t)totalWeight, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNLLLossBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNonzeroGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNonzero(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNonzeroV2GetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNonzeroV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNormGetWorkspaceSize(const aclTensor *self, const aclScalar *pScalar, const aclIntArray *dim, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbpPP", "self pScalar dim keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)pScalar, (uint64_t)dim, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceNormalGetWorkspaceSize(const aclTensor *selfRef, float mean, float std, int64_t seed, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epffqqPP", "selfRef mean std seed offset workspaceSize executor", 0, (uint64_t)selfRef, word_of_float(mean), word_of_float(std), (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceNormal(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceNormalTensorGetWorkspaceSize(const aclTensor *selfRef, float mean, float std, const aclTensor *seedTensor, const aclTensor *offsetTensor, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epffppqPP", "selfRef mean std seedTensor offsetTensor offset workspaceSize executor", 0, (uint64_t)selfRef, word_of_float(mean), word_of_float(std), (uint64_t)seedTensor, (uint64_t)offsetTensor, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceNormalTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNormalFloatFloatGetWorkspaceSize(float mean, float std, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("effqqpPP", "mean std seed offset out workspaceSize executor", 0, word_of_float(mean), word_of_float(std), (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNormalFloatFloat(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNormalFloatTensorGetWorkspaceSize(float mean, const aclTensor *std, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("efpqqpPP", "mean std seed offset out workspaceSize executor", 0, word_of_float(mean), (uint64_t)std, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNormalFloatTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNormalTensorFloatGetWorkspaceSize(const aclTensor *mean, float std, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epfqqpPP", "mean std seed offset out workspaceSize executor", 0, (uint64_t)mean, word_of_float(std), (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNormalTensorFloat(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnNormalTensorTensorGetWorkspaceSize(const aclTensor *mean, const aclTensor *std, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqpPP", "mean std seed offset out workspaceSize executor", 0, (uint64_t)mean, (uint64_t)std, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnNormalTensorTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnOneHotGetWorkspaceSize(const aclTensor *self, int numClasses, const aclTensor *onValue, const aclTensor *offValue, int64_t axis, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epippqpPP", "self numClasses onValue offValue axis out workspaceSize executor", 0, (uint64_t)self, (int32_t)numClasses, (uint64_t)onValue, (uint64_t)offValue, (uint64_t)axis, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnOneHot(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceOneGetWorkspaceSize(const aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceOne(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReflectionPad2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReflectionPad2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReplicationPad2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReplicationPad2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPdistGetWorkspaceSize(const aclTensor *self, float p, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epfpPP", "self p out workspaceSize executor", 0, (uint64_t)self, word_of_float(p), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPdist(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPermuteGetWorkspaceSize(const aclTensor *self, const aclIntArray *dims, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self dims out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dims, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPermute(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPolarGetWorkspaceSize(const aclTensor *input, const aclTensor *angle, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "input angle out workspaceSize executor", 0, (uint64_t)input, (uint64_t)angle, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPolar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPowScalarTensorGetWorkspaceSize(const aclScalar *self, const aclTensor *exponent, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self exponent out workspaceSize executor", 0, (uint64_t)self, (uint64_t)exponent, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPowScalarTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPowTensorScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *exponent, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self exponent out workspaceSize executor", 0, (uint64_t)self, (uint64_t)exponent, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPowTensorScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplacePowTensorScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *exponent, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self exponent workspaceSize executor", 0, (uint64_t)self, (uint64_t)exponent, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplacePowTensorScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPowTensorTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *exponent, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self exponent out workspaceSize executor", 0, (uint64_t)self, (uint64_t)exponent, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPowTensorTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplacePowTensorTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *exponent, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self exponent workspaceSize executor", 0, (uint64_t)self, (uint64_t)exponent, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplacePowTensorTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPreluGetWorkspaceSize(const aclTensor *self, const aclTensor *weight, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self weight out workspaceSize executor", 0, (uint64_t)self, (uint64_t)weight, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPrelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnPreluBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *weight, aclTensor *gradInput, aclTensor *gradWeight, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "gradOutput self weight gradInput gradWeight workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)weight, (uint64_t)gradInput, (uint64_t)gradWeight, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnPreluBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnProdGetWorkspaceSize(const aclTensor *self, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epipPP", "self dtype out workspaceSize executor", 0, (uint64_t)self, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnProd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnProdDimGetWorkspaceSize(const aclTensor *self, int64_t dim, bool keepDim, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqbipPP", "self dim keepDim dtype out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnProdDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplacePutGetWorkspaceSize(aclTensor *selfRef, const aclTensor *index, const aclTensor *source, bool accumulate, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbPP", "selfRef index source accumulate workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)index, (uint64_t)source, (uint64_t)accumulate, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplacePut(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRandomGetWorkspaceSize(const aclTensor *selfRef, int64_t from, int64_t to, int64_t seed, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqqqPP", "selfRef from to seed offset workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)from, (uint64_t)to, (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRandom(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRandomTensorGetWorkspaceSize(const aclTensor *selfRef, int64_t from, int64_t to, const aclTensor *seedTensor, const aclTensor *offsetTensor, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqppqPP", "selfRef from to seedTensor offsetTensor offset workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)from, (uint64_t)to, (uint64_t)seedTensor, (uint64_t)offsetTensor, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRandomTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRandomWithoutFromToGetWorkspaceSize(const aclTensor *selfRef, int64_t seed, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqPP", "selfRef seed offset workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRandomWithoutFromTo(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(const aclTensor *selfRef, const aclTensor *seedTensor, const aclTensor *offsetTensor, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqPP", "selfRef seedTensor offsetTensor offset workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)seedTensor, (uint64_t)offsetTensor, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRandomWithoutFromToTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRandpermGetWorkspaceSize(int64_t n, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eqqqpPP", "n seed offset out workspaceSize executor", 0, (uint64_t)n, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRandperm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRealGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReal(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReciprocalGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReciprocal(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceReciprocalGetWorkspaceSize(const aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceReciprocal(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReduceNansumGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool keepDim, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbipPP", "self dim keepDim dtype out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)keepDim, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReduceNansum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReduceSumGetWorkspaceSize(const aclTensor *self, const aclIntArray *dims, bool keepDims, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbipPP", "self dims keepDims dtype out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dims, (uint64_t)keepDims, (int32_t)dtype, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReduceSum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReflectionPad1dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReflectionPad1d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReflectionPad1dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReflectionPad1dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReflectionPad2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReflectionPad2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReflectionPad3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReflectionPad3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReflectionPad3dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReflectionPad3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReluGetWorkspaceSize(const aclTensor *self, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceReluGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRelu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRemainderScalarTensorGetWorkspaceSize(const aclScalar *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRemainderScalarTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRemainderTensorScalarGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRemainderTensorScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRemainderTensorScalarGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRemainderTensorScalar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRemainderTensorTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRemainderTensorTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRemainderTensorTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRemainderTensorTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRenormGetWorkspaceSize(const aclTensor *self, const aclScalar *p, int64_t dim, const aclScalar *maxNorm, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqppPP", "self p dim maxNorm out workspaceSize executor", 0, (uint64_t)self, (uint64_t)p, (uint64_t)dim, (uint64_t)maxNorm, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRenorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRenormGetWorkspaceSize(aclTensor *selfRef, const aclScalar *p, int64_t dim, const aclScalar *maxNorm, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "selfRef p dim maxNorm workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)p, (uint64_t)dim, (uint64_t)maxNorm, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRenorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRepeatGetWorkspaceSize(const aclTensor *self, const aclIntArray *repeats, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self repeats out workspaceSize executor", 0, (uint64_t)self, (uint64_t)repeats, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRepeat(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRepeatInterleaveGetWorkspaceSize(const aclTensor *self, const aclTensor *repeats, int64_t outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "self repeats outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)repeats, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRepeatInterleave(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRepeatInterleaveIntGetWorkspaceSize(const aclTensor *self, int64_t repeats, int64_t outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqpPP", "self repeats outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)repeats, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRepeatInterleaveInt(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRepeatInterleaveIntWithDimGetWorkspaceSize(const aclTensor *self, int64_t repeats, int64_t dim, int64_t outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqqpPP", "self repeats dim outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)repeats, (uint64_t)dim, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRepeatInterleaveIntWithDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRepeatInterleaveTensorGetWorkspaceSize(const aclTensor *repeats, int64_t outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "repeats outputSize out workspaceSize executor", 0, (uint64_t)repeats, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRepeatInterleaveTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRepeatInterleaveWithDimGetWorkspaceSize(const aclTensor *self, const aclTensor *repeats, int64_t dim, int64_t outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqqpPP", "self repeats dim outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)repeats, (uint64_t)dim, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRepeatInterleaveWithDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRepeatInterleaveGradGetWorkspaceSize(const aclTensor *yGrad, const aclTensor *repeats, int64_t axis, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "yGrad repeats axis out workspaceSize executor", 0, (uint64_t)yGrad, (uint64_t)repeats, (uint64_t)axis, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRepeatInterleaveGrad(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReplicationPad1dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReplicationPad1d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReplicationPad1dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReplicationPad1dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReplicationPad2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReplicationPad2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReplicationPad3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *padding, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self padding out workspaceSize executor", 0, (uint64_t)self, (uint64_t)padding, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReplicationPad3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnReplicationPad3dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclIntArray *padding, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self padding gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)padding, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnReplicationPad3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRightShiftGetWorkspaceSize(const aclTensor *input, const aclTensor *shiftBits, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "input shiftBits out workspaceSize executor", 0, (uint64_t)input, (uint64_t)shiftBits, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRightShift(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRmsNormGetWorkspaceSize(const aclTensor *x, const aclTensor *gamma, double epsilon, const aclTensor *yOut, const aclTensor *rstdOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdppPP", "x gamma epsilon yOut rstdOut workspaceSize executor", 0, (uint64_t)x, (uint64_t)gamma, word_of_double(epsilon), (uint64_t)yOut, (uint64_t)rstdOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRmsNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRmsNormGradGetWorkspaceSize(const aclTensor *dy, const aclTensor *x, const aclTensor *rstd, const aclTensor *gamma, const aclTensor *dxOut, const aclTensor *dgammaOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppppPP", "dy x rstd gamma dxOut dgammaOut workspaceSize executor", 0, (uint64_t)dy, (uint64_t)x, (uint64_t)rstd, (uint64_t)gamma, (uint64_t)dxOut, (uint64_t)dgammaOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRmsNormGrad(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRollGetWorkspaceSize(const aclTensor *x, const aclIntArray *shifts, const aclIntArray *dims, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "x shifts dims out workspaceSize executor", 0, (uint64_t)x, (uint64_t)shifts, (uint64_t)dims, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRoll(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRotaryPositionEmbeddingGetWorkspaceSize(const aclTensor *x, const aclTensor *cos, const aclTensor *sin, int64_t mode, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqpPP", "x cos sin mode out workspaceSize executor", 0, (uint64_t)x, (uint64_t)cos, (uint64_t)sin, (uint64_t)mode, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRotaryPositionEmbedding(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRotaryPositionEmbeddingGradGetWorkspaceSize(const aclTensor *dy, const aclTensor *cos, const aclTensor *sin, const aclTensor *xOptional, int64_t mode, const aclTensor *dxOut, const aclTensor *dcosOut, const aclTensor *dsinOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppqpppPP", "dy cos sin xOptional mode dxOut dcosOut dsinOut workspaceSize executor", 0, (uint64_t)dy, (uint64_t)cos, (uint64_t)sin, (uint64_t)xOptional, (uint64_t)mode, (uint64_t)dxOut, (uint64_t)dcosOut, (uint64_t)dsinOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRotaryPositionEmbeddingGrad(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRoundGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRound(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRoundGetWorkspaceSize(const aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRound(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRoundDecimalsGetWorkspaceSize(const aclTensor *self, int64_t decimals, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self decimals out workspaceSize executor", 0, (uint64_t)self, (uint64_t)decimals, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRoundDecimals(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRoundDecimalsGetWorkspaceSize(aclTensor *selfRef, int64_t decimals, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqPP", "selfRef decimals workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)decimals, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRoundDecimals(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRReluWithNoiseGetWorkspaceSize(const aclTensor *self, const aclTensor *noise, const aclScalar *lower, const aclScalar *upper, bool training, int64_t seed, int64_t offset, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppbqqpPP", "self noise lower upper training seed offset out workspaceSize executor", 0, (uint64_t)self, (uint64_t)noise, (uint64_t)lower, (uint64_t)upper, (uint64_t)training, (uint64_t)seed, (uint64_t)offset, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRReluWithNoise(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRReluWithNoiseGetWorkspaceSize(const aclTensor *self, const aclTensor *noise, const aclScalar *lower, const aclScalar *upper, bool training, int64_t seed, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppbqqPP", "self noise lower upper training seed offset workspaceSize executor", 0, (uint64_t)self, (uint64_t)noise, (uint64_t)lower, (uint64_t)upper, (uint64_t)training, (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRReluWithNoise(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRsqrtGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRsqrt(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceRsqrtGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceRsqrt(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRsubGetWorkspaceSize(const aclTensor *self, const aclTensor *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRsub(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnRsubsGetWorkspaceSize(const aclTensor *self, const aclScalar *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnRsubs(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSWhereGetWorkspaceSize(const aclTensor *condition, const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "condition self other out workspaceSize executor", 0, (uint64_t)condition, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSWhere(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnScatterGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, const aclTensor *src, int64_t reduce, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppqpPP", "self dim index src reduce out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)src, (uint64_t)reduce, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnScatter(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceScatterGetWorkspaceSize(aclTensor *selfRef, int64_t dim, const aclTensor *index, const aclTensor *src, int64_t reduce, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppqPP", "selfRef dim index src reduce workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)dim, (uint64_t)index, (uint64_t)src, (uint64_t)reduce, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceScatter(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnScatterValueGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, const aclScalar *value, int64_t reduce, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppqpPP", "self dim index value reduce out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)value, (uint64_t)reduce, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnScatterValue(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceScatterValueGetWorkspaceSize(aclTensor *selfRef, int64_t dim, const aclTensor *index, const aclScalar *value, int64_t reduce, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppqPP", "selfRef dim index value reduce workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)dim, (uint64_t)index, (uint64_t)value, (uint64_t)reduce, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceScatterValue(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnScatterAddGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, const aclTensor *src, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpppPP", "self dim index src out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)src, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnScatterAdd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnScatterReduceGetWorkspaceSize(const aclTensor *self, int64_t dim, const aclTensor *index, const aclTensor *src, int64_t reduce, bool includeSelf, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppqbpPP", "self dim index src reduce includeSelf out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)index, (uint64_t)src, (uint64_t)reduce, (uint64_t)includeSelf, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnScatterReduce(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceScatterReduceGetWorkspaceSize(aclTensor *selfRef, int64_t dim, const aclTensor *index, const aclTensor *src, int64_t reduce, bool includeSelf, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqppqbPP", "selfRef dim index src reduce includeSelf workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)dim, (uint64_t)index, (uint64_t)src, (uint64_t)reduce, (uint64_t)includeSelf, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceScatterReduce(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSearchSortedGetWorkspaceSize(const aclTensor *sortedSequence, const aclTensor *self, bool outInt32, bool right, const aclTensor *sorter, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbppPP", "sortedSequence self outInt32 right sorter out workspaceSize executor", 0, (uint64_t)sortedSequence, (uint64_t)self, (uint64_t)outInt32, (uint64_t)right, (uint64_t)sorter, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSearchSorted(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSearchSortedsGetWorkspaceSize(const aclTensor *sortedSequence, const aclScalar *self, bool outInt32, bool right, const aclTensor *sorter, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbppPP", "sortedSequence self outInt32 right sorter out workspaceSize executor", 0, (uint64_t)sortedSequence, (uint64_t)self, (uint64_t)outInt32, (uint64_t)right, (uint64_t)sorter, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSearchSorteds(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSigmoidGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSigmoid(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceSigmoidGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceSigmoid(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSigmoidBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *output, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput output gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)output, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSigmoidBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSignGetWorkspaceSize(const aclTensor *self, aclTensor *result, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self result workspaceSize executor", 0, (uint64_t)self, (uint64_t)result, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSign(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSignbitGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSignbit(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSiluGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSilu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSiluBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput self gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSiluBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSimThreadExponentialGetWorkspaceSize(aclTensor *selfRef, int64_t count, double lambda, int64_t seed, int64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqdqqPP", "selfRef count lambda seed offset workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)count, word_of_double(lambda), (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSimThreadExponential(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSinGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceSinGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceSin(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSincGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSinc(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceSincGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceSinc(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSinhGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSinh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceSinhGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceSinh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSliceGetWorkspaceSize(const aclTensor *self, int64_t dim, int64_t start, int64_t end, int64_t step, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqqqpPP", "self dim start end step out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)start, (uint64_t)end, (uint64_t)step, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSlice(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSlogdetGetWorkspaceSize(const aclTensor *self, aclTensor *signOut, aclTensor *logOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self signOut logOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)signOut, (uint64_t)logOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSlogdet(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSmoothL1LossGetWorkspaceSize(const aclTensor *self, const aclTensor *target, int64_t reduction, float beta, aclTensor *result, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqfpPP", "self target reduction beta result workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, word_of_float(beta), (uint64_t)result, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSmoothL1Loss(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSmoothL1LossBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclTensor *self, const aclTensor *target, int64_t reduction, float beta, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqfpPP", "gradOut self target reduction beta gradInput workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, word_of_float(beta), (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSmoothL1LossBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftMarginLossGetWorkspaceSize(const aclTensor *self, const aclTensor *target, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "self target reduction out workspaceSize executor", 0, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftMarginLoss(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftMarginLossBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclTensor *target, int64_t reduction, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppqpPP", "gradOutput self target reduction out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)target, (uint64_t)reduction, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftMarginLossBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftmaxGetWorkspaceSize(const aclTensor *self, int64_t dim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self dim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftmax(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftmaxBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *output, int64_t dim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "gradOutput output dim out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)output, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftmaxBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftmaxCrossEntropyWithLogitsGetWorkspaceSize(const aclTensor *features, const aclTensor *labels, aclTensor *loss, aclTensor *backprop, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "features labels loss backprop workspaceSize executor", 0, (uint64_t)features, (uint64_t)labels, (uint64_t)loss, (uint64_t)backprop, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftmaxCrossEntropyWithLogits(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftplusGetWorkspaceSize(const aclTensor *self, const aclScalar *beta, const aclScalar *threshold, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self beta threshold out workspaceSize executor", 0, (uint64_t)self, (uint64_t)beta, (uint64_t)threshold, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftplus(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftplusBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclScalar *beta, const aclScalar *threshold, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppPP", "gradOutput self beta threshold gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)beta, (uint64_t)threshold, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftplusBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftshrinkGetWorkspaceSize(const aclTensor *self, const aclScalar *lambd, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self lambd out workspaceSize executor", 0, (uint64_t)self, (uint64_t)lambd, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftshrink(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSoftshrinkBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclScalar *lambda, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self lambda gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)lambda, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSoftshrinkBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSortGetWorkspaceSize(const aclTensor *self, bool stable, int64_t dim, bool descending, aclTensor *valuesOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epbqbppPP", "self stable dim descending valuesOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)stable, (uint64_t)dim, (uint64_t)descending, (uint64_t)valuesOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSort(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSqrtGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSqrt(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceSqrtGetWorkspaceSize(aclTensor *self, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "self workspaceSize executor", 0, (uint64_t)self, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceSqrt(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnStackGetWorkspaceSize(const aclTensorList *tensors, int64_t dim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "tensors dim out workspaceSize executor", 0, (uint64_t)tensors, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnStack(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnStdGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, int64_t correction, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqbpPP", "self dim correction keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)correction, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnStd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnStdMeanCorrectionGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, int64_t correction, bool keepdim, aclTensor *stdOut, aclTensor *meanOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqbppPP", "self dim correction keepdim stdOut meanOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)correction, (uint64_t)keepdim, (uint64_t)stdOut, (uint64_t)meanOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnStdMeanCorrection(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSubGetWorkspaceSize(const aclTensor *self, const aclTensor *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSub(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceSubGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, const aclScalar *alpha, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef other alpha workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)alpha, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceSub(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSubsGetWorkspaceSize(const aclTensor *self, const aclScalar *other, const aclScalar *alpha, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self other alpha out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)alpha, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSubs(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceSubsGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, const aclScalar *alpha, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef other alpha workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)alpha, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceSubs(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSumGetWorkspaceSize(const aclTensorList *tensors, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "tensors out workspaceSize executor", 0, (uint64_t)tensors, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSum(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSvdGetWorkspaceSize(const aclTensor *input, bool fullMatrices, bool computeUV, aclTensor *sigma, aclTensor *u, aclTensor *v, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epbbpppPP", "input fullMatrices computeUV sigma u v workspaceSize executor", 0, (uint64_t)input, (uint64_t)fullMatrices, (uint64_t)computeUV, (uint64_t)sigma, (uint64_t)u, (uint64_t)v, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSvd(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSwiGluGetWorkspaceSize(const aclTensor *x, int64_t dim, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "x dim out workspaceSize executor", 0, (uint64_t)x, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSwiGlu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSwiGluGradGetWorkspaceSize(const aclTensor *yGrad, const aclTensor *x, int64_t dim, const aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqpPP", "yGrad x dim out workspaceSize executor", 0, (uint64_t)yGrad, (uint64_t)x, (uint64_t)dim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSwiGluGrad(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnSwishGetWorkspaceSize(const aclTensor *self, const aclScalar *betaOptional, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self betaOptional out workspaceSize executor", 0, (uint64_t)self, (uint64_t)betaOptional, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnSwish(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTakeGetWorkspaceSize(const aclTensor *self, const aclTensor *index, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self index out workspaceSize executor", 0, (uint64_t)self, (uint64_t)index, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTake(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTanGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTan(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceTanGetWorkspaceSize(const aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceTan(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTanhGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTanh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceTanhGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceTanh(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTanhBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *output, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "gradOutput output gradInput workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)output, (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTanhBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnThresholdGetWorkspaceSize(const aclTensor *self, const aclScalar *threshold, const aclScalar *value, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "self threshold value out workspaceSize executor", 0, (uint64_t)self, (uint64_t)threshold, (uint64_t)value, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnThreshold(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceThresholdGetWorkspaceSize(aclTensor *selfRef, const aclScalar *threshold, const aclScalar *value, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "selfRef threshold value workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)threshold, (uint64_t)value, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceThreshold(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnThresholdBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclTensor *self, const aclScalar *threshold, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppppPP", "gradOutput self threshold out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)self, (uint64_t)threshold, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnThresholdBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTopkGetWorkspaceSize(const aclTensor *self, int64_t k, int64_t dim, bool largest, bool sorted, aclTensor *valuesOut, aclTensor *indicesOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqqbbppPP", "self k dim largest sorted valuesOut indicesOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)k, (uint64_t)dim, (uint64_t)largest, (uint64_t)sorted, (uint64_t)valuesOut, (uint64_t)indicesOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTopk(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTraceGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTrace(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTransMatmulWeightGetWorkspaceSize(aclTensor *mmWeightRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "mmWeightRef workspaceSize executor", 0, (uint64_t)mmWeightRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTransMatmulWeight(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnCalculateMatmulWeightSize(const aclIntArray *tensorShape, uint64_t *weightTensorSize) {
    return (aclnnStatus)(FORWARD("epP", "tensorShape weightTensorSize", 0, (uint64_t)tensorShape, (uint64_t)weightTensorSize));
}
aclnnStatus aclnnCalculateMatmulWeightSizeV2(const aclIntArray *tensorShape, aclDataType dataType, uint64_t *weightTensorSize) {
    return (aclnnStatus)(FORWARD("epiP", "tensorShape dataType weightTensorSize", 0, (uint64_t)tensorShape, (int32_t)dataType, (uint64_t)weightTensorSize));
}
aclnnStatus aclnnTriangularSolveGetWorkspaceSize(const aclTensor *self, const aclTensor *A, bool upper, bool transpose, bool unitriangular, aclTensor *xOut, aclTensor *mOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbbppPP", "self A upper transpose unitriangular xOut mOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)A, (uint64_t)upper, (uint64_t)transpose, (uint64_t)unitriangular, (uint64_t)xOut, (uint64_t)mOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTriangularSolve(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTrilGetWorkspaceSize(const aclTensor *self, int64_t diagonal, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self diagonal out workspaceSize executor", 0, (uint64_t)self, (uint64_t)diagonal, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTril(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceTrilGetWorkspaceSize(const aclTensor *selfRef, int64_t diagonal, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqPP", "selfRef diagonal workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)diagonal, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceTril(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTriuGetWorkspaceSize(const aclTensor *self, int64_t diagonal, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqpPP", "self diagonal out workspaceSize executor", 0, (uint64_t)self, (uint64_t)diagonal, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTriu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceTriuGetWorkspaceSize(aclTensor *selfRef, int64_t diagonal, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epqPP", "selfRef diagonal workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)diagonal, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceTriu(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnTruncGetWorkspaceSize(const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "self out workspaceSize executor", 0, (uint64_t)self, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnTrunc(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceTruncGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceTrunc(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceUniformGetWorkspaceSize(const aclTensor *selfRef, double from, double to, uint64_t seed, uint64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epddppPP", "selfRef from to seed offset workspaceSize executor", 0, (uint64_t)selfRef, word_of_double(from), word_of_double(to), (uint64_t)seed, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceUniform(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceUniformTensorGetWorkspaceSize(const aclTensor *selfRef, double from, double to, const aclTensor *seedTensor, const aclTensor *offsetTensor, uint64_t offset, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epddpppPP", "selfRef from to seedTensor offsetTensor offset workspaceSize executor", 0, (uint64_t)selfRef, word_of_double(from), word_of_double(to), (uint64_t)seedTensor, (uint64_t)offsetTensor, (uint64_t)offset, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceUniformTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUniqueGetWorkspaceSize(const aclTensor *self, bool sorted, bool returnInverse, aclTensor *valueOut, aclTensor *inverseOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epbbppPP", "self sorted returnInverse valueOut inverseOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)sorted, (uint64_t)returnInverse, (uint64_t)valueOut, (uint64_t)inverseOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUnique(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUnique2GetWorkspaceSize(const aclTensor *self, bool sorted, bool returnInverse, bool returnCounts, aclTensor *valueOut, aclTensor *inverseOut, aclTensor *countsOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epbbbpppPP", "self sorted returnInverse returnCounts valueOut inverseOut countsOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)sorted, (uint64_t)returnInverse, (uint64_t)returnCounts, (uint64_t)valueOut, (uint64_t)inverseOut, (uint64_t)countsOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUnique2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUniqueConsecutiveGetWorkspaceSize(const aclTensor *self, bool returnInverse, bool returnCounts, int64_t dim, aclTensor *valueOut, aclTensor *inverseOut, aclTensor *countsOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epbbqpppPP", "self returnInverse returnCounts dim valueOut inverseOut countsOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)returnInverse, (uint64_t)returnCounts, (uint64_t)dim, (uint64_t)valueOut, (uint64_t)inverseOut, (uint64_t)countsOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUniqueConsecutive(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUniqueDimGetWorkspaceSize(const aclTensor *self, bool sorted, bool returnInverse, int64_t dim, aclTensor *valueOut, aclTensor *inverseOut, aclTensor *countsOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epbbqpppPP", "self sorted returnInverse dim valueOut inverseOut countsOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)sorted, (uint64_t)returnInverse, (uint64_t)dim, (uint64_t)valueOut, (uint64_t)inverseOut, (uint64_t)countsOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUniqueDim(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBicubic2dAAGetWorkspaceSize(const aclTensor *x, const aclIntArray *outputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbddpPP", "x outputSize alignCorners scalesH scalesW out workspaceSize executor", 0, (uint64_t)x, (uint64_t)outputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBicubic2dAA(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBicubic2dAAGradGetWorkspaceSize(const aclTensor *gradOutput, const aclIntArray *outputSize, const aclIntArray *inputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbddpPP", "gradOutput outputSize inputSize alignCorners scalesH scalesW out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)outputSize, (uint64_t)inputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBicubic2dAAGrad(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBicubic2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbddpPP", "self outputSize alignCorners scalesH scalesW out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBicubic2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBicubic2dBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbddpPP", "gradOut outputSize inputSize alignCorners scalesH scalesW gradInput workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBicubic2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBilinear2dAAGetWorkspaceSize(const aclTensor *input, const aclIntArray *outputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbddpPP", "input outputSize alignCorners scalesH scalesW out workspaceSize executor", 0, (uint64_t)input, (uint64_t)outputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBilinear2dAA(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBilinear2dAABackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclIntArray *outputSize, const aclIntArray *inputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbddpPP", "gradOutput outputSize inputSize alignCorners scalesH scalesW out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)outputSize, (uint64_t)inputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBilinear2dAABackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBilinear2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbddpPP", "self outputSize alignCorners scalesH scalesW out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBilinear2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleBilinear2dBackwardV2GetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, bool alignCorners, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbddpPP", "gradOut outputSize inputSize alignCorners scalesH scalesW out workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, (uint64_t)alignCorners, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleBilinear2dBackwardV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleLinear1dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, bool alignCorners, double scale, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbdpPP", "self outputSize alignCorners scale out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)alignCorners, word_of_double(scale), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleLinear1d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleLinear1dBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, bool alignCorners, double scales, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbdpPP", "gradOut outputSize inputSize alignCorners scales out workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, (uint64_t)alignCorners, word_of_double(scales), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleLinear1dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest1dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest1d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest1dBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, double scales, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppdpPP", "gradOut outputSize inputSize scales out workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, word_of_double(scales), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest1dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest1dV2GetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, float scaleL, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppfpPP", "self outputSize scaleL out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, word_of_float(scaleL), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest1dV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self outputSize out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest2dBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, double scalesH, double scalesW, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppddpPP", "gradOut outputSize inputSize scalesH scalesW gradInput workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest2dV2GetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, float scalesH, float scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppffpPP", "self outputSize scalesH scalesW out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, word_of_float(scalesH), word_of_float(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest2dV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, double scalesD, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdddpPP", "self outputSize scalesD scalesH scalesW out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, word_of_double(scalesD), word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearest3dBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, double scalesD, double scalesH, double scalesW, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppdddpPP", "gradOut outputSize inputSize scalesD scalesH scalesW gradInput workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, word_of_double(scalesD), word_of_double(scalesH), word_of_double(scalesW), (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearest3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearestExact1dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, double scales, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdpPP", "self outputSize scales out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, word_of_double(scales), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearestExact1d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearestExact1dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclIntArray *outputSize, const aclIntArray *inputSize, double scales, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppdpPP", "gradOutput outputSize inputSize scales out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)outputSize, (uint64_t)inputSize, word_of_double(scales), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearestExact1dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearestExact2dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppddpPP", "self outputSize scalesH scalesW out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearestExact2d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearestExact2dBackwardGetWorkspaceSize(const aclTensor *gradOutput, const aclIntArray *outputSize, const aclIntArray *inputSize, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppddpPP", "gradOutput outputSize inputSize scalesH scalesW out workspaceSize executor", 0, (uint64_t)gradOutput, (uint64_t)outputSize, (uint64_t)inputSize, word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearestExact2dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearestExact3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, double scalesD, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppdddpPP", "self outputSize scalesD scalesH scalesW out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, word_of_double(scalesD), word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearestExact3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleNearestExact3dBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, double scalesD, double scalesH, double scalesW, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppdddpPP", "gradOut outputSize inputSize scalesD scalesH scalesW gradInput workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, word_of_double(scalesD), word_of_double(scalesH), word_of_double(scalesW), (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleNearestExact3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleTrilinear3dGetWorkspaceSize(const aclTensor *self, const aclIntArray *outputSize, bool alignCorners, double scalesD, double scalesH, double scalesW, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbdddpPP", "self outputSize alignCorners scalesD scalesH scalesW out workspaceSize executor", 0, (uint64_t)self, (uint64_t)outputSize, (uint64_t)alignCorners, word_of_double(scalesD), word_of_double(scalesH), word_of_double(scalesW), (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleTrilinear3d(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnUpsampleTrilinear3dBackwardGetWorkspaceSize(const aclTensor *gradOut, const aclIntArray *outputSize, const aclIntArray *inputSize, bool alignCorners, double scalesD, double scalesH, double scalesW, aclTensor *gradInput, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppbdddpPP", "gradOut outputSize inputSize alignCorners scalesD scalesH scalesW gradInput workspaceSize executor", 0, (uint64_t)gradOut, (uint64_t)outputSize, (uint64_t)inputSize, (uint64_t)alignCorners, word_of_double(scalesD), word_of_double(scalesH), word_of_double(scalesW), (uint64_t)gradInput, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnUpsampleTrilinear3dBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnVarGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, bool unbiased, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppbbpPP", "self dim unbiased keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)unbiased, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnVar(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnVarCorrectionGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, int64_t correction, bool keepdim, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqbpPP", "self dim correction keepdim out workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)correction, (uint64_t)keepdim, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnVarCorrection(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnVarMeanGetWorkspaceSize(const aclTensor *self, const aclIntArray *dim, int64_t correction, bool keepdim, aclTensor *varOut, aclTensor *meanOut, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppqbppPP", "self dim correction keepdim varOut meanOut workspaceSize executor", 0, (uint64_t)self, (uint64_t)dim, (uint64_t)correction, (uint64_t)keepdim, (uint64_t)varOut, (uint64_t)meanOut, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnVarMean(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(const aclTensor *x, const aclTensor *weight, const aclTensor *antiquantScale, const aclTensor *antiquantOffsetOptional, const aclTensor *quantScaleOptional, const aclTensor *quantOffsetOptional, const aclTensor *biasOptional, int antiquantGroupSize, const aclTensor *y, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppppppipPP", "x weight antiquantScale antiquantOffsetOptional quantScaleOptional quantOffsetOptional biasOptional antiquantGroupSize y workspaceSize executor", 0, (uint64_t)x, (uint64_t)weight, (uint64_t)antiquantScale, (uint64_t)antiquantOffsetOptional, (uint64_t)quantScaleOptional, (uint64_t)quantOffsetOptional, (uint64_t)biasOptional, (int32_t)antiquantGroupSize, (uint64_t)y, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnWeightQuantBatchMatmulV2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnXLogYScalarOtherGetWorkspaceSize(const aclTensor *self, const aclScalar *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnXLogYScalarOther(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceXLogYScalarOtherGetWorkspaceSize(aclTensor *selfRef, const aclScalar *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceXLogYScalarOther(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnXLogYScalarSelfGetWorkspaceSize(const aclScalar *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnXLogYScalarSelf(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnXLogYTensorGetWorkspaceSize(const aclTensor *self, const aclTensor *other, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epppPP", "self other out workspaceSize executor", 0, (uint64_t)self, (uint64_t)other, (uint64_t)out, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnXLogYTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceXLogYTensorGetWorkspaceSize(aclTensor *selfRef, const aclTensor *other, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("eppPP", "selfRef other workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)other, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceXLogYTensor(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
aclnnStatus aclnnInplaceZeroGetWorkspaceSize(aclTensor *selfRef, uint64_t *workspaceSize, aclOpExecutor **executor) {
    return (aclnnStatus)(FORWARD("epPP", "selfRef workspaceSize executor", 0, (uint64_t)selfRef, (uint64_t)workspaceSize, (uint64_t)executor));
}
aclnnStatus aclnnInplaceZero(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream) {
    return (aclnnStatus)(FORWARD("epppp", "workspace workspaceSize executor stream", 0, (uint64_t)workspace, (uint64_t)workspaceSize, (uint64_t)executor, (uint64_t)stream));
}
