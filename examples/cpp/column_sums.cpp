// Sums the columns of a matrix with aclnnReduceSum. Nothing in it is particular to aclsim.
#include <cstdio>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_reduce_sum.h"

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

    float matrix[2][3] = {{1, 2, 3}, {10, 20, 30}}, sums[3];
    void *input, *output, *workspace = nullptr;
    MUST(aclrtMalloc(&input, sizeof matrix, ACL_MEM_MALLOC_HUGE_FIRST));
    MUST(aclrtMalloc(&output, sizeof sums, ACL_MEM_MALLOC_HUGE_FIRST));
    MUST(aclrtMemcpy(input, sizeof matrix, matrix, sizeof matrix, ACL_MEMCPY_HOST_TO_DEVICE));

    const int64_t rows = 0;
    aclTensor *x = describe({2, 3}, input), *out = describe({3}, output);
    aclIntArray *dims = aclCreateIntArray(&rows, 1);
    uint64_t size;
    aclOpExecutor *executor;
    MUST(aclnnReduceSumGetWorkspaceSize(x, dims, false, ACL_FLOAT, out, &size, &executor));
    if (size > 0) MUST(aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST));
    MUST(aclnnReduceSum(workspace, size, executor, stream));

    MUST(aclrtSynchronizeStream(stream));  // without this, aclsim reports missing-sync
    MUST(aclrtMemcpy(sums, sizeof sums, output, sizeof sums, ACL_MEMCPY_DEVICE_TO_HOST));
    std::printf("%s: %g %g %g\n", aclrtGetSocName(), sums[0], sums[1], sums[2]);

    aclDestroyIntArray(dims);
    aclDestroyTensor(x);
    aclDestroyTensor(out);
    for (void *memory : {input, output, workspace})
        if (memory) MUST(aclrtFree(memory));
    MUST(aclrtDestroyStream(stream));
    MUST(aclrtResetDevice(0));
    MUST(aclFinalize());
}
