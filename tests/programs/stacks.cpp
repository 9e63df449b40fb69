// Misuse through helpers, and right programs that clean up late. Tests find lines by their marks.
#include <alloca.h>

#include "harness.h"

#define KEPT __attribute__((noinline))
static volatile int calls;  // counted after each call, so that none becomes a jump

namespace model {
KEPT void launch(aclrtStream stream, char *data) {
    uint64_t size;
    aclOpExecutor *executor;
    aclTensor *x = tensor(data, {4});
    MUST(aclnnInplaceLog1pGetWorkspaceSize(x, &size, &executor));
    aclnnInplaceLog1p(nullptr, size, executor, stream);  // mark: launch
    aclDestroyTensor(x);
}

KEPT void encode(aclrtStream stream, char *data) {
    launch(stream, data), calls++;  // mark: encode
}

KEPT void decode(aclrtStream stream, char *data) {
    launch(stream, data), calls--;  // mark: decode
}

KEPT void pad(aclrtStream stream, char *data, size_t bytes) {
    static_cast<volatile char *>(alloca(bytes))[0] = 0;
    launch(stream, data), calls++;
}
}  // namespace model

SCENARIO(two_races) {
    aclrtStream first = begin(), second = new_stream();
    char *data = upload({1, 2, 3, 4});  // mark: allocation
    for (volatile int round = 0; round < 3; round++) {
        model::encode(first, data);   // mark: one
        model::decode(second, data);  // mark: two
        aclrtSynchronizeDevice();
        model::decode(first, data);   // mark: three
        model::encode(second, data);  // mark: four
        aclrtSynchronizeDevice();
    }
}

SCENARIO(frames_of_any_size) {
    aclrtStream stream = begin();
    char *data = device(16);
    for (volatile int round = 1; round < 40; round++) {
        MUST(aclrtMemsetAsync(data, 16, 0, 16, new_stream()));
        model::pad(stream, data, 16 * round);  // mark: padded
        aclrtSynchronizeDevice();
    }
}

SCENARIO(launch_on_another_thread) {
    aclrtStream stream = begin();
    uint64_t size;
    aclOpExecutor *executor;
    MUST(aclnnInplaceLog1pGetWorkspaceSize(tensor(device(16), {4}), &size, &executor));  // mark: plan
    std::thread([=] { aclrtSetDevice(0), aclnnInplaceLog1p(nullptr, size, executor, stream); }).join();
}

struct Owner {
    aclTensor *held = nullptr;
    ~Owner() { aclDestroyTensor(held); }
};
static Owner made_before_main;

SCENARIO(destructors_after_finalize) {
    MUST(aclInit(nullptr));
    Owner local;
    local.held = tensor(nullptr, {4});
    made_before_main.held = tensor(nullptr, {4});
    MUST(aclFinalize());
}

SCENARIO(leak) {
    MUST(aclInit(nullptr));
    tensor(nullptr, {4});  // mark: leak
    MUST(aclFinalize());
}
