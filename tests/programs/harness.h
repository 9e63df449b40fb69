// What the test programs share. Each holds named scenarios and runs the one in argv[1].
#include <cmath>
#include <cstdio>
#include <cstring>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_ops_math.h"

#define REQUIRE(condition)                                                   \
    if (!(condition)) {                                                      \
        const char *text = aclGetRecentErrMsg();                             \
        std::printf("line %d: %s\n%s", __LINE__, #condition, text ? text : ""); \
        std::exit(99);                                                       \
    }
#define GIVES(status, call) REQUIRE((call) == (status))
#define MUST(call) GIVES(0, call)

static std::map<std::string, void (*)()> scenarios;
#define SCENARIO(name)                                                  \
    void name();                                                        \
    static bool name##_listed = scenarios.emplace(#name, name).second; \
    void name()

using Dims = std::vector<int64_t>;
using Floats = std::vector<float>;

inline aclrtStream new_stream() {
    aclrtStream stream;
    MUST(aclrtCreateStream(&stream));
    return stream;
}

inline aclrtStream begin() {
    MUST(aclInit(nullptr));
    MUST(aclrtSetDevice(0));
    return new_stream();
}

inline char *device(size_t size) {
    void *memory;
    MUST(aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST));
    return static_cast<char *>(memory);
}

inline float *pinned(size_t count) {
    void *memory;
    MUST(aclrtMallocHost(&memory, 4 * count));
    return static_cast<float *>(memory);
}

inline char *upload(const Floats &values) {
    char *memory = device(4 * values.size());
    MUST(aclrtMemcpy(memory, 4 * values.size(), values.data(), 4 * values.size(), ACL_MEMCPY_HOST_TO_DEVICE));
    return memory;
}

template <class T = float> std::vector<T> download(const void *memory, size_t count) {
    std::vector<T> values(count);
    MUST(aclrtMemcpy(values.data(), sizeof(T) * count, memory, sizeof(T) * count, ACL_MEMCPY_DEVICE_TO_HOST));
    return values;
}

inline aclTensor *tensor(void *data, Dims shape, Dims strides = {}, int64_t offset = 0, aclDataType dtype = ACL_FLOAT) {
    int64_t stored = 1 << 30;
    return aclCreateTensor(shape.data(), shape.size(), dtype, strides.empty() ? nullptr : strides.data(), offset,
                           ACL_FORMAT_ND, &stored, 1, data);
}

inline bool near(float value, double expected) { return std::fabs(value - expected) < 1e-5; }

// Both phases. The descriptors are destroyed straight after phase two. Returns the first failure.
inline int log1p_on(aclrtStream stream, aclTensor *x, aclTensor *out) {
    uint64_t size;
    aclOpExecutor *executor;
    int status = aclnnLog1pGetWorkspaceSize(x, out, &size, &executor);
    if (!status) status = aclnnLog1p(size ? device(size) : nullptr, size, executor, stream);
    aclDestroyTensor(x);
    aclDestroyTensor(out);
    return status;
}

inline int logdet_on(aclrtStream stream, aclTensor *x, aclTensor *out, void *workspace) {
    uint64_t size;
    aclOpExecutor *executor;
    MUST(aclnnLogdetGetWorkspaceSize(x, out, &size, &executor));
    int status = aclnnLogdet(workspace, size, executor, stream);
    aclDestroyTensor(x);
    aclDestroyTensor(out);
    return status;
}

int main(int, char **argv) { scenarios.at(argv[1])(); }
