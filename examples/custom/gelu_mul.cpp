// Calls an operator of a custom package. Nothing in it is particular to aclsim.
#include <cstdio>
#include <vector>

#include "acl/acl.h"
#include "aclnn_gelu_mul.h"

#define MUST(call)                                                                    \
    if (int status = (call)) {                                                        \
        const char *text = aclGetRecentErrMsg();                                      \
        std::fprintf(stderr, "%s gave %d\n%s", #call, status, text ? text : "");      \
        return 1;                                                                     \
    }

static aclTensor *describe(const std::vector<int64_t> &shape, void *data) {
    return aclCreateTensor(shape.data(), shape.size(), ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND,
                           shape.data(), shape.size(), data);
}

int main() {
    aclrtStream stream;
    MUST(aclInit(nullptr));
    MUST(aclrtSetDevice(0));
    MUST(aclrtCreateStream(&stream));

    float values[4] = {1, -1, 10, 100}, results[2];
    void *input, *output, *workspace = nullptr;
    MUST(aclrtMalloc(&input, sizeof values, ACL_MEM_MALLOC_HUGE_FIRST));
    MUST(aclrtMalloc(&output, sizeof results, ACL_MEM_MALLOC_HUGE_FIRST));
    MUST(aclrtMemcpy(input, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE));

    aclTensor *x = describe({4}, input), *out = describe({2}, output);
    uint64_t size;
    aclOpExecutor *executor;
    MUST(aclnnGeluMulGetWorkspaceSize(x, "none", out, &size, &executor));
    if (size > 0) MUST(aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST));
    MUST(aclnnGeluMul(workspace, size, executor, stream));

    MUST(aclrtSynchronizeStream(stream));
    MUST(aclrtMemcpy(results, sizeof results, output, sizeof results, ACL_MEMCPY_DEVICE_TO_HOST));
    std::printf("%.3f %.3f\n", results[0], results[1]);

    aclDestroyTensor(x);
    aclDestroyTensor(out);
    for (void *memory : {input, output, workspace})
        if (memory) MUST(aclrtFree(memory));
    MUST(aclrtDestroyStream(stream));
    MUST(aclrtResetDevice(0));
    MUST(aclFinalize());
}
